"""From a file of aircraft to flight cards, and one of them from take-off to landing."""

import re

import pytest
from playwright.sync_api import expect

NAME = "<b>Moth</b>"
LIST = f"""My aircraft
Model;Engine type;Top speed;Range (km)
{NAME};piston;200;900
Dud;piston;fast;500
Natter;rocket;620;60
"""
HEAD = "Name,Class,Speed (mph),Range (miles)\n"
DROP = """files => {
  const dataTransfer = new DataTransfer();
  files.forEach((bytes, at) => dataTransfer.items.add(new File([new Uint8Array(bytes)], `mine${at}.csv`)));
  document.querySelector("main").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def drop(screen, *texts, encoding="utf-8"):
    expect(screen.region("Shipped aircraft")).to_contain_text("approximate")
    screen.page.evaluate(DROP, [list(text.encode(encoding)) for text in texts])


def card(screen, name):
    return screen.page.get_by_role("article", name=name, exact=True)


@pytest.fixture(autouse=True)
def empty_hangar(api):
    assert api.post("/api/hangars/sortie/remove", json={"first": 0, "last": 2**53}).is_success


def test_a_dropped_list_becomes_cards_and_one_is_flown_from_take_off_to_landing(desktop):
    screen, page = desktop, desktop.page
    screen.visit()
    screen.press(screen.link("Cards"))
    drop(screen, LIST)
    expect(screen.region("Result")).to_contain_text("no unit")
    screen.press(screen.button("mph"))
    expect(screen.region("Result")).to_contain_text("Line 4, Dud:")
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
    expect(natter).to_contain_text("Natter is removed")

    promise = moth.locator("footer").inner_text()
    screen.press(moth.get_by_role("button", name="Fly it"))
    screen.settle()
    expect(screen.prompt).to_contain_text(f"Send {NAME} #1 up")
    sheets = screen.region("Aircraft").get_by_role("article")
    counts = [sheets.filter(has_text=role).count() for role in ("Raider", "Defender")]
    assert "Raid with {}, against the bot's {} of".format(*counts) in promise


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


def test_each_dropped_file_is_read_and_asks_its_own_questions(phone):
    phone.visit("cards/sortie")
    phone.slow_link(100)
    classless = "Name,Speed (km/h),Range (km)\nMystère,1110,915\nToy,5,1\n"
    drop(phone, HEAD + "Tern,piston,200,500\n", classless, encoding="cp1252")
    drop(phone, HEAD + "Skua,piston,225,760\n")
    expect(card(phone, "Tern")).to_be_visible()
    expect(card(phone, "Skua")).to_be_visible()
    phone.check_width()
    phone.photograph("cards-question")
    phone.press(phone.button("Mystère (Western Windows)"))
    phone.press(phone.button("They are all jet"))
    slip = phone.region("Result").filter(has_text="mine1.csv")
    expect(slip.get_by_role("cell")).to_have_text(["Mystère", "jet", "690", "569"])
    expect(slip).to_contain_text("Line 3, Toy: The speed '5' is under 20 mph")
    phone.check_width()
    phone.photograph("cards-understood")
    phone.double_tap(slip.get_by_role("button", name="Undo"))
    expect(slip).to_contain_text("Took back 1 aircraft")
    expect(phone.region("Your aircraft")).to_contain_text("2 kept")


def test_a_double_tap_removes_one_card_and_undo_puts_it_back(phone):
    phone.visit("cards/sortie")
    drop(phone, HEAD + "Tern,piston,200,500\nSkua,piston,225,760\nRoc,piston,223,810\n")
    own = phone.region("Your aircraft")
    phone.double_tap(card(phone, "Tern").get_by_role("button", name="Remove"))
    expect(own).to_contain_text("2 kept")
    phone.photograph("cards-removed")
    phone.double_tap(card(phone, "Tern").get_by_role("button", name="Undo"))
    expect(own).to_contain_text("3 kept")
    phone.double_tap(phone.button("Remove all"))
    phone.press(phone.button("Keep them"))
    phone.page.reload()
    expect(own.get_by_role("heading", level=3)).to_have_text(["Tern", "Skua", "Roc"])


def test_a_card_is_edited_and_typed_work_survives_back_and_a_reload(desktop):
    screen, page = desktop, desktop.page
    screen.allow_refusal(400)
    screen.visit("cards/sortie")
    drop(screen, HEAD + "Snipe,rotary,121,300\n")
    screen.press(card(screen, "Snipe").get_by_role("button", name="Edit"))
    maker, editor = (page.get_by_role("form", name=name) for name in ("One aircraft", "Edit Snipe"))
    maker.get_by_label("Top speed").fill("432")
    editor.get_by_label("Class").select_option("piston")
    editor.get_by_label("Top speed").fill("fast")
    screen.press(screen.link("Set up"))
    expect(maker).to_have_count(0)
    page.go_back()
    page.reload()
    expect(maker.get_by_label("Top speed")).to_have_value("432")
    screen.press(screen.button("Save"))
    expect(editor.get_by_role("alert")).to_contain_text("'fast' is not a number")
    screen.photograph("cards-edit")
    editor.get_by_label("Top speed").fill("125")
    screen.press(screen.button("Save"))
    expect(card(screen, "Snipe").locator("header")).to_contain_text(re.compile("piston.*125 mph"))
    screen.photograph("cards-edited")
    screen.press(card(screen, "Snipe").get_by_role("button", name="Undo"))
    expect(card(screen, "Snipe").locator("header")).to_contain_text(re.compile("rotary.*121 mph"))
