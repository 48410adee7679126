"""Which notice a game is due, and its words."""

from typing import NamedTuple

from wingroot.common.words import listed
from wingroot.engine.seats import FRIEND, HUMAN
from wingroot.service.table import Table
from wingroot.storage.games import Head
from wingroot.storage.notices import NoticeStore

WAIT_SECONDS = 120
RESULT = "result"
TEST = "This is a test from Wingroot. This game's notices will come here."
# Chats act on these signs, but not on their full-width forms.
LOOK_ALIKES = {ord(sign): ord(sign) + 0xFEE0 for sign in "@<>[]*_~`|\\/"}


class Notice(NamedTuple):
    address: str
    title: str
    text: str


def claim_notice(table: Table) -> Notice | None:
    """For a game that `to_look_at` gave. It is written down before it is sent, so that none goes twice."""
    notices = NoticeStore(table.store.database)
    channel = notices.channel(table.id)
    if channel.delivery == "test asked":
        text = TEST
    else:
        head = table.head()
        text, told = (_result if head.step.outcome else _wait)(table, head, channel.told)
        notices.set_told(table.id, head.revision, channel.told | told)
    if not text:
        return None
    notices.set_delivery(table.id, "sending")
    return Notice(channel.address, _plain(table.store.title(table.id)), _plain(text))


def _result(table: Table, head: Head, told: dict[str, str]) -> tuple[str, dict[str, str]]:
    assert head.step.outcome
    headline = head.step.debrief.headline if head.step.debrief else head.step.outcome.name
    return "" if told.get(RESULT) == headline else f"The game is over. {headline}", {RESULT: headline}


def _wait(table: Table, head: Head, told: dict[str, str]) -> tuple[str, dict[str, str]]:
    """A wait is known by the revision that began it, so it stays the same one while others declare."""
    waits = {
        seat: str(head.asked(seat))
        for seat in table.waiting_for(head.step)
        if table.seats[seat].player in (HUMAN, FRIEND)
    }
    untold = [table.name_of(seat, head.step) for seat, wait in waits.items() if told.get(str(seat)) != wait]
    text = f"Your move, {listed(untold)}." if untold else ""
    return text, {str(seat): wait for seat, wait in waits.items()}


def _plain(text: str) -> str:
    return " ".join(text.split()).translate(LOOK_ALIKES)
