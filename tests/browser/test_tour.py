"""A squadron's tour, from the first screen to the last page."""

import re

from playwright.sync_api import expect

from tests.browser.mess import (
    RED,
    answer,
    await_mess,
    follow_the_red_button,
    give_the_red_order,
    order,
    photograph_of,
    read_the_news,
    revision,
    stage,
    tour_id,
    way,
)
from tests.web.client import Game
from tests.web.serving import LiveServer
from wingroot.engine.dice import GivenDice, RandomDice

# The British attack first, and are offered a Lone hunt or Bombing.
OPENING = [1, 1, 2]


def begin(screen, server, api):
    server.dice = GivenDice(OPENING)
    screen.visit()
    expect(screen.button("Begin a tour")).to_be_in_viewport()
    screen.photograph("tour-first-screen")
    screen.press(screen.button("Begin a tour"))
    await_mess(screen)
    server.dice = RandomDice(15)
    return Game(api, tour_id(screen))


def go_back_to_the_mess(screen):
    screen.photograph("tour-debrief")
    screen.press(screen.link("Back to the mess"))
    await_mess(screen)


def fly_it(screen):
    screen.press(way(screen, "Fly it"))
    screen.settle()
    while not screen.region("Debrief").count():
        screen.until(".orders .primary:enabled")
        before = screen.revision
        give_the_red_order(screen)
        screen.settle(past=before)
    go_back_to_the_mess(screen)


def umpire_it(screen):
    """A quiet day on the table: the umpire ends each sheet as it stands."""
    screen.press(way(screen, "Fight it on a real table"))
    screen.settle()
    screen.photograph("tour-umpire")
    names = screen.page.get_by_role("article").all_inner_texts()
    screen.decide(screen.button("End the game"))
    go_back_to_the_mess(screen)
    return " ".join(names)


def type_it(screen):
    screen.press(way(screen, "Type the report"))
    for no in screen.page.locator(".report-task").get_by_role("button", name="No").all():
        screen.press(no)
    order(screen, screen.button("File the report"))


def restart(screen, server):
    before = screen.region("Today").inner_text()
    # On the site, the reload is the restart.
    if isinstance(server, LiveServer):
        screen.allow_outage()
        server.stop()
        expect(screen.alert).to_contain_text("Wingroot is not answering")
        expect(way(screen, "Leave it to bots")).to_be_disabled()
        server.start()
    screen.page.reload()
    await_mess(screen)
    assert screen.region("Today").inner_text() == before


def test_a_whole_tour_is_settled_in_every_way_through_a_restart(screen, server, api):
    tour = begin(screen, server, api)
    screen.check_width()
    screen.photograph("tour-offers")
    order(screen, screen.button("Choose Lone hunt"))
    expect(screen.page.locator(RED)).to_be_in_viewport(ratio=1)
    screen.press(photograph_of(screen, "Quill"))
    screen.photograph("tour-team")
    order(screen, screen.button("Send Quill"))
    screen.photograph("tour-ways")
    fly_it(screen)
    expect(screen.region("What came of it")).to_contain_text("Quill")
    screen.check_width()
    screen.photograph("tour-news")

    owed = [umpire_it, type_it]
    while follow_the_red_button(screen) == "settle":
        state = tour.view()
        if len(state["diary"]) == 6:
            restart(screen, server)
            screen.photograph("tour-midway")
        if owed and state["chosen"] != "trenches":
            sheet = owed.pop(0)(screen)
            named = [state["roster"][line]["name"] for team in state["teams"] for line in team["lines"]]
            assert sheet is None or all(name in sheet for name in named)
        else:
            order(screen, way(screen, "Leave it to bots"))
        screen.until(".aftermath")

    diary = tour.view()["diary"]
    assert [entry["number"] for entry in diary] == list(range(1, 13))
    assert {entry["report"]["how"] for entry in diary} >= {"flown", "table", "typed", "bots"}
    last_page = tour.look()["moments"][-1]["captions"]["squadrons"][0]["last_page"]
    expect(screen.page.locator(".last-page h2")).to_have_text(last_page["grade"])
    screen.check_width()
    screen.photograph("tour-last-page")
    screen.press(screen.region("War diary").get_by_role("link", name="Replay").last)
    expect(screen.region("Debrief")).to_be_visible()
    expect(screen.button("Undo")).to_be_disabled()


