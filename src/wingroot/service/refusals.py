"""How a refusal reaches the page: a status, and a sentence for the player."""

from msgspec import Struct

from wingroot.common.errors import BadInput, FieldPath
from wingroot.service.bundles import AlreadyHere
from wingroot.service.table import NotYours
from wingroot.storage.careers import NoSuchCareer
from wingroot.storage.errors import Damaged, Locked, StorageError
from wingroot.storage.games import NoSuchGame, Stale
from wingroot.storage.links import DeadLink

MOST_REQUEST_BYTES = 256 * 1024
NO_SUCH_ADDRESS = "There is nothing at that address."
OWN_FAULT = "Wingroot met a fault of its own. Every earlier move is saved"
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


def too_big(upload_mb: int = 0) -> str:
    """For a body past its limit, which is that of any request unless the endpoint takes a file."""
    if upload_mb:
        return f"That file cannot be read: it is over the limit of {upload_mb} MB."
    return f"That is too much to send: a request is at most {MOST_REQUEST_BYTES // 1024} KB."


def status_of(error: BadInput) -> int:
    return STATUSES.get(type(error), 400)


def refusal_body(error: BadInput) -> RefusalBody:
    if error.field:
        return RefusalBody(str(error), error.field, error.advice or str(error))
    return RefusalBody(str(error))
