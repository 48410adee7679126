"""The cache for what follows from a game's rules."""

from wingroot.engine.memo import MOST_ANSWERS, cached_by_rules


def test_an_answer_is_worked_out_once_until_the_cache_is_full():
    asked, rules = [], {}
    note = cached_by_rules(lambda rules, fact: asked.append(fact))
    for fact in (0, 0, 1, 0):
        note(rules, fact)
    assert asked == [0, 1]
    for fact in (*range(MOST_ANSWERS + 1), 0):
        note(rules, fact)
    assert asked.count(0) == 2


def test_rules_never_get_the_answers_of_others_that_have_been_dropped():
    speed = cached_by_rules(lambda rules, damage: rules["speed"] - damage)
    assert [speed({"speed": each}, 1) for each in range(1, 50)] == list(range(49))
