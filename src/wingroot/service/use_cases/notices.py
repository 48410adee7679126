"""The host's address for a game's notices. It goes in, and never comes out."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import BadInput
from wingroot.service.context import Context
from wingroot.service.mission_games import share_notices
from wingroot.service.notice_services import service_of
from wingroot.storage.notices import Delivery, NoticeStore

LONGEST_ADDRESS = 1000


class NoticeAddress(Struct, frozen=True, forbid_unknown_fields=True):
    address: Annotated[str, Meta(max_length=LONGEST_ADDRESS)]
    """Empty stops the notices."""


class Notices(Struct, frozen=True):
    service: str
    """Empty if the game sends none."""
    delivery: Delivery


def _store(context: Context, game_id: str) -> NoticeStore:
    return NoticeStore(context.club.table(game_id).store.database)


def get_notices(context: Context, game_id: str) -> Notices:
    channel = _store(context, game_id).channel(game_id)
    return Notices(channel.service, channel.delivery)


def set_notice_address(context: Context, game_id: str, body: NoticeAddress) -> Notices:
    # Apprise's own examples are in quotes, for a shell.
    address = body.address.strip().strip("\"'")
    _store(context, game_id).set_address(game_id, address, address and service_of(address))
    share_notices(context.club.table(game_id))
    return get_notices(context, game_id)


def send_test_notice(context: Context, game_id: str) -> Notices:
    """The server sends it presently, and `get_notices` then says how it fared."""
    if not get_notices(context, game_id).service:
        raise BadInput("This game has no address for notices. Save one first.")
    _store(context, game_id).set_delivery(game_id, "test asked")
    return get_notices(context, game_id)
