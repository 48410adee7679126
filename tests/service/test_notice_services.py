"""Reading an address. Nothing is sent."""

import pytest

from wingroot.common.errors import BadInput
from wingroot.service.notice_services import service_of

TOKEN = "abcdefghijklmnopqrstuvwxyz"


@pytest.mark.parametrize(
    ("address", "service"),
    [
        (f"https://discord.com/api/webhooks/123456789/{TOKEN}", "Discord"),
        (f"discord://123456789/{TOKEN}", "Discord"),
        (f"tgram://123456789:{TOKEN}/-100123", "Telegram"),
        (f"ntfys://ntfy.sh/{TOKEN}", "ntfy"),
        (f"mailtos://club:{TOKEN}@example.org?to=club@example.org", "E-Mail"),
    ],
)
def test_the_manuals_addresses_are_understood(address, service):
    assert service_of(address) == service


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (f"discrod://1/{TOKEN}", "no service called discrod://. Did you mean discord://?"),
        (f"email://{TOKEN}@example.org", "Did you mean mailtos://?"),
        (f"ntfy.sh/{TOKEN}", "does not begin with its service"),
        (f"discord:/1/{TOKEN}", "does not begin with its service"),
        (f"discord://{TOKEN}", "Discord address is missing or mistyped"),
        (f"tgram://{TOKEN}", "should look like tgram://BOT_TOKEN/CHAT_ID"),
        ("ntfy://", "ntfy address is missing"),
        ("json://", "should look like json://HOST"),
        (f"https://discord.com/channels/{TOKEN}", "not the whole webhook"),
        (f"ntfy://{TOKEN} ntfy://b", "has a space"),
    ],
)
def test_a_mistyped_address_gets_its_cause_and_is_not_repeated(address, cause):
    with pytest.raises(BadInput) as refused:
        service_of(address)
    assert cause in str(refused.value)
    assert TOKEN not in str(refused.value)
