"""A scenario from the workshop goes to a real table."""

from tests.print.pages import words
from tests.service.test_endpoints import call
from tests.service.test_workshop import BRISTOL, HUNT, save, save_type
from wingroot.service.context import Context
from wingroot.service.use_cases.kits import KitRequest, download_kit


def test_a_saved_scenario_is_on_the_umpires_sheet_and_in_the_kit(club):
    context = Context(club)
    save_type(context, BRISTOL)
    save(context, HUNT)
    setup = call(context, "get_setup_options", game="dogfight-umpire")["setups"][-1]
    assert (setup["terms"]["turns"], setup["terms"]["objectives"]) == (3, [None, 2])
    cards = call(context, "preview_setup", {"game": "dogfight-umpire", "setup": setup})["captions"]["cards"]
    assert [(each["name"], each["tracks"][0]["of"]) for each in cards] == [
        ("Bristol Fighter", 14),
        ("Balloon", 9),
    ]
    printed = words(download_kit(context, "dogfight", KitRequest()).data)
    assert "Sausage hunt H House scenario" in printed
    assert "Bristol Fighter H" in printed
