"""The first screen on a phone, and every table, upright and sideways."""

import pytest
from playwright.sync_api import expect

GAMES = ["dogfight", "sortie", "trench", "bomber", "patrol"]
SIZES = {"upright": {"width": 390, "height": 844}, "sideways": {"width": 844, "height": 390}}
DECISIONS = 3

RED_BUTTON_IN_VIEW = """button => {
  const { left, top, right, bottom } = button.getBoundingClientRect();
  return [top + 2, bottom - 2].every(y => button.contains(document.elementFromPoint((left + right) / 2, y)));
}"""
SMALL_CONTROLS = """() =>
  [...document.querySelectorAll("button, a[href], summary, select, input, [role=button]")]
  .filter(control => control.checkVisibility())
  .map(control => [control, (control.closest("label") ?? control).getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 23.5)
  .map(([control]) => control.outerHTML.slice(0, 120))"""


@pytest.mark.parametrize("name", GAMES)
def test_the_red_button_is_in_view_and_every_control_fits_a_finger(phone, api, name):
    phone.sit_at(api.new_game(name))
    red = phone.page.locator(".orders .primary")
    for decision in range(DECISIONS):
        for way, size in SIZES.items():
            phone.page.set_viewport_size(size)
            phone.until(".orders .primary:enabled")
            phone.photograph(f"{name}-{decision}-{way}")
            assert phone.scrolled() == [0, 0]
            assert red.evaluate(RED_BUTTON_IN_VIEW), way
            assert phone.page.evaluate(SMALL_CONTROLS) == [], way
            assert phone.page.evaluate("document.documentElement.scrollWidth") <= size["width"], way
        phone.decide(red)


def test_the_first_screen_shows_play_without_scrolling(phone):
    phone.visit()
    expect(phone.button("Play").first).to_be_in_viewport(ratio=1)
