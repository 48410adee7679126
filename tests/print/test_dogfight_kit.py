"""The dogfight's kit follows its scenarios and the tail chase."""

from tests.print.pages import has_clear_margins, pages, words
from wingroot.campaigns.registry import load_game
from wingroot.print.kit import kit
from wingroot.settings.load import presets, with_changes

DOGFIGHT = load_game("dogfight")


def test_the_tail_chase_is_printed_only_when_it_is_in_force():
    plain, chase = (
        words(kit(DOGFIGHT, with_changes(DOGFIGHT, changes), "a4"))
        for changes in ({}, presets(DOGFIGHT)["tailchase"].changes)
    )
    for said in ("Tailed: one turn", "Pilot wounded", "Turn to 120°"):
        assert (said in plain, said in chase) == (False, True)
    assert ("Turn to 180°" in plain, "Turn to 120°" in plain) == (True, False)


def test_a_users_scenario_has_its_page_and_its_post_a_sheet_and_a_counter():
    name = "#Sausage *1*"
    post = {"kind": "balloon", "name": name, "place": [7.5, 3], "structure": 100, "guns": 4, "worth": 9}
    sides = [
        {"name": "Us", "pilots": [{"aircraft": "Pup"}] * 20},
        {"name": "Them", "posts": [post]},
        {"name": "Others", "pilots": [{"aircraft": "dr1", "place": [12, 120, 45], "arrives": 2}]},
    ]
    own = {"name": "Ours", "width": 12, "depth": 120, "rounds": 200, "sides": sides}
    rules = with_changes(DOGFIGHT, {"scenarios": {"ours": own}})
    pdf = kit(DOGFIGHT, rules, "letter")
    text = words(pdf)
    assert text.count(name) == 3
    assert "7.5, 3" in text
    assert text.lower().count("house scenario") == len(rules.scenarios)
    assert all(map(has_clear_margins, pages(pdf)))
