from typing import Annotated

from msgspec import Meta, Struct

from wingroot.settings.types import about


class Rules(Struct, frozen=True):
    snaps_on: Annotated[int, Meta(ge=1, le=5), about("the highest roll that snaps the line", label="house")]
