"""The words that lists of real aircraft use for their columns and classes."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from wingroot.aircraft.spreadsheets.words import says, words
from wingroot.games.sortie.model.aircraft import Class

COLUMNS = {
    "name": (
        r"^(?:(?:aircraft|plane|aeroplane|airplane|model|type) )?(?:name|model|designation)$"
        r"|^(?:aircraft|plane|aeroplane|airplane)$"
    ),
    "speed": r"speed|\bv ?max\b|velocity|^(?:(?:max|maximum|top) )?(?:mph|knots|kts?|km ?h|kph)$",
    "range": r"range|^(?:max )?(?:miles|nm|km|distance.*)$",
    "class": r"\b(?:class|category|kind|engines?|propulsion|power ?plant|power)\b",
    "type": r"^(?:aircraft |plane )?type$",
    "vstol": r"^v ?s?tol$",
}
MAKER = r"^(?:manufacturer|maker?|builder|company)$"
VARIANT = r"^(?:variant|version|mark|mk|sub ?type)$"
REMARKS = r"^$|note|comment|remark|descr"
ENGINE_HEADING = r"\b(?:engines?|power ?plant|power)\b"
OTHER_FIGURES = (
    r"cruis|stall|land|take"
    r" ?off|climb|\bmin|dive|never|\bvne\b|approach|econ|aver|\bavg|radius|radar|gun|\bunits?\b|source|note"
)

# The airframe comes before the engine: a piston helicopter is rotary, but a rotary engine is a piston.
AIRFRAMES: dict[Class, str] = {
    "airship": r"air ?ship|blimp|zeppelin|dirigible|lighter than air",
    "rotary": (
        r"heli(?:copter)?|helo|chopper|rotor ?craft|rotary wing"
        r"|autog[iy]ro|gyro(?:copter|plane)|turbo ?shaft"
    ),
}
LAYOUTS = (
    r"radial|in ?line|vee|(?:[vwh]|flat|straight) ?(?:4|6|8|12|16|18|24)|[0-9]*cyl(?:inder)?|opposed|boxer"
)
ENGINES: dict[Class, str] = {
    "piston": (
        rf"piston|(?:turbo ?)?prop(?:ell[eo]r)?|reciprocating|{LAYOUTS}"
        r"|rotary engined?|(?:[0-9]\w*|hp|rh[oô]ne|gn[oô]me|clerget|oberursel|bentley) .*rotary"
    ),
    "jet": r"(?:turbo|ram|pulse)?jet|turbo ?fan",
    "rocket": r"rocket",
}
VSTOL = r"\b(?:v ?s?tol|stovl|jump jet)\b"
# What an aircraft is for, which is neither its name nor its class.
ROLES = (
    r"\b(?:fighter|bomber|interceptor|attack|strike|scout|recon\w*|recce|trainer|transport|cargo"
    r"|airliner|patrol|liaison|utility|observation|tanker|multi ?role|experimental"
    r"|(?:bi|tri|mono|sea|float)plane|flying boat)s?\b"
)


def is_column(field: str, heading: str) -> bool:
    return says(COLUMNS[field], heading)


class Described(NamedTuple):
    klass: Class | None
    """The one class that some words mean, if there is one."""
    vstol: bool = False
    just_rotary: bool = False
    """They say `rotary`, but not whether of the engine or of the wings."""


@lru_cache(maxsize=1024)
def described(text: str) -> Described:
    said = re.sub(r"\b(?:prop ?jet|jet ?prop)", "turboprop", words(normalize("NFKC", text).casefold()))
    for group in (AIRFRAMES, ENGINES):
        if fits := [klass for klass, spelt in group.items() if re.search(rf"\b(?:{spelt})s?\b", said)]:
            return Described(fits[0] if len(fits) == 1 else None, bool(re.search(VSTOL, said)))
    return Described("rotary", just_rotary=True) if "rotary" in said.split() else Described(None)
