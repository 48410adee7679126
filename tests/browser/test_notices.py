"""The host gives a game an address for notices."""

import pytest
from playwright.sync_api import expect

from tests.service.positions import HOT_SEAT, head_on
from tests.web.listener import TOKEN, Listener

pytestmark = pytest.mark.needs_server("only a server sends notices")


def test_the_host_mends_an_address_tests_it_and_is_told_when_it_fails(phone, api):
    phone.allow_refusal(400)
    phone.sit_at(api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT))
    phone.press(phone.button("Share"))
    field = phone.page.get_by_label("The address for notices")
    field.fill("jsno://127.0.0.1")
    phone.press(phone.button("Save the address"))
    expect(phone.alert).to_contain_text("There is no service called jsno://. Did you mean json://?")
    expect(phone.alert).to_be_in_viewport(ratio=0.9)
    phone.photograph("notices-mistyped")
    with Listener() as listener:
        field.fill(listener.address)
        field.press("Enter")
        phone.press(phone.button("Send a test"))
        expect(phone.page.get_by_text("It took the last one.")).to_be_visible()
        listener.status = 404
        phone.press(phone.button("Send a test"))
        expect(phone.alert).to_contain_text("The last notice failed")
    assert len(listener.notices) == 2
    assert TOKEN not in phone.page.content()
    phone.check_width()
    phone.photograph("notices-failed")
    phone.page.keyboard.press("Escape")
    expect(phone.alert).to_contain_text("Check it under Share.")
    phone.photograph("notices-warning")
    phone.press(phone.button("Carry on"))
    expect(phone.alert).to_have_count(0)
