"""Events in words."""

from collections.abc import Sequence

from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Line, Throw
from wingroot.gamekit.hexes.flight import Flew
from wingroot.gamekit.hexes.wording import described, whereabouts
from wingroot.games.bomber.model import events as ev
from wingroot.games.bomber.model.condition import POSTS
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.rules.scoring import HOME
from wingroot.games.bomber.ui.hit_words import chain_line

FROM = {"front": "ahead", "port": "port", "starboard": "starboard", "rear": "astern", "below": "below"}
ENDINGS = {
    "home": "She is home",
    "astray": "She leaves the map, and comes home late by a long way round",
    "baled out": "The order is given to bale out",
    "crash-landed": "She comes down in a crash-landing",
    "bombs": "Her own bombs blow her apart",
    "wing": "She goes down with a wing gone",
    "waist": "She goes down in two pieces",
    "tail": "She goes down without her tail",
    "tank": "She blows up in the air",
}
MEN = tuple(f"The {post}" for post in POSTS)
"""For a crew without names."""
FATES = {"safe": "lives", "prisoner": "lives, and is taken prisoner", "dead": "is killed"}


def _line(text: str, rule: str, *thrown: ev.Faces, grave: bool = False) -> Line:
    dice = tuple(Throw(faces) for faces in thrown if faces)
    return Line(f"{text} ({rule}).", dice=dice, tone="grave" if grave else "plain")


def target_words(targets: Sequence[Target]) -> str:
    return listed([f"the {each.name} ({counted(each.worth, 'point')})" for each in targets], "or")


def flak_line(whose: str, faces: ev.Faces, bursts: ev.Faces) -> Line:
    did = f"{counted(len(bursts), 'burst')}, for {counted(sum(bursts), 'hit')}"
    return _line(f"{whose}: {did if bursts else 'all wide'}", "B21", faces, bursts)


def tell(game: Bomber, event: ev.Event, state: State) -> list[Line]:
    return [event_line(game.rules, event, state.crew)]


def event_line(rules: Rules, event: ev.Event, names: Sequence[str]) -> Line:
    """`names` are the crew's."""
    rule = event.rule
    match event:
        case ev.Hit() | ev.Persisted():
            return chain_line(rules, event, names)
        case ev.NewTurn():
            return Line(f"Turn {event.turn}", tone="heading")
        case Flew():
            return _line(f"{described(event.move).capitalize()}, to {whereabouts(event.end)}", rule)
        case ev.Briefed():
            batteries = counted(len(event.batteries), "flak battery", "flak batteries")
            cloud = f"cloud at levels {event.cloud[0]} and {event.cloud[1]}"
            targets = f". You may bomb {target_words(event.targets)}" if event.targets else ""
            return _line(f"Briefing: {batteries}, and {cloud}{targets}", rule)
        case ev.Jettisoned():
            return _line("The bombs are jettisoned", rule)
        case ev.Flak():
            where = f"Flak from column {event.battery.column}, row {event.battery.row}"
            return flak_line(where, event.faces, event.bursts)
        case ev.Bombed():
            result = f"the {event.target} is hit" if event.hit else "they miss"
            text = f"{names[event.man]} drops the bombs, needing {event.needed}. {event.face}: {result}"
            return _line(text, rule, (event.face,))
        case ev.Held():
            return _line("The bombs are held" if event.chosen else "Nobody is free to drop the bombs", rule)
        case ev.Sighted():
            came = (
                f"A fighter comes in from {FROM[event.approach]}"
                if event.approach
                else "No fighter finds her"
            )
            return _line(came, rule, event.faces)
        case ev.Defended():
            result = "drives it off" if event.driven_off else "misses"
            return _line(f"{names[event.man]}, on the {event.gun} gun, {result}", rule, (event.face,))
        case ev.Raked():
            return _line(
                f"The fighter scores {counted(event.hits, 'hit')}", rule, event.faces or (event.hits,)
            )
        case ev.Corkscrewed():
            cost = f"{counted(rules.corkscrew.fuel, 'move')} of fuel"
            return _line(
                f"She corkscrews, for {cost}, and the fighter scores {counted(event.hits, 'hit')}", rule
            )
        case ev.Strayed():
            if event.face is None:
                return _line("She leaves the map with nobody to land her", rule)
            result = "she finds her way" if event.home else "she cannot find her way"
            text = f"Off the map, she needs {event.needed} to get home. {event.face}: {result}"
            return _line(text, rule, (event.face,))
        case ev.Ended():
            return _line(ENDINGS[event.wreck or event.ending], rule, grave=event.ending not in HOME)
        case ev.Fared():
            faces = (event.face,) if event.face else ()
            return _line(f"{names[event.man]} {FATES[event.fate]}", rule, faces, grave=event.fate == "dead")
