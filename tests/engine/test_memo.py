"""The cache for what follows from a game's rules."""

from wingroot.engine.memo import MOST_ANSWERS, cached_by_rules, keeps_last_answer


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


def test_the_last_answer_is_kept_only_for_the_very_same_rules_and_fact():
    asked, slow, fast, hits = [], {"speed": 3}, {"speed": 6}, [1]

    @keeps_last_answer
    def speed(rules, damage):
        asked.append(damage)
        return rules["speed"] - sum(damage)

    assert [speed(slow, hits), speed(slow, hits), speed(fast, hits), speed(fast, [2])] == [2, 2, 5, 4]
    assert asked == [[1], [1], [2]]
