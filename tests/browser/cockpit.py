"""The dogfight's own controls, on a `Screen`."""

import re
from math import cos, radians, sin

FLY = re.compile(r"^Fly\b")
GHOST = """ghost => {
  const { a, b, e, f } = ghost.transform.baseVal.consolidate().matrix;
  return { x: e, y: f, heading: ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360 };
}"""


def spot(place):
    return place["x"], place["y"]


def out_from(place, heading, inches):
    return place["x"] + inches * cos(radians(heading)), place["y"] + inches * sin(radians(heading))


def turn_between(heading, other):
    return (other - heading + 180) % 360 - 180


def await_plan(screen):
    screen.until('main.table[aria-busy="false"] .orders[aria-busy="false"] .cost')


def planned(screen):
    """Where the pale aircraft stands, once the server has answered all that it was asked."""
    await_plan(screen)
    return screen.page.evaluate(f"({GHOST})(document.querySelector('.plan .ghost > g'))")


def swing_knob(screen, heading):
    towards = out_from(planned(screen), heading, 2)
    screen.drag(screen.middle_of(screen.page.locator(".plan .handle circle")), screen.on_board(*towards))


def fly(screen):
    await_plan(screen)
    screen.decide(screen.button(FLY))
