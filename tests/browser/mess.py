"""The squadron's mess, on a `Screen`."""

import re

RED = ":is(.orders, [data-orders]) .primary"


def await_mess(screen, past=0):
    """Waits until the mess wants a person, at a revision other than `past`."""
    screen.until(f'main.mess[aria-busy="false"]:not([data-revision="{past}"])')


def revision(screen):
    return int(screen.page.get_attribute("main", "data-revision"))


def tour_id(screen):
    return screen.page.evaluate("location.hash").split("/")[2]


def stage(screen):
    """What the mess is showing: "news" of a mission, the day's stage, or "over"."""
    await_mess(screen)
    return screen.page.evaluate("""() => document.querySelector(".aftermath") ? "news"
      : document.querySelector(".today")?.dataset.stage ?? "over" """)


def order(screen, button):
    before = revision(screen)
    screen.press(button)
    await_mess(screen, past=before)


def photograph_of(screen, name):
    return screen.region("Today").get_by_role("button", name=re.compile(f"^{name}"))


def way(screen, words):
    return screen.button(re.compile(f"^{words}"))


def read_the_news(screen):
    screen.until(".aftermath")
    screen.press(screen.page.locator(RED))
    screen.until(".mess-room")


def follow_the_red_button(screen):
    """As far as a mission that waits to be settled, or the last page. It answers with which."""
    while (now := stage(screen)) not in ("settle", "over"):
        if now == "news":
            read_the_news(screen)
        else:
            order(screen, screen.page.locator(RED))
    return now


def give_the_red_order(screen):
    """At the table, where breaking off asks first."""
    red = screen.page.locator(RED).first
    breaking_off = red.inner_text().startswith("Break off")
    screen.press(red)
    if breaking_off:
        screen.press(screen.button("Yes, break off"))


def answer(screen, group, words, within=None):
    scope = screen.page.get_by_role("group", name=within, exact=True) if within else screen.page
    screen.press(scope.get_by_role("group", name=group).get_by_role("button", name=words, exact=True))
