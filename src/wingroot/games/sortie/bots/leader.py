"""What each of the ace's aircraft is to do: when to fight, whom to go for, and where to meet it."""

from collections.abc import Sequence
from math import hypot
from random import Random
from typing import Literal

from wingroot.gamekit.geometry import advance, nose
from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.bots.evaluation import Aim
from wingroot.games.sortie.bots.tactics import DOCTRINE, Tactics
from wingroot.games.sortie.bots.veteran import Veteran
from wingroot.games.sortie.model.actions import Action, FlyOn, Land, TakeOff
from wingroot.games.sortie.model.state import DEFENDERS, UNDER_WAY, State
from wingroot.games.sortie.rules import flying, guns
from wingroot.games.sortie.rules.card import EXTREME, LOW, NOE, PHASES, card_of

Task = Literal["strike", "fight", "home"]
# Inches a phase. A faster raider is met no further out, since a jet that is passed never catches up.
FASTEST_GUARDED = 72
# Degrees by which a take-off heading is left to chance, so that no one opening beats the ace every time.
WANDER = 20
# The most that a raider's timing counts: phases from a defender and from the depot, and a defender's fuel.
CLEAR, FAR, PLENTY = 4, 6, 6


class Leader(Veteran):
    doctrine = DOCTRINE

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        at = super().choose(view, options, chance)
        if not isinstance(straight := options[at], TakeOff):
            return at
        # A flight fans out: the second goes to one side, the third to the other.
        rank = sum(each.side == view.aircraft[view.actor].side for each in view.aircraft[: view.actor])
        wanted = straight.heading + self._tactics(view).fan * (0, 1, -1, 0)[rank]
        wanted += chance.uniform(-WANDER, WANDER)
        offs = {
            at: abs((each.heading - wanted + 180) % 360 - 180)
            for at, each in enumerate(options)
            if isinstance(each, TakeOff)
        }
        return min(offs, key=lambda at: round(offs[at], 6))

    def _declare(self, view: State, options: Sequence[Action]) -> Action:
        """It does not land under an enemy's guns while it has the fuel to wait (S9)."""
        others = [each for each in options if each != Land()]
        if self._enemy_within(view, self._tactics(view).landing_room):
            for speed in others:
                if isinstance(speed, FlyOn) and foresight.can_fly_on(self.rules, view, speed.attack):
                    return super()._declare(view, others)
        return super()._declare(view, options)

    def _enemy_within(self, view: State, phases: float) -> bool:
        here = view.places[view.actor]
        return any(
            view.aircraft[at].status == "flying" and self.phases_from(view, at, here.x, here.y) <= phases
            for at in view.enemies_of(view.actor)
        )

    def _tactics(self, view: State) -> Tactics:
        me = view.aircraft[view.actor]
        if me.raids:
            return self.doctrine.raiding
        slower = me.kind.max_mph < view.aircraft[0].kind.max_mph
        return self.doctrine.guarding if slower else self.doctrine.hunting

    def _flight(self, view: State) -> list[int]:
        """The actor and its friends, while they are in the air."""
        side = view.aircraft[view.actor].side
        return [at for at, each in enumerate(view.aircraft) if each.side == side and each.status in UNDER_WAY]

    def task(self, view: State) -> Task:
        me, enemies = view.actor, view.enemies_of(view.actor)
        strikers = self._strikers(view)
        if me in strikers and self._goes_for_the_depot(view, strikers):
            return "strike"
        if not enemies:
            return "home"
        tactics = self._tactics(view)
        will = (
            tactics.nerve
            - bool(view.aircraft[me].hits)
            + tactics.duty * bool(strikers)
            + tactics.greed * any(view.aircraft[at].hits for at in enemies)
            + tactics.numbers * (len(self._flight(view)) - len(enemies))
        )
        return "fight" if will > 0 or me in strikers else "home"

    def has_work(self, view: State) -> bool:
        return self.task(view) != "home"

    def _strikers(self, view: State) -> list[int]:
        return [
            at
            for at, each in enumerate(view.aircraft)
            if each.status in ("taking off", "flying") and guns.has_depot_to_attack(self.rules, view, at)
        ]

    def _threats(self, view: State) -> list[int]:
        """The strikers that are low enough to attack the depot."""
        return [at for at in self._strikers(view) if guns.low_enough_to_strafe(view.places[at].level)]

    def _goes_for_the_depot(self, view: State, strikers: Sequence[int]) -> bool:
        if self._outlasts(view):
            return self._spare_turns(view, view.actor) < self._turns_kept(view)
        # The last of several escorts the others.
        escorts = view.actor in strikers[1:][-1:] and self._menaced(view)
        return not escorts and not self._turns_to_fight(view)

    def _outlasts(self, view: State) -> bool:
        """Whether the actor, a raider, has defenders about, and set out with the fuel to see them down."""
        if not view.enemies_of(view.actor):
            return False
        me = view.aircraft[view.actor]
        there_and_back = 2 * view.depots[DEFENDERS].x / card_of(self.rules.card, me.kind).attack_per_turn
        return me.loaded - there_and_back > max(each.loaded for each in view.aircraft if not each.raids)

    def _turns_kept(self, view: State) -> float:
        """The spare fuel at which a raider that can outlast the defenders leaves the fight for the depot."""
        timing, here, enemies = self.doctrine.timing, view.places[view.actor], view.enemies_of(view.actor)
        fliers = [at for at in enemies if view.aircraft[at].status != "landing"]
        nearest = min((self.phases_from(view, at, here.x, here.y) for at in fliers), default=CLEAR)
        return (
            timing.reserve
            + timing.clear * min(CLEAR, nearest)
            + timing.far * min(FAR, self.phases_from(view, view.actor, view.depots[DEFENDERS].x, 0))
            - timing.their_fuel * min(PLENTY, max(view.aircraft[at].fuel for at in enemies))
            - timing.high * (here.level - LOW)
        )

    def _turns_to_fight(self, view: State) -> bool:
        """A raider that has fuel to spare deals first with a defender that is close."""
        spare = self._spare_turns(view, view.actor)
        return spare > self.doctrine.reserve and self._enemy_within(view, self.doctrine.challenge)

    def _spare_turns(self, view: State, index: int) -> float:
        """A raider's fuel, less a straight flight to the depot and home."""
        aircraft, depot, here = view.aircraft[index], view.depots[DEFENDERS].x, view.places[index]
        phases = (hypot(depot - here.x, here.y) + depot) / flying.phase_move(self.rules, aircraft)
        return aircraft.fuel - phases / PHASES

    def _menaced(self, view: State) -> bool:
        """A jet changes level too seldom to escort well.

        So a faster pair trust to their speed, and others heed only defenders that bar the way.
        """
        depot, me = view.depots[DEFENDERS].x, view.actor
        within = self.doctrine.menace
        if any(view.aircraft[at].kind.klass == "rocket" for at in view.enemies_of(me)):
            within = self.doctrine.rocket_menace
        if flying.changes_once_a_turn(self.rules, view.aircraft[me]):
            if len(self._strikers(view)) <= 2 and self._outpaces(view, me):
                return False
            within = min(self.doctrine.barring, self.phases_from(view, me, depot, 0))
        return any(
            view.aircraft[at].status != "landing" and self.phases_from(view, at, depot, 0) < within
            for at in view.enemies_of(me)
        )

    def _outpaces(self, view: State, index: int) -> bool:
        speeds = (flying.phase_move(self.rules, view.aircraft[at]) for at in view.enemies_of(index))
        return flying.phase_move(self.rules, view.aircraft[index]) > max(speeds, default=0)

    def _depot_hit(self) -> float:
        points = self.rules.points
        return points.depot_hit + points.depot_spared + points.depot_destroyed / self.rules.guns.depot_hits

    def _worth(self, view: State, index: int) -> float:
        """Of a hit on an aircraft. A kill also silences its guns, and a first hit is half way to that."""
        rules, points, aircraft = self.rules, self.rules.points, view.aircraft[index]
        last = aircraft.hits + 1 >= rules.guns.aircraft_hits
        worth = points.lost - points.damaged / 2 if last else (points.lost + points.damaged / 2) / 2
        strikers = self._strikers(view)
        if index in strikers and (last or aircraft.hits + 1 >= rules.guns.turned_back):
            left = rules.guns.depot_hits - view.depots[DEFENDERS].hits
            worth += self._tactics(view).at_stake * left * self._depot_hit() / len(strikers)
        return worth

    def may_go_straight_home(self, view: State) -> bool:
        return not self.has_work(view) and not self._enemy_within(view, 2)

    def aim(self, view: State) -> Aim:
        side, task = view.aircraft[view.actor].side, self.task(view)
        second = 0.5 if view.phase == PHASES else 1.0 if view.first != side else 0.0
        if task == "fight":
            x, y, level = self._meeting(view, self._quarry(view))
            return Aim(x, y, level, level, second)
        if task == "strike":
            return Aim(view.depots[DEFENDERS].x, 0, NOE, LOW, second)
        return Aim(view.depots[side].x, 0, NOE, EXTREME, second)

    def _quarry(self, view: State) -> int:
        """Each of the flight picks in turn, and an enemy that is already marked is less attractive."""
        tactics, strikers, threats = self._tactics(view), self._strikers(view), self._threats(view)
        appeal = {
            at: (self._worth(view, at) + 0.01) * (tactics.focus if at in threats else 1)
            for at in view.enemies_of(view.actor)
        }

        def pick(hunter: int) -> int:
            def effort(enemy: int) -> float:
                there = view.places[enemy]
                levels = abs(there.level - view.places[hunter].level)
                return (2 + self.phases_from(view, hunter, there.x, there.y) + levels / 2) / appeal[enemy]

            return min(appeal, key=lambda enemy: round(effort(enemy), 6))

        for friend in self._flight(view):
            if friend < view.actor and friend not in strikers:
                appeal[pick(friend)] /= 1 + tactics.sharing
        return pick(view.actor)

    def _meeting(self, view: State, quarry: int) -> tuple[float, float, float]:
        """Where to meet it: ahead of it and above, but not so far off that the depot is left open."""
        tactics, there, here = self._tactics(view), view.places[quarry], view.places[view.actor]
        speed, level = flying.phase_move(self.rules, view.aircraft[quarry]), min(EXTREME, there.level + 1)
        lead = tactics.lead * min(speed, hypot(there.x - here.x, there.y - here.y))
        x, y = advance(there.x, there.y, *nose(there.heading), lead, 0)
        threats = self._threats(view)
        if view.aircraft[view.actor].raids or not threats:
            return x, y, level
        phases = tactics.guard if quarry in threats else tactics.leash
        depot = view.depots[DEFENDERS].x
        share = min(1, phases * min(speed, FASTEST_GUARDED) / (hypot(x - depot, y) or 1))
        return depot + (x - depot) * share, y * share, min(level, tactics.ceiling)
