import pytest

from tests.service.positions import HOLD, HOT_SEAT, STRAIGHT, fire_at, head_on
from tests.web.client import refusal

CAMEL, PUP, DR1 = range(3)
FIRST_ROUNDS = {
    "crashed": (12, [STRAIGHT, STRAIGHT, STRAIGHT, HOLD, fire_at(CAMEL)]),
    "stalled": (12, [{"is": "Fly", "path": "1", "stall": True}]),
    "withdrawn": (0.5, [{"is": "Fly", "path": "1 L45 3"}]),
}


@pytest.mark.parametrize("fate", FIRST_ROUNDS)
def test_a_dead_aircraft_does_not_act_in_a_later_round(api, fate):
    along, actions = FIRST_ROUNDS[fate]
    setup = head_on({"aircraft": "pup", "along": 20})
    setup["sides"][0]["pilots"][0]["along"] = along
    rules = {"aircraft": {"camel": {"structure": 1}, "pup": {"structure": 100}, "dr1": {"structure": 100}}}
    game = api.new_game("dogfight", setup=setup, seats=HOT_SEAT, rules=rules)
    lost = game.act(*actions)["moments"][-1]["view"]
    assert lost["aircraft"][CAMEL]["fate"] == fate

    # Play on until the DR1 has had its sights on the Pup in a later round.
    shot_refused = False
    while not shot_refused or game.view()["round"] < 4:
        (*_, moment) = game.play_on()["moments"]
        view = moment["view"]
        assert CAMEL not in [event.get("aircraft") for event in moment["events"]]
        assert CAMEL not in [guns["aircraft"] for guns in view["aiming"]]
        assert CAMEL not in view["order"] or view["round"] == 1
        assert view["aircraft"][CAMEL] == lost["aircraft"][CAMEL]
        assert view["places"][CAMEL] == lost["places"][CAMEL]
        if view["aiming"] and view["aiming"][0]["aircraft"] == DR1:
            assert "no such aircraft in the air" in refusal(game.send("act", fire_at(CAMEL)), 400)
            shot_refused = view["round"] > 1
