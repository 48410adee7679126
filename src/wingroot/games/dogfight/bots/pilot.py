"""The pilot that searches. The veteran and the ace are this pilot, each with a style."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

import numpy as np

from wingroot.gamekit.geometry import nose
from wingroot.gamekit.ww1.types import MOST_GUNS
from wingroot.games.dogfight.analysis.odds import damage_odds
from wingroot.games.dogfight.bots import search
from wingroot.games.dogfight.bots.errands import errand
from wingroot.games.dogfight.bots.evaluation import Sky, Style
from wingroot.games.dogfight.bots.random_pilot import RandomPilot
from wingroot.games.dogfight.bots.search import BEST_SHOT
from wingroot.games.dogfight.model.actions import Action
from wingroot.games.dogfight.model.state import Aircraft, State
from wingroot.games.dogfight.rules.envelope import Floats
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.gunnery import BurstRules
from wingroot.games.dogfight.rules.handling import Handling
from wingroot.games.dogfight.rules.menu import MOST_MOVES
from wingroot.games.dogfight.rules.skill import skill_of

# Damage short of a kill is worth this much of its share of the target's structure.
WOUND = 0.7
# Beyond these a shot is as good as worthless, and a target is as tough as any.
LONGEST_SHOT, TOUGHEST = 20, 24
# The worth that a shot must have with one burst left; with more it takes less.
LAST_BURST = 0.4
NO_ERRAND = np.zeros(MOST_MOVES)


@lru_cache(maxsize=16)
def _harm(burst_rules: BurstRules, most_guns: int, toughest: int) -> Floats:
    """See `search.BEST_SHOT`. The last row, for longer shots, stays 0."""
    harm = np.zeros((most_guns + 1, BEST_SHOT + LONGEST_SHOT + 2, toughest + 1))
    damage, structure = np.ogrid[: toughest + 1, : toughest + 1]
    worth = np.where(damage >= structure, 1, WOUND * damage / np.maximum(structure, 1))
    for guns in range(1, most_guns + 1):
        for handicap in range(-BEST_SHOT, LONGEST_SHOT + 1):
            odds = damage_odds(guns, max(handicap, 0), max(-handicap, 0), toughest, burst_rules)
            harm[guns, handicap + BEST_SHOT] = (np.array(odds, dtype=float)[:, None] * worth).sum(axis=0)
    return harm


class Pilot:
    def __init__(self, game: Dogfight, style: Style) -> None:
        self.game = game
        self.style = style
        self.peaceable = style._replace(closing=0.0, tail=0.0)
        kinds = game.rules.aircraft
        self.harm = _harm(game.firing.burst_rules, MOST_GUNS, TOUGHEST)
        self.menus = np.zeros((8 * len(kinds) + 1, MOST_MOVES, 4))
        self.types = np.zeros((len(self.menus), 5))
        self.loaded = 0
        self.type_row = cache(self._load_menu)
        self.sky = lru_cache(maxsize=16)(self._sky)

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        return self._aim(view) if view.aiming else self._steer(view, options)

    def _steer(self, view: State, options: Sequence[Action]) -> int:
        mover = view.mover
        me, columns = view.aircraft[mover], self._row(view, mover)
        for enemy in view.enemies_of(mover):
            columns += self._row(view, enemy)
        if len(columns) == search.COLUMNS:
            return RandomPilot(self.game).choose(view, options, Random(0))
        fleet = np.array(columns, float).reshape(-1, search.COLUMNS)
        task = None
        if view.errand_of(me) != "nothing":
            task = errand(
                self.game,
                view,
                options,
                self.menus[self.type_row(self.game.handling(view, mover)), : len(options)],
            )
        worths, leaving = task or (NO_ERRAND, False)
        style = self.style if not task and (me.front_bursts or me.rear_bursts) else self.peaceable
        sky = self.sky(view.table.width, view.table.depth)
        return search.best_move(fleet, self.menus, self.types, self.harm, worths, leaving, sky, style)

    def _sky(self, width: float, depth: float) -> Sky:
        edges = self.game.firing.edges
        return Sky(float(width), float(depth), edges["front"], edges["rear"])

    def _load_menu(self, handling: Handling) -> int:
        """Gives the search a menu. Row 0 is left for posts, which stay where they are."""
        self.loaded += 1
        row, menu = self.loaded, self.game.menu(handling)
        self.menus[row] = np.resize(menu.ends, (MOST_MOVES, 4))
        self.types[row] = (len(menu.ends), *menu.tightest)
        return row

    def _row(self, view: State, index: int) -> tuple[float, ...]:
        aircraft, place = view.aircraft[index], view.places[index]
        front, rear = (self.game.firing.gun_count(aircraft, facing) for facing in ("front", "rear"))
        cos, sin = nose(place.heading)
        armed = index not in view.bombing
        return (
            place.x,
            place.y,
            cos,
            sin,
            0 if aircraft.post else self.type_row(self.game.handling(view, index)),
            aircraft.structure,
            skill_of(self.game.rules, aircraft),
            front if armed and aircraft.front_bursts else 0,
            rear if armed and aircraft.rear_bursts else 0,
            index not in view.order[view.moved :],
            self._worth(aircraft),
        )

    def _worth(self, aircraft: Aircraft) -> float:
        """In plain kills: downing an aircraft also denies it the points for its task."""
        if not aircraft.has_task:
            return 1.0
        points = self.game.rules.points
        task = points.bombed if aircraft.load == "bombs" else points.photograph
        return 1 + task / max(points.downed, 1) / 2

    def _aim(self, view: State) -> int:
        guns = view.aiming[0]
        me, place = view.aircraft[guns.aircraft], view.places[guns.aircraft]
        count = self.game.firing.gun_count(me, guns.facing)
        _, rows, columns = self.harm.shape
        worths = [LAST_BURST / me.bursts(guns.facing)]
        for index in guns.targets:
            target = view.aircraft[index]
            handicap = range_of(distance(place, view.places[index])) - skill_of(self.game.rules, me)
            row = min(max(handicap + BEST_SHOT, 0), rows - 1)
            worths.append(
                self.harm.item(count, row, min(target.structure, columns - 1)) * self._worth(target)
            )
        return worths.index(max(worths))
