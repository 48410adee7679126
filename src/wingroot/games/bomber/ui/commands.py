"""One hit on a sound, laden bomber, and one fighter's attack, for `roll` and `odds`."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import counted, percent
from wingroot.engine.definition import Answer, Procedure
from wingroot.engine.dice import Dice
from wingroot.engine.odds import chance_of
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.model.actions import ManGuns
from wingroot.games.bomber.model.condition import SECTIONS, SIDES, Result, Section
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import attacks, crew
from wingroot.games.bomber.rules.damage import hits, parts
from wingroot.games.bomber.ui.hit_words import chain_line
from wingroot.games.bomber.ui.log import MEN, event_line

FLIGHTS = {"level": 0, "dive": -1, "climb": 1}
# The section in which to tell a result that is given without one.
HOME_OF: dict[Result, Section] = {
    "weapons": "nose",
    "crew": "nose",
    "controls": "nose",
    "oxygen": "nose",
    "bombs": "bay",
    "wing-root": "wing",
    "structural": "waist",
    "elevator": "tail",
    "rudder": "tail",
    "flaps": "wing",
    "engine": "wing",
    "fuel": "wing",
    "cables": "waist",
}


class Asked(Struct, frozen=True):
    section: Annotated[str, Meta(description="Where it lands: nose, bay, waist, tail or wing.")] = ""
    result: Annotated[str, Meta(description="Or the table's result, such as fuel or wing-root.")] = ""
    flight: Annotated[str, Meta(description="This turn's move: level, dive or climb.")] = "level"
    side: Annotated[
        str, Meta(description="The wing: port (the default; a lone wing-root rolls) or starboard.")
    ] = ""


def _strike(rules: Rules, asked: Asked, dice: Dice) -> hits.Struck:
    if bool(asked.section) == bool(asked.result):
        raise BadInput("Give either --section (nose, bay, waist, tail or wing) or --result (such as fuel).")
    levels = FLIGHTS[names.match(asked.flight, list(FLIGHTS), "flight")]
    side = SIDES.index(names.match(asked.side, SIDES, "side")) if asked.side else None
    sound = parts.undamaged(rules)
    if asked.section:
        section = SECTIONS[SECTIONS.index(names.match(asked.section, SECTIONS, "section"))]
        return hits.by_section(rules, sound, section, side or 0 if section == "wing" else side, levels, dice)
    result = {str(each): each for each in HOME_OF}[names.match(asked.result, list(HOME_OF), "result")]
    if HOME_OF[result] == "wing" and result != "wing-root":
        side = side or 0
    return hits.by_result(rules, sound, result, HOME_OF[result], side, levels, dice)


def roll_hit(rules: Rules, asked: Asked, dice: Dice) -> Answer:
    struck = _strike(rules, asked, dice)
    condition, hit = struck.condition, struck.hit
    lines = [chain_line(rules, hit).text]
    if condition.destroyed:
        lines.append("The aircraft is destroyed.")
    elif hit.more:
        lines.append(f"Now roll {counted(hit.more, 'more hit')} on the nose.")
    return Answer(
        {"destroyed": bool(condition.destroyed), "result": hit.result, "more_hits": hit.more}, lines
    )


def hit_odds(rules: Rules, asked: Asked) -> Answer:
    lost = chance_of(lambda dice: bool(_strike(rules, asked, dice).condition.destroyed))
    return Answer(
        {"destroyed": str(lost)},
        [f"This hit destroys a sound, laden bomber at once: {lost} ({percent(lost)})."],
    )


HIT = Procedure("One hit on the damage chart (B1 to B17).", Asked, roll_hit, hit_odds)


class Attack(Struct, frozen=True):
    guns: Annotated[int, Meta(ge=0, le=2, description="The manned guns that bear on it.")] = 1


def roll_fighter(rules: Rules, asked: Attack, dice: Dice) -> Answer:
    manned = ManGuns(tuple(enumerate(crew.BEARING["rear"][: asked.guns], 1)))
    shots, scored = attacks.exchange(rules, "rear", manned, dice)
    return Answer(
        {"driven_off": not scored, "hits": scored}, [event_line(rules, each, MEN).text for each in shots]
    )


def fighter_odds(rules: Rules, asked: Attack) -> Answer:
    off, mean = odds.driven_off(rules, asked.guns), odds.mean_fighter_hits(rules, asked.guns)
    lines = [f"Holding steady, she drives it off: {off} ({percent(off)}). Its hits average {mean:.3g}."]
    if rules.corkscrew.allowed:
        cost = counted(rules.corkscrew.fuel, "move")
        lines.append(f"A corkscrew takes {counted(rules.corkscrew.hits, 'hit')}, and {cost} of fuel.")
    spread = {str(count): str(each) for count, each in odds.fighter_hits(rules, asked.guns).items() if each}
    return Answer({"driven_off": str(off), "hits": spread}, lines)


FIGHTER = Procedure(
    "A fighter's attack on a bomber that holds steady (B22).", Attack, roll_fighter, fighter_odds
)
