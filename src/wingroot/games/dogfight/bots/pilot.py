"""The pilot that searches. The veteran and the ace are this pilot, each with a style."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np
from msgspec.structs import replace

from wingroot.gamekit.geometry import nose
from wingroot.gamekit.ww1.types import MOST_GUNS
from wingroot.games.dogfight.bots import errands, harm, search, stakes
from wingroot.games.dogfight.bots.evaluation import Sky, Style
from wingroot.games.dogfight.bots.room import edge_margin, worst_handling
from wingroot.games.dogfight.model.actions import Action
from wingroot.games.dogfight.model.setup import Edge
from wingroot.games.dogfight.model.state import Aircraft, Critical, Facing, State
from wingroot.games.dogfight.rules.breaking_off import may_break_off
from wingroot.games.dogfight.rules.envelope import Floats
from wingroot.games.dogfight.rules.firing import distance, is_head_on
from wingroot.games.dogfight.rules.game import LEAVING_MOVES, STAYING_MOVES, Dogfight
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.handling import Handling, handling_of
from wingroot.games.dogfight.rules.menu import MOST_MOVES
from wingroot.games.dogfight.rules.skill import skill_of

NO_ERRAND = np.zeros(MOST_MOVES)
# Each type has a menu for each state of its engine and its controls, tailed or not.
MENUS_A_TYPE = 8
# The row of a post's menu, whose one move is to stay where it is.
STILL = 0
# The inches of sky that a pilot on his way home sees beyond each edge that he may leave by.
OPEN_SKY = 200.0


class Pilot:
    def __init__(self, game: Dogfight, style: Style) -> None:
        self.game = game
        self.style = style
        self.peaceable = style._replace(closing=0.0, tail=0.0)
        self.leaving = self.peaceable._replace(shortlist=0)
        # The search's tables are filled as they are wanted, since most are never needed.
        self.harm = np.zeros((MOST_GUNS + 1, *harm.SHAPE))
        self.menus = np.zeros((1 + MENUS_A_TYPE * len(game.rules.aircraft), MOST_MOVES, 4))
        self.types = np.zeros((len(self.menus), search.TIGHTEST + 4))
        self.menus[STILL, 0], self.types[STILL, search.MENU_SIZE] = (0, 0, 1, 0), 1
        self.rows: dict[Handling, int] = {}
        self.menu_rows = cache(self._menu_rows)
        self.load_harm = cache(self._load_harm)

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        if view.aiming:
            return self._aim(view)
        if may_break_off(view, view.mover) and self.wants_out(view):
            return self.get_out(view, options)
        return self.steer(view, options, errands.ways_home(self.game, view))

    def wants_out(self, view: State) -> bool:
        """Asked only of a pilot who may break off."""
        return stakes.reason_to_break_off(self.game.rules, view) is not None

    def get_out(self, view: State, options: Sequence[Action]) -> int:
        """Breaks off with the move that is likeliest to get him away, and safest if it does not."""
        assert view.table.lines is not None
        errand = errands.away(self.game, view, view.table.lines)
        home = view.table.edges[view.aircraft[view.mover].side]
        silent = replace(view, breaking_off=(*view.breaking_off, view.mover))
        return min(len(errand), STAYING_MOVES) + self._search(
            silent, self.leaving, errand[:LEAVING_MOVES], [home]
        )

    def steer(self, view: State, options: Sequence[Action], exits: Sequence[Edge]) -> int:
        """Makes for the nearest of `exits` or, with none, gets on with the work."""
        game, me = self.game, view.aircraft[view.mover]
        style, errand = self.style if me.front_bursts or me.rear_bursts else self.peaceable, NO_ERRAND
        if exits:
            style, errand = self.leaving, errands.homeward(game, view, exits)
        elif view.has_work(me):
            style, errand = self.peaceable, errands.to_target(game, view, options)
        if may_break_off(view, view.mover):
            errand = errand[:STAYING_MOVES]
        return self._search(view, style, errand, exits)

    def _search(self, view: State, style: Style, errand: Floats, exits: Sequence[Edge]) -> int:
        """The best of as many of the menu's moves as `errand` has values for."""
        mover = view.mover
        columns = self._row(view, mover)
        for enemy in view.enemies_of(mover):
            columns += self._row(view, enemy)
        fleet = np.array(columns, float).reshape(-1, search.COLUMNS)
        fleet[0, search.WORTH] *= stakes.caution(self.game.rules, view, view.aircraft[mover].side)
        if exits:
            fleet[:, search.X] += OPEN_SKY * ("west" in exits)
            fleet[:, search.Y] += OPEN_SKY * ("north" in exits)
        lasting = self._lasting(view)
        if not lasting:
            style = style._replace(shortlist=0)
        sky = self._sky(view, exits)
        return search.best_move(fleet, self.menus, self.types, self.harm, errand, lasting, sky, style)

    def _lasting(self, view: State) -> float:
        """In the last round only a kill counts."""
        return float(stakes.rounds_to_come(self.game.rules, view) > 0)

    def _sky(self, view: State, exits: Sequence[Edge]) -> Sky:
        arcs, chase = self.game.firing.edges, self.game.rules.tailchase
        width = view.table.width + OPEN_SKY * (("west" in exits) + ("east" in exits))
        depth = view.table.depth + OPEN_SKY * (("north" in exits) + ("south" in exits))
        tail_range = chase.tail_range if chase.tailing else 0
        return Sky(width, depth, arcs["front"], arcs["rear"], edge_margin(self.game.rules), tail_range)

    def _menu_rows(self, type_key: str, criticals: tuple[Critical, ...]) -> tuple[int, int, int]:
        """Where the search finds an aircraft's moves: when free, when tailed, and at its worst."""
        rules = self.game.rules
        return (
            self._load_menu(handling_of(rules, type_key, criticals)),
            self._load_menu(handling_of(rules, type_key, criticals, rules.tailchase.tailing)),
            self._load_menu(worst_handling(rules, type_key, criticals)),
        )

    def _load_menu(self, handling: Handling) -> int:
        menu = self.game.menu(handling)
        row = self.rows.setdefault(handling, len(self.rows) + 1)
        self.menus[row, : len(menu.ends)] = menu.ends
        self.types[row] = (len(menu.ends), menu.room, *menu.tightest)
        return row

    def _load_harm(self, guns: int) -> None:
        chase = self.game.rules.tailchase
        critical = chase.critical_damage if chase.critical_hits else None
        self.harm[guns] = harm.harm_table(guns, self.game.firing.burst_rules, critical)

    def _guns(self, aircraft: Aircraft, facing: Facing) -> int:
        """How many can still fire."""
        if not aircraft.bursts(facing):
            return 0
        guns = self.game.firing.gun_count(aircraft, facing)
        self.load_harm(guns)
        return guns

    def _row(self, view: State, index: int) -> tuple[float, ...]:
        aircraft, place, rules = view.aircraft[index], view.places[index], self.game.rules
        free, tailed, worst = (
            (STILL,) * 3 if aircraft.post else self.menu_rows(aircraft.type, aircraft.criticals)
        )
        armed = index not in view.silent
        return (
            place.x,
            place.y,
            *nose(place.heading),
            aircraft.structure,
            skill_of(rules, aircraft),
            armed * self._guns(aircraft, "front"),
            armed * self._guns(aircraft, "rear"),
            index not in view.order[view.moved :],
            stakes.kill_worth(rules, view, aircraft),
            aircraft.post is not None,
            tailed if view.is_tailed(index) else free,
            free,
            tailed,
            worst,
        )

    def _aim(self, view: State) -> int:
        guns, rules = view.aiming[0], self.game.rules
        me, place = view.aircraft[guns.aircraft], view.places[guns.aircraft]
        count, lasting = self._guns(me, guns.facing), self._lasting(view)
        worths = [stakes.burst_price(rules, view, me, me.bursts(guns.facing))]
        for index in guns.targets:
            target = view.aircraft[index]
            handicap = range_of(distance(place, view.places[index])) - skill_of(rules, me)
            head_on = int(is_head_on(guns.facing, self.game.firing.aspect(view, guns.aircraft, index)))
            post = target.post is not None
            shot = harm.shot_worth(self.harm, count, head_on, handicap, target.structure, post, lasting)
            worths.append(shot * stakes.kill_worth(rules, view, target))
        return worths.index(max(worths))
