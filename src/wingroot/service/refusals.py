"""How a refusal reaches the page: a status, and a sentence for the player."""

from msgspec import Struct

from wingroot.common.errors import BadInput, FieldPath
from wingroot.service.bundles import AlreadyHere
from wingroot.service.table import NotYours
from wingroot.storage.careers import NoSuchCareer
from wingroot.storage.errors import Damaged, Locked, StorageError
from wingroot.storage.games import NoSuchGame, Stale
from wingroot.storage.links import DeadLink

STATUSES: dict[type[Exception], int] = {
    NoSuchGame: 404,
    NoSuchCareer: 404,
    NotYours: 403,
    DeadLink: 403,
    Stale: 409,
    AlreadyHere: 409,
    Damaged: 422,
    Locked: 503,
    StorageError: 507,
}


class RefusalBody(Struct, frozen=True, omit_defaults=True):
    error: str
    field: FieldPath = ()
    """The part of the request that is at fault."""
    advice: str = ""
    """What to say beside that part."""


def status_of(error: BadInput) -> int:
    return STATUSES.get(type(error), 400)


def refusal_body(error: BadInput) -> RefusalBody:
    if error.field:
        return RefusalBody(str(error), error.field, error.advice or str(error))
    return RefusalBody(str(error))
