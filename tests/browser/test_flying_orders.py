"""In the dogfight and the sortie, what the orders show is what is done."""

import pytest
from playwright.sync_api import expect

from tests.browser.cockpit import await_plan, spot
from tests.browser.test_phone_layout import RED_BUTTON_IN_VIEW, SIZES

RED = ".orders .primary"


def sent_by(screen, deed):
    """The action that the page sends, once all that follows from it is over."""
    before = screen.revision
    with screen.overhearing("act") as request:
        deed()
    screen.settle(past=before)
    return request.sent["action"]


def given(action):
    """Without what is left to its default."""
    return {key: value for key, value in action.items() if value is not False}


MUSTANG = {"name": "P-51D", "class": "piston", "max_mph": 368, "range_miles": 950}
SHORT_GAMES = {
    "dogfight": {
        "name": "Head on",
        "inset": 3,
        "sides": [{"name": name, "pilots": [{"aircraft": "camel", "along": 12}]} for name in "AB"],
    },
    "sortie": {"name": "Short", "sides": [{"name": name, "aircraft": [MUSTANG], "fuel": 3} for name in "AB"]},
}
MOST_DECISIONS = 16


@pytest.mark.parametrize(
    ("name", "kinds"), [("dogfight", {"Fly", "Fire", "Hold"}), ("sortie", {"TakeOff", "Move", "Land"})]
)
def test_after_a_hint_enter_does_what_it_said(desktop, api, name, kinds):
    game = api.new_game(name, setup=SHORT_GAMES[name], seats=["human", "human"])
    desktop.visit()
    desktop.page.evaluate("localStorage.setItem('wingroot.askAlways', 'true')")
    desktop.sit_at(game)
    met = set()
    for _ in range(MOST_DECISIONS):
        if not game.look()["question"]:
            break
        with desktop.overhearing("get_hint") as reply:
            desktop.page.keyboard.press("h")
        hinted = reply.answer["action"]
        expect(desktop.prompt).to_contain_text("Hint (in the log):")
        expect(desktop.page.locator(RED)).to_have_count(1)
        assert given(sent_by(desktop, lambda: desktop.page.keyboard.press("Enter"))) == given(hinted)
        met.add(hinted["is"])
    assert met >= kinds


def test_after_an_arrow_key_enter_flies_the_plan_and_gives_no_standing_order(desktop, api):
    game = api.new_game("sortie", seats=["human", "random"])
    game.act({"is": "TakeOff", "heading": 0}, {"is": "TakeOff", "heading": 0})
    desktop.sit_at(game)
    expect(desktop.page.locator(RED)).to_have_text("Raid the depot")
    with desktop.overhearing("ask") as plan:
        desktop.page.keyboard.press("ArrowLeft")
    assert sent_by(desktop, lambda: desktop.page.keyboard.press("Enter")) == plan.answer["action"]
    assert game.view()["phase"] == 1


def test_leaving_the_table_with_the_bombs_kept_asks_first(desktop, api):
    sides = [
        {"name": "British", "pilots": [{"aircraft": "camel", "carries": "bombs", "along": 1}]},
        {"name": "Germans", "pilots": [{"aircraft": "dr1"}]},
    ]
    setup = {"name": "Corner", "sides": sides, "inset": 2, "targets": [[3, 1]]}
    game = api.new_game("dogfight", setup=setup, seats=["human", "random"])
    desktop.sit_at(game)
    await_plan(desktop)
    desktop.press(desktop.page.get_by_text("Build it leg by leg"))
    desktop.page.get_by_label("The move, written out").fill("1 L45 3")
    before = desktop.revision
    desktop.press(desktop.button("Fly, keep the bombs…"))
    desktop.press(desktop.button("No"))
    assert game.look()["revision"] == before
    desktop.press(desktop.button("Fly, keep the bombs…"))
    desktop.decide(desktop.button("Yes, withdraw"))
    assert game.view()["aircraft"][0]["fate"] == "withdrawn"


@pytest.mark.parametrize("name", ["dogfight", "sortie"])
@pytest.mark.needs_server("it counts HTTP requests")
def test_a_pinch_that_starts_on_the_aircraft_zooms_and_leaves_the_plan(phone, api, name):
    game = api.new_game(name, seats=["human", "random"])
    if name == "sortie":
        game.act({"is": "TakeOff", "heading": 0}, {"is": "TakeOff", "heading": 0})
    phone.sit_at(game)
    await_plan(phone)
    asked = []
    phone.page.on("request", lambda request: request.url.endswith("/ask/path") and asked.append(request))
    place = spot(game.view()["places"][0])
    framing = phone.page.locator(".board > .pieces > g").get_attribute("transform")
    x, y = phone.on_board(*place)
    phone._finger("touchStart", (x, y))
    for gap in (30, 50, 70):
        phone._finger("touchStart" if gap == 30 else "touchMove", (x + 30 - gap, y), (x + gap, y))
    phone._finger("touchEnd")
    expect(phone.page.locator(".board > .pieces > g")).not_to_have_attribute("transform", framing)
    await_plan(phone)
    assert asked == []


def test_hold_fire_is_in_view_among_many_targets_and_every_name_is_whole(phone, api):
    sides = [
        {"name": name, "pilots": [{"aircraft": kind, "along": 10.5 + at} for at in range(4)]}
        for name, kind in (("British", "camel"), ("Germans", "dr1"))
    ]
    game = api.new_game("dogfight", setup={"name": "Crowd", "sides": sides, "inset": 11}, seats=["human"] * 2)
    while not game.view()["aiming"]:
        game.act(game.look()["question"]["choices"][0]["action"])
    phone.sit_at(game)
    for way, size in SIZES.items():
        phone.page.set_viewport_size(size)
        phone.until(RED)
        phone.photograph(f"crowd-{way}")
        assert phone.page.locator(".choices .odds").count() > 2
        assert phone.button("Hold fire").evaluate(RED_BUTTON_IN_VIEW), way
        names = phone.page.locator(".sheet h3")
        assert names.evaluate_all("all => all.every(name => name.scrollWidth <= name.clientWidth)")
    expect(phone.page.locator(".numeral text")).to_have_text(list("12341234"))
