"""Play by link, in browsers that share nothing but a server."""

import pytest
from playwright.sync_api import expect

from tests.browser.cockpit import fly
from tests.service.positions import SteadyDice, head_on

pytestmark = pytest.mark.by_invitation(dice=SteadyDice)


def catch_up(game, *screens):
    for screen in screens:
        screen.until(f'main.table[aria-busy="false"][data-revision="{game.look()["revision"]}"]')


def test_two_play_and_one_watches_through_an_outage_and_a_restart(open_screen, server, api):
    game = api.new_game("dogfight", setup=head_on(), seats=["human", "friend"], rules={"rounds": 1})
    everybody = host, friend, watcher = open_screen(), open_screen("phone"), open_screen()
    host.page.goto(f"/?host={server.secret}")
    host.sit_at(game)
    friend.page.goto(host.page.get_by_label("The link for Germans").input_value())
    watcher.page.goto(host.page.get_by_label("The link to watch").input_value())
    host.press(host.button("Close"))
    expect(friend.prompt).to_contain_text("Waiting for Camel (the host)… Next: DR1 (you). You fly DR1.")
    expect(watcher.prompt).to_contain_text("You are watching.")
    for screen in everybody:
        screen.allow_outage()

    friend.context.set_offline(True)
    fly(host)
    catch_up(game, watcher)
    assert friend.revision < watcher.revision
    friend.context.set_offline(False)
    catch_up(game, friend)
    friend.photograph("guest")
    watcher.photograph("watcher")
    fly(friend)
    catch_up(game, *everybody)

    server.stop()
    expect(watcher.alert).to_contain_text("Wingroot is not answering")
    server.start()
    for screen in (host, friend):
        catch_up(game, screen)
        screen.decide(screen.page.locator(".orders .primary"))
    catch_up(game, *everybody)
    for screen in everybody:
        expect(screen.region("Debrief")).to_contain_text(game.look()["debrief"]["headline"])
    told = [[each.log.all_text_contents(), each.region("Aircraft").text_content()] for each in everybody]
    assert told[0] == told[1] == told[2]


def test_a_stranger_gets_a_sentence_and_the_host_invites_with_one_press(screen, server):
    screen.allow_refusal(403)
    screen.visit()
    expect(screen.alert).to_contain_text("by invitation")
    expect(screen.page.locator("button, a")).to_have_count(0)
    screen.photograph("stranger")

    screen.page.goto(f"/?host={server.secret}")
    expect(screen.button("Invite a friend")).to_have_count(2)
    assert server.secret not in screen.page.url
    screen.check_width()
    screen.photograph("shelf")
    screen.press(screen.button("Invite a friend").first)
    expect(screen.page.get_by_role("img", name="QR code")).to_have_count(2)
    screen.photograph("share")


def test_standing_orders_work_from_a_seats_link_until_the_game_is_deleted(phone, api):
    game = api.new_game("sortie", seats=["friend", "random"])
    phone.sit_at(game.guest(api, 0))
    for _ in range(2):
        phone.decide(phone.button("Take off and raid"))
    before = game.view()["places"][0]
    with phone.page.expect_response("**/orders") as asked:
        phone.decide(phone.button("Raid the depot"))
    assert asked.value.ok
    assert game.view()["places"][0] != before

    phone.allow_refusal(403)
    game.file(deleted=True)
    expect(phone.alert).to_contain_text("That link opens no game")
    expect(phone.page.locator("button, a")).to_have_count(0)


def test_a_page_listens_again_after_a_proxys_error_page(phone, api):
    game = api.new_game("dogfight", setup=head_on(), seats=["human", "human"])
    phone.allow_refusal(502)
    phone.page.route("**/changes", lambda route: route.fulfill(status=502, body="Bad Gateway"), times=1)
    with phone.page.expect_response(lambda response: response.url.endswith("/changes") and response.ok):
        phone.sit_at(game.guest(api))
    game.play_on()
    catch_up(game, phone)
