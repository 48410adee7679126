"""Giving an order to fire at will, and orders that outlive the page."""

import pytest
from playwright.sync_api import expect

from tests.service.positions import STRAIGHT, SteadyDice, head_on


@pytest.mark.needs_server("two devices share a game")
def test_fire_at_will_is_given_at_a_fire_prompt_outlives_a_reload_and_is_cancelled(screen, server, api):
    server.dice = SteadyDice()
    game = api.new_game("dogfight", setup=head_on(), seats=["human", "friend"])
    friend = game.guest(api, 1)
    game.act(STRAIGHT)
    friend.act(STRAIGHT)
    screen.sit_at(game)
    screen.photograph("at-will-offered")
    screen.press(screen.button("Fire at will…"))
    screen.page.get_by_role("dialog").get_by_label("Camel").select_option("50")
    screen.photograph("at-will-terms")
    screen.check_width()
    screen.decide(screen.button("Give the order"))
    assert [each["target"] for each in game.view()["declared"]] == [1]
    assert friend.look()["orders"]["held"] == friend.view()["declared"] == []

    screen.page.reload()
    screen.settle()
    screen.photograph("at-will-standing")
    screen.press(screen.button("Firing at will"))
    terms = screen.page.get_by_role("dialog").get_by_label("Camel")
    expect(terms).to_have_value("50")
    terms.select_option("")
    screen.press(screen.button("Give the order"))
    expect(screen.button("Firing at will")).to_have_count(0)
    assert game.look()["orders"]["held"] == []