def test_a_typed_report_is_refused_with_its_cause_kept_and_corrected(open_screen, server, api):
    phone = open_screen("sideways")
    tour = begin(phone, server, api)
    phone.photograph("tour-offers")
    order(phone, phone.button("Choose Lone hunt"))
    phone.press(photograph_of(phone, "Mallory"))
    phone.photograph("tour-team")
    tennant, send = (
        photograph_of(phone, "Tennant").bounding_box(),
        phone.button("Send Mallory").bounding_box(),
    )
    assert tennant["y"] + tennant["height"] <= send["y"]
    order(phone, phone.button("Send Mallory"))
    phone.photograph("tour-ways")
    phone.press(way(phone, "Type the report"))
    phone.press(phone.button("Yes"))
    answer(phone, "Kills", "1", within="Mallory")
    phone.allow_refusal(400)
    phone.press(phone.button("File the report"))
    expect(phone.alert).to_contain_text("claims 1 kill, but no enemy pilot is down")
    expect(phone.alert).to_be_in_viewport()
    phone.photograph("tour-report")

    phone.page.reload()
    phone.press(way(phone, "Type the report"))
    expect(phone.button("Yes")).to_have_attribute("aria-pressed", "true")
    phone.press(phone.button("Down on his own side").last)
    before = revision(phone)
    phone.double_tap(phone.button("File the report"))
    await_mess(phone, past=before)
    assert (len(tour.view()["diary"]), tour.view()["roster"][1]["kills"]) == (1, 4)

    phone.press(phone.button("Correct the report"))
    answer(phone, "Kills", "0", within="Mallory")
    order(phone, phone.button("File the report"))
    expect(phone.region("What came of it")).to_contain_text("corrected")
    read_the_news(phone)
    assert tour.view()["roster"][1]["kills"] == 3
    phone.page.reload()
    assert stage(phone) != "news"


def test_a_tour_is_set_up_renamed_listed_and_deleted(desktop, api):
    page = desktop.page
    desktop.visit("setup/squadron")
    desktop.press(desktop.button("Lead this one"))
    page.get_by_placeholder("Brandt").fill("<b>Weiß")
    page.get_by_label("The tour's name").fill("Winter")
    page.get_by_label("No second chances").check()
    page.reload()
    desktop.photograph("tour-setup")
    desktop.press(desktop.button("Begin the tour"))
    await_mess(desktop)
    tour = Game(api, tour_id(desktop))
    assert tour.players() == ["veteran", "human"]
    assert tour.get("/box").json()["rules"]["forbid_undo"]
    expect(photograph_of(desktop, "<b>Weiß")).to_be_visible()

    desktop.press(desktop.region("Across the lines").get_by_role("button", name=re.compile("Quill")))
    page.get_by_label("His name").fill("Biggs")
    desktop.photograph("tour-pilot")
    order(desktop, desktop.button("Keep this name"))
    expect(desktop.region("The board of aces")).to_contain_text("Biggs")

    desktop.visit()
    desktop.press(desktop.button("Name, export or delete Winter"))
    with page.expect_download() as saved:
        desktop.press(desktop.link("Export"))
    desktop.press(desktop.button("Delete"))
    expect(desktop.region("Deleted tours")).to_contain_text("Winter")
    page.get_by_label("Import a file").set_input_files(saved.value.path())
    expect(desktop.region("The board of aces")).to_contain_text("Biggs")
