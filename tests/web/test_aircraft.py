import json

import pytest

from tests.web.client import answer, refusal

AIRCRAFT = "/api/hangars/sortie"
HEADINGS = "Name,Class,Speed (mph),Range (miles)\n"


@pytest.fixture(autouse=True)
def no_stored_aircraft(api):
    answer(api.post(f"{AIRCRAFT}/remove", json={"first": 0, "last": 2**53}))


def send(api, text, **options):
    return api.post(f"{AIRCRAFT}/list", content=text, params={"options": json.dumps(options)})


def look(api, **params):
    return answer(api.get(AIRCRAFT, params=params))


def test_typed_figures_make_a_card_in_the_units_given(api):
    typed = {"name": "Moth", "speed": "322", "range": "805", "class": "piston"}
    options = json.dumps({"speed_unit": "km/h", "range_unit": "km"})
    answer(api.post(f"{AIRCRAFT}/typed", json=typed, params={"options": options}))
    card = look(api)["own"][0]["card"]
    assert (card["per_turn"], card["per_phase"], card["endurance"]) == (103, 34, 10)
    assert "speed" in refusal(api.post(f"{AIRCRAFT}/typed", json={**typed, "speed": "-3"}), 400).lower()


def test_a_list_without_a_unit_is_asked_about_and_nothing_is_kept_meanwhile(api):
    text = "Name,Class,Speed,Range (miles)\nMoth,piston,200,500\nDud,piston,fast,500\n"
    assert answer(send(api, text))["option"] == "speed_unit"
    assert look(api)["kept"] == 0
    report = answer(send(api, text, speed_unit="mph"))
    assert (report["added"], [row["line"] for row in report["bad_rows"]]) == (1, [3])


def test_a_long_list_comes_a_page_at_a_time_and_can_be_taken_back(api):
    answer(send(api, HEADINGS + "Moth,piston,200,500\n"))
    rows = "".join(f"Experimental type {number},jet,500,900\n" for number in range(10_000))
    report = answer(send(api, HEADINGS + rows))
    second = look(api, page=1, most=2)
    assert [entry["card"]["name"] for entry in second["own"]] == [
        "Experimental type 2",
        "Experimental type 3",
    ]
    assert look(api, search="TYPE 999", page=50)["found"] == 11
    answer(api.post(f"{AIRCRAFT}/remove", json=report["span"]))
    assert [entry["card"]["name"] for entry in look(api)["own"]] == ["Moth"]


def test_only_a_list_may_be_large_and_only_to_20_mb(api):
    assert "20 MB" in refusal(send(api, b"x" * (20 * 2**20 + 1)), 413)
    assert "256 KB" in refusal(api.post(f"{AIRCRAFT}/typed", content=b"x" * 300_000), 413)


def test_s16_a_card_says_why_it_cannot_raid(api):
    why = {entry["card"]["name"]: entry["card"]["cannot_fly"] for entry in look(api)["shipped"]}
    assert "S16" in why["Me 163B"]
    assert not why["P-51D"]


def test_only_a_game_with_cards_stores_aircraft(api):
    assert [game["name"] for game in answer(api.get("/api/shelf"))["games"] if game["cards"]] == ["sortie"]
    assert "no flight cards" in refusal(api.get("/api/hangars/dogfight"), 400)


def test_an_edit_and_a_removal_can_each_be_undone_in_place(api):
    answer(send(api, HEADINGS + "Moth,piston,200,500\nMoth,piston,210,500\nGnat,jet,695,500\n"))
    before = look(api)["own"]
    number = before[1]["id"]
    typed = {"name": "Wasp", "speed": "120", "range": "300", "class": "rotary", "id": number}
    was = answer(api.post(f"{AIRCRAFT}/typed", json=typed))["was"]
    assert [entry["aircraft"]["class"] for entry in look(api)["own"]] == ["piston", "rotary", "jet"]
    answer(api.post(f"{AIRCRAFT}/put-back", json={"id": number, "was": was}))
    assert look(api)["own"] == before

    was = answer(api.post(f"{AIRCRAFT}/remove", json={"first": number, "last": number}))["was"]
    assert look(api)["kept"] == 2
    answer(api.post(f"{AIRCRAFT}/put-back", json={"id": number, "was": was}))
    assert look(api)["own"] == before


def test_an_edit_cannot_swallow_another_card(api):
    answer(send(api, HEADINGS + "Moth,piston,200,500\nGnat,jet,695,500\n"))
    before = look(api)["own"]
    typed = {"name": "Gnat", "speed": "695", "range": "500", "class": "jet", "id": before[0]["id"]}
    assert "kept already" in refusal(api.post(f"{AIRCRAFT}/typed", json=typed), 400)
    assert look(api)["own"] == before
