"""A bot's choice as a hint. Every reason given is a fact about that choice."""

from wingroot.common.words import listed, percent
from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.grid import distance
from wingroot.gamekit.hexes.planning import Given
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.steering import loses_the_jump
from wingroot.games.bomber.bots.tracks import way_in
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.ui.move_preview import preview
from wingroot.games.bomber.ui.prompts import choice

SOUTH = 3


def advise(game: Bomber, state: State, action: do.Action) -> str:
    offered = choice(game.rules, state, action)
    if isinstance(action, Move):
        return f"{offered.label}: it {listed(_reasons(game, state, action))}."
    chances = "".join(f" {each.label}: {each.text}." for each in offered.odds)
    return f"{offered.label}.{chances} {offered.detail}".strip()


def _reasons(game: Bomber, state: State, move: Move) -> list[str]:
    rules, condition, start = game.rules, state.condition, state.position
    plan = preview(game, state, Given(move, proposer="hint"))
    end, attack = plan.end, next((mark for mark in plan.marks if mark.kind == "attack"), None)
    reasons = []
    if move.levels < 0 and any(wing.tank_fire for wing in condition.wings):
        _, explodes = odds.tank_fire(rules, move.levels)
        helps = (
            "to lower the tank fire's roll"
            if explodes
            else "so that the tank fire cannot explode on this roll"
        )
        reasons.append(f"dives, {helps} (B16)")
    if attack:
        reasons.append(f"makes the bombing run, with a chance of {attack.odds[0].text} to hit (B25)")
    if plan.exit:
        astray = f"leaves the map, with a chance of {percent(odds.home_from_astray(rules))} to get home (B28)"
        return [*reasons, "takes her home" if plan.exit == "home" else astray]
    if loses_the_jump(rules, state, plan.end):
        reasons.append("gives up baling out, so that those who cannot jump have a chance (B26)")
    if parts.oxygen_out(rules, condition) and mission.is_low(rules, end.level):
        reasons.append("ends low, where the crew can breathe (B5)")
    if end.level in state.cloud and mission.beyond_coast(rules, end.hex):
        reasons.append("ends in the cloud (B22)")
    passed = mission.run_targets(state, move, plan.path)
    nearer = [
        each
        for each in state.targets
        if each not in passed and distance(end.hex, each.hex) < distance(start.hex, each.hex)
    ]
    if not attack and condition.laden and nearer:
        ahead = [each for each in nearer if way_in(each.hex, 0, end.hex, end.facing, end.run)[1]]
        names = listed([f"the {each.name}" for each in ahead or nearer])
        reasons.append(f"{'lines up on' if ahead else 'closes on'} {names}")
    elif end.hex.row < start.hex.row:
        reasons.append("makes ground towards home")
    elif abs(end.facing - SOUTH) < abs(start.facing - SOUTH):
        reasons.append("brings her round to the south")
    if not mission.firing(rules, state, plan.path):
        reasons.append("draws no flak")
    return reasons or ["keeps her flying"]
