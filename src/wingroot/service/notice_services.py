"""Apprise, which reads an address and delivers to its service. No sentence or log here repeats an address."""

import logging
import re
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING

from wingroot.common.errors import BadInput

if TYPE_CHECKING:
    from apprise import Apprise

# Apprise's own templates for these are long, or begin with a rare form.
FORMS = {
    "Discord": "discord://WEBHOOK_ID/WEBHOOK_TOKEN",
    "Telegram": "tgram://BOT_TOKEN/CHAT_ID",
    "ntfy": "ntfys://ntfy.sh/TOPIC",
    "E-Mail": "mailtos://USER:PASSWORD@example.org?to=club@example.org",
}
LIKELY_MEANT = {"mail": "mailtos", "email": "mailtos", "smtp": "mailtos"}


@cache
def _quieten() -> None:
    """Their warnings quote the address."""
    for name in ("apprise", "urllib3"):
        logger = logging.getLogger(name)
        logger.addHandler(logging.NullHandler())
        logger.propagate = False


def _sender(address: str) -> "Apprise":
    """Empty if the address cannot be used."""
    from apprise import Apprise, AppriseAsset

    _quieten()
    asset = AppriseAsset(
        app_id="Wingroot", app_desc="Wingroot", image_url_mask="", image_url_logo="", async_mode=False
    )
    sender = Apprise(asset=asset)
    try:
        service = Apprise.instantiate(address, asset)
    except Exception:  # each service has a parser of its own, and they raise what they like
        return sender
    # A service with nobody to send to would fail every time.
    if service and (service.service_name != "ntfy" or getattr(service, "topics", None)):
        sender.add(service)
    return sender


def service_of(address: str) -> str:
    """Its name. Nothing is sent."""
    if re.search(r"\s", address):
        raise BadInput("That address has a space in it. Give one address, and write any space in it as %20.")
    if not (start := re.match(r"([A-Za-z0-9]{1,20})://", address)):
        raise BadInput(f"That address does not begin with its service and ://, as {FORMS['ntfy']} does.")
    for service in _sender(address):
        return str(service.service_name)
    raise BadInput(_why_not(start[1].lower()))


def _why_not(scheme: str) -> str:
    from apprise.plugins import N_MGR

    if scheme in ("http", "https"):
        return (
            "That web address is not the whole webhook of a service that Wingroot knows. Copy it again, or"
            f" write it with its service first, as in {FORMS['Discord']}."
        )
    if scheme not in N_MGR:
        known = N_MGR.schemas()  # type: ignore[no-untyped-call]
        near = LIKELY_MEANT.get(scheme) or "".join(get_close_matches(scheme, known, 1))
        return f"There is no service called {scheme}://." + (f" Did you mean {near}://?" if near else "")
    plugin = N_MGR[scheme]
    name = str(plugin.service_name)
    if not plugin.enabled:
        return f"{name} needs a program or a package that this machine lacks."
    template = re.sub(r"\{(\w+)\}", lambda part: part[1].upper(), "".join(plugin.templates[:1]))
    form = FORMS.get(name) or template.replace("SCHEMA", scheme)
    return f"Part of that {name} address is missing or mistyped. It should look like {form}."


def deliver(address: str, title: str, text: str) -> bool:
    """Whether the service took it. This waits for the service, so no request may call it."""
    return bool(_sender(address).notify(text, title, body_format="text"))
