"""The career's house rules, and the logbook's stories."""

from datetime import date
from random import Random

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from tests.games.patrol.aloft import aloft, crew
from wingroot.campaigns.career.entry import Entry, entry
from wingroot.campaigns.career.logbook import PatrolCareer, Plan, Renaming
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import Outcome
from wingroot.games.patrol.definition import DEFINITION
from wingroot.games.patrol.model import events as ev
from wingroot.games.patrol.model.deck import KYE, PIGEON
from wingroot.games.patrol.model.setup import SHEETS_CREW, Setup
from wingroot.games.patrol.model.state import POSTS, Man
from wingroot.settings.load import with_changes

RULES, CAREER = with_changes(DEFINITION), PatrolCareer()
QUIET = Entry(
    serial="HP 566", crew=tuple(map(Man, SHEETS_CREW)), mission=1, outcome="completed", score=10, minutes=200,
    zone="Home waters", delay=0, bumps=0, hits=0, sunk=(), story=(),
)  # fmt: skip


def flight(fates=None, **changes):
    men = zip(POSTS, SHEETS_CREW, strict=True)
    return replace(
        QUIET, crew=tuple(Man(name, (fates or {}).get(post, "fit")) for post, name in men), **changes
    )


def book(*entries):
    return CAREER.logbook(RULES, entries, Plan())


def test_k1_the_aircraft_its_hours_and_the_calendar_go_on():
    log = book(flight(), flight(delay=1))
    assert [each.day for each in log.flights] == [date(1918, 1, 1), date(1918, 1, 4)]
    assert (log.station.day, log.station.serial, log.station.air_minutes) == (
        date(1918, 1, 6),
        "HP 566",
        1240,
    )
    assert (log.totals["flights"], log.totals["minutes"], log.totals["score"]) == (2, 400, 20)


def test_k1_only_the_longest_wait_counts():
    assert book(flight({"nose": "wounded"}, hits=4)).station.day == date(1918, 1, 13)


def test_k2_each_hit_and_a_heavy_landing_take_a_day():
    assert book(flight(hits=4, bumps=1)).station.day == date(1918, 1, 8)


def test_k3_the_wounded_come_back_and_the_fallen_are_replaced():
    log = book(flight({"navigator": "wounded", "nose": "dead", "rear": "captured"}))
    assert [(man.name, man.flights) for man in log.station.crew] == [
        ("Niven", 1), ("Ashworth", 1), ("Pemberton", 0), ("Sinden", 1), ("Gale", 0),
    ]  # fmt: skip
    assert {man.health for man in log.station.crew} == {"fit"}
    assert [(each.man.name, each.man.health) for each in log.honours] == [
        ("Mills", "dead"),
        ("Hay", "captured"),
    ]


def test_k4_a_lost_aircraft_is_replaced_by_a_new_serial():
    setup = CAREER.next_setup(RULES, [flight(outcome="lost")], Plan())
    assert (setup.serial, setup.air_minutes) == ("HP 567", 0)
    assert book(flight(outcome="lost", hits=12)).station.day == date(1918, 1, 10)


def test_k5_a_man_is_renamed_but_his_replacement_is_not():
    plan = Plan(4, {"nose": Renaming("Mills", "<b>O'Néill</b>")})
    setup = CAREER.next_setup(RULES, [flight()], plan)
    assert (setup.mission, setup.crew[2]) == (4, "<b>O'Néill</b>")
    assert CAREER.next_setup(RULES, [flight({"nose": "dead"})], plan).crew[2] == "Pemberton"


@pytest.mark.parametrize("fate", ["dead", "captured"])
def test_k6_it_ends_with_the_pilot(fate):
    entries = [flight({"pilot": fate})]
    assert CAREER.standing(RULES, entries, Plan()).over
    with pytest.raises(BadInput, match="career is over: Niven"):
        CAREER.next_setup(RULES, entries, Plan())


def test_every_flight_is_told_in_three_to_six_sentences():
    game, dice, chance = DEFINITION.game(RULES), RandomDice(1), Random(1)
    for _ in range(300):
        state, events = game.start(Setup("Patrol"), dice)
        while not state.outcome:
            state, more = game.apply(state, chance.choice(game.options(state)), dice)
            events += more
        story = entry(RULES, state, events).story
        told, drawn = " ".join(story), {each.card for each in events if isinstance(each, ev.Drew)}
        assert 3 <= len(story) <= 6
        assert ("pigeon" in told, "cocoa" in told.lower()) == (PIGEON in drawn, KYE in drawn)
        assert all(man.name in story[-1] for man in state.crew if man.health != "fit")


def test_the_roll_of_honour_says_where_each_man_fell():
    state = aloft(crew=crew(nose="dead", rear="dead", hatch="dead"), outcome=Outcome("lost", 0), landed=True)
    events = [
        ev.Entered("German Bight"),
        ev.Casualty("nose", (3,), "wounded", "dead", "P16"),
        ev.Entered("Oyster Ground"),
        ev.Casualty("nose", (3,), "dead", "dead", "P16"),
        ev.Casualty("rear", (), "wounded", "dead", "P20"),
        ev.Entered("Home waters"),
        ev.Casualty("hatch", (1,), "fit", "dead", "P4"),
    ]
    assert {each.man.post: each.fate for each in book(entry(RULES, state, events)).honours} == {
        "nose": "killed, the German Bight",
        "rear": "killed, the Oyster Ground",
        "hatch": "killed, Redcar",
    }


def test_an_entry_that_did_not_keep_where_a_man_fell_opens_and_makes_no_guess():
    stored = to_builtins(flight({"nose": "dead"}))
    del stored["lost_at"]
    assert [each.fate for each in book(convert(stored, Entry)).honours] == ["killed"]
