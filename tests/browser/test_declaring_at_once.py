"""Two phones with a decision each, at the same time."""

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from tests.service.positions import HOLD, STRAIGHT, SteadyDice
from tests.service.seated import FOUR_FRIENDS, TWO_DUELS
from tests.web.client import Game

pytestmark = pytest.mark.needs_server("players have devices of their own")


def test_a_logged_hint_and_an_unsent_answer_outlast_the_others_declarations(open_screen, server, api):
    server.dice = SteadyDice()
    game = api.new_game("dogfight", setup=TWO_DUELS, seats=to_builtins(FOUR_FRIENDS))
    seats = [Game(api, server.context.links.link(game.id, seat)) for seat in range(4)]
    for _ in range(4):
        seats[game.look()["waiting_for"][0]].act(STRAIGHT)
    ann, dan = open_screen("phone"), open_screen("phone")
    ann.sit_at(seats[0])
    dan.sit_at(seats[3])

    ann.page.keyboard.press("h")
    expect(dan.log.filter(has_text="Ann took a hint.")).to_have_count(1)
    seats[1].act(HOLD)
    ann.until(f'main.table[data-revision="{game.look()["revision"]}"] .hinted')
    ann.photograph("hinted")

    # Dan's answer is still on its way when Ann's arrives.
    dan.slow_link(800)
    dan.press(dan.page.locator(".orders .primary"))
    ann.decide(ann.page.locator(".orders .hinted"))
    expect(dan.prompt).to_contain_text("Waiting for")
    dan.photograph("declared")
    assert game.look()["waiting_for"] == [2]
