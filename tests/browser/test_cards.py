"""From a file of aircraft to flight cards, and one of them from take-off to landing."""

import re

from playwright.sync_api import expect

NAME = "<b>Moth</b>"
LIST = f"""My aircraft
Model;Engine type;Top speed;Range (km)
{NAME};piston;200;900
Dud;piston;fast;500
Natter;rocket;620;60
"""
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "mine.csv"));
  document.querySelector("main").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def test_a_dropped_list_becomes_cards_and_one_is_flown_from_take_off_to_landing(desktop):
    screen, page = desktop, desktop.page
    screen.visit()
    screen.press(screen.link("Cards"))
    expect(screen.region("Shipped aircraft")).to_contain_text("approximate")
    page.evaluate(DROP, LIST)
    expect(screen.region("Result")).to_contain_text("no unit")
    screen.press(screen.button("mph"))
    expect(screen.region("Result")).to_contain_text("Line 4:")
    screen.photograph("cards")

    page.reload()
    moth, natter = (page.get_by_role("article", name=name, exact=True) for name in (NAME, "Natter"))
    expect(moth.get_by_role("heading", level=3)).to_have_text(NAME)
    expect(moth.get_by_role("listitem")).to_have_text(
        ["103″ a turn", "34″ a phase", "34″ runway", "10 turns"]
    )
    expect(moth.locator(".fuel-boxes i")).to_have_count(10)
    expect(natter.locator("footer")).to_contain_text("S16")
    screen.press(natter.get_by_role("button", name="Remove"))
    expect(natter).to_have_count(0)

    screen.press(moth.get_by_role("button", name="Fly it"))
    screen.settle()
    orders = page.locator(".orders")
    for order in ("Take off only", "Return to base"):
        screen.decide(orders.get_by_role("button", name=re.compile(f"^{order}")))
    expect(screen.region("Debrief")).to_be_visible()
    expect(screen.region("Log")).to_contain_text(f"{NAME} #1 is safely down")


def test_typed_figures_make_a_card_that_a_raid_can_be_set_up_with(phone):
    page = phone.page
    phone.visit("cards/sortie")
    for label, typed in (("Top speed", "322"), ("Range", "600"), ("Name", NAME)):
        page.get_by_role("textbox", name=label).fill(typed)
    page.get_by_label("Unit of speed").select_option("km/h")
    phone.press(phone.button("Make the card"))
    expect(phone.region("Your aircraft")).to_contain_text("103″ a turn")
    phone.check_width()
    phone.photograph("cards")
    phone.press(phone.link("Set up"))
    phone.region("Side 1").get_by_role("combobox", name="Aircraft").first.select_option(label=NAME)
    phone.check_width()
    phone.photograph("cards-setup")
    phone.press(phone.button("Start the game"))
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"{NAME} against Bf 109")
