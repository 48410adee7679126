"""What the score and the round limit mean to a pilot: what is worth shooting at, and when to go home."""

from typing import Literal

from msgspec.structs import replace

from wingroot.common.words import ORDINALS
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft, Fate, State, Target
from wingroot.games.dogfight.rules import scoring
from wingroot.games.dogfight.rules.breaking_off import is_scout
from wingroot.games.dogfight.rules.firing import distance

# In plain kills: silencing a post's gun, and the least that any target is worth.
POST_GUN, LEAST_WORTH = 0.15, 0.02
# With this many rounds to come or fewer, a side that leads takes care, and one that trails takes risks.
LAST_ROUNDS, CARE = 2, 2.0
# The worth that a shot must have with one burst left for each enemy; with more it takes less.
LAST_BURST = 0.4
# A pilot who could win by leaving stays while he has over this share of his structure, and a burst an enemy.
FIT = 0.35
# In plain kills, where there is a task: whatever it hangs on, and a two-seater that has done its work.
PRIZE, SPENT = 2.0, 0.4
# A pilot with no more than this share of his structure breaks off when an enemy is within so many inches.
HURT, MENACE = 0.5, 12


def rounds_to_come(rules: Rules, view: State) -> int:
    return scoring.round_limit(rules, view.table) - view.round


def kill_worth(rules: Rules, view: State, aircraft: Aircraft) -> float:
    """In plain kills, of which half is the points, and half is having one enemy fewer."""
    if view.table.task:
        return _worth_to_task(view, aircraft)
    plain = max(rules.points.downed, 1)
    points = scoring.worth_of(rules, aircraft)
    if aircraft.post:
        # Its points count twice: one side gains them, and the other no longer will.
        guns = aircraft.post.guns if aircraft.front_bursts else 0
        return max(LEAST_WORTH, points / plain + POST_GUN * guns)
    if aircraft.load == "photograph" and aircraft.task_worth is not None:
        points += aircraft.task_worth
    elif view.has_work(aircraft):
        points += max(task_points(rules, aircraft, target) for target in open_targets(view, aircraft))
    return (points + plain) / plain / 2


def _worth_to_task(view: State, aircraft: Aircraft) -> float:
    """Points count for nothing (D36)."""
    if aircraft.post:
        return PRIZE if aircraft.post.kind == "balloon" else max(LEAST_WORTH, POST_GUN * aircraft.post.guns)
    return 1.0 if is_scout(aircraft) else PRIZE if view.has_work(aircraft) else SPENT


def open_targets(view: State, aircraft: Aircraft) -> list[Target]:
    return [each for each in view.targets if aircraft.load != "bombs" or not each.bombed]


def task_points(rules: Rules, aircraft: Aircraft, target: Target) -> int:
    usual = rules.points.bombed if aircraft.load == "bombs" else rules.points.photograph
    return usual if target.worth is None else target.worth


def caution(rules: Rules, view: State, side: int) -> float:
    """How much harm taken weighs against harm done."""
    if view.table.task or rounds_to_come(rules, view) > LAST_ROUNDS:
        return 1.0
    points = scoring.points_of(rules, replace(view, ending="round limit"))
    lead = points.pop(side) - max(points)
    return CARE if lead > 0 else 1 / CARE if lead < 0 else 1.0


def burst_price(rules: Rules, view: State, firer: Aircraft, bursts: int) -> float:
    """What a shot must be worth. Bursts that outnumber the rounds to come cost nothing."""
    if bursts > rounds_to_come(rules, view):
        return 0.0
    sides = [each.side for each in view.aircraft if not each.post and scoring.keeps_its_side_in(each)]
    friends = sides.count(firer.side)
    return LAST_BURST * max(1.0, (len(sides) - friends) / max(friends, 1)) / bursts


def goes_home_ahead(rules: Rules, view: State) -> bool:
    """Whether the mover, in no state to fight on, would win by leaving and throw that away by crashing."""
    if view.table.task or view.table.lines:
        return False
    me = view.aircraft[view.mover]
    others = [each for each in view.aircraft if each is not me and scoring.keeps_its_side_in(each)]
    fit = me.structure > FIT * rules.aircraft[me.type].structure
    if fit and me.front_bursts + me.rear_bursts >= len(others):
        return False
    return _ends_in_a_win(rules, view, "withdrawn") and not _ends_in_a_win(rules, view, "stalled")


def reason_to_break_off(rules: Rules, view: State) -> Literal["unarmed", "hurt"] | None:
    """Why a sensible mover would break off now, if he would."""
    me, here = view.aircraft[view.mover], view.places[view.mover]
    if not (me.front_bursts or me.rear_bursts):
        return "unarmed"
    if me.structure <= HURT * rules.aircraft[me.type].structure:
        for later in view.order[view.moved + 1 :]:
            other = view.aircraft[later]
            if other.side != me.side and is_scout(other) and distance(here, view.places[later]) <= MENACE:
                return "hurt"
    return None


def _ends_in_a_win(rules: Rules, view: State, fate: Fate) -> bool:
    fleet = list(view.aircraft)
    me = fleet[view.mover] = replace(fleet[view.mover], fate=fate)
    if not scoring.sky_is_clear(fleet):
        return False
    points = scoring.points_of(rules, replace(view, aircraft=tuple(fleet), ending="sky clear"))
    return scoring.outcome_of(points).name == ORDINALS[me.side]
