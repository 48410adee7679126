"""A refusal stands beside its field, in view, in a player's words."""

import pytest
from playwright.sync_api import expect

UNCOVERED = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const x = (left + right) / 2;
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x, y)));
}"""
CASES = [
    ("setup/dogfight", "Width", "5", "Give a number from 12 to 120."),
    ("setup/sortie", "Turns of fuel", "2.5", "Give a whole number from 2 to 30."),
    ("setup/patrol", "Rear gun", "niven", "The name 'niven' is used twice. Change one of them."),
    ("setup/bomber", "Observer", "", "This cannot be left blank."),
    ("setup/dogfight-umpire", "Name", "  ", "This cannot be left blank."),
    ("lab/trench", "Arms: Bursts", "0", "Give a whole number from 1 to 100."),
    ("lab/dogfight", "Sopwith Pup: To 90", "x", "Give a whole number from 0 to 24, or n/a."),
]


@pytest.mark.parametrize("device", ["phone", "sideways"])
def test_a_refusal_is_in_view_with_its_field(open_screen, device):
    screen = open_screen(device)
    screen.allow_refusal(400)
    for route, label, typed, advice in CASES:
        screen.visit(route)
        field = screen.page.get_by_label(label).last
        expect(field).to_be_visible()
        field.fill(typed)
        expect(screen.alert).to_have_text(advice)
        expect(field).to_have_attribute("aria-invalid", "true")
        screen.page.wait_for_function(UNCOVERED, arg=screen.alert.element_handle())
        screen.photograph(route.replace("/", "-"))
        assert field.evaluate(UNCOVERED), route
        screen.check_width()

    screen.page.evaluate("scrollTo(0, 1e6)")
    screen.press(screen.button("Show what needs changing"))
    expect(screen.alert).to_be_in_viewport()
