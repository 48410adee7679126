"""What every use case is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wingroot.engine.definition import AnyDefinition
from wingroot.lab.run.runs import RunSlot
from wingroot.lab.run.sliced import SlicedRun
from wingroot.service.careers import Careers
from wingroot.service.table import Club, Table
from wingroot.service.workshop import Workshop
from wingroot.settings.load import as_settings, with_changes
from wingroot.storage.aircraft import AircraftStore
from wingroot.storage.game_list import GameList
from wingroot.storage.house_rules import HouseRules
from wingroot.storage.links import LinkStore
from wingroot.storage.missions import MissionStore, Tie


class Site(NamedTuple):
    """Where the page is served."""

    origin: str
    shared: bool
    """Whether other devices can reach it."""


@dataclass(frozen=True)
class Context:
    club: Club
    changed_rules: Mapping[str, Any] = field(default_factory=dict)
    """By game: the rules for new games, where `serve` was given other than the shipped ones."""
    lab_run: RunSlot = field(default_factory=lambda: RunSlot(SlicedRun))
    fairness_run: RunSlot = field(default_factory=lambda: RunSlot(SlicedRun))

    def notify(self, game_id: str) -> None:
        """Called after each change to a game. Whatever serves the page overrides it, to tell open pages."""

    @property
    def careers(self) -> Careers:
        return Careers(self.club)

    @property
    def links(self) -> LinkStore:
        return LinkStore(self.club.store.database)

    @property
    def game_list(self) -> GameList:
        return GameList(self.club.store)

    def table(self, handle: str) -> Table:
        """By a link's secret or by the game's id. The caller has checked that only the host uses an id."""
        if link := self.links.opens(handle):
            return self.club.table(*link)
        self.links.check_not_old(handle)
        return self.club.table(handle)

    def tie(self, handle: str) -> Tie | None:
        """What ties a game to its tour, which can be read even if the game cannot."""
        link = self.links.opens(handle)
        return MissionStore(self.club.store.database).tie(link.game_id if link else handle)

    def aircraft(self, definition: AnyDefinition) -> AircraftStore:
        return AircraftStore(self.club.store.database, definition)

    def house_rules(self, definition: AnyDefinition) -> HouseRules:
        return HouseRules(self.club.store.database, definition.name)

    def workshop(self, definition: AnyDefinition) -> Workshop:
        return Workshop(self.club.store.database, definition.name, self.changed_rules.get(definition.name))

    def rules(self, definition: AnyDefinition, house_rules: int = 0) -> Any:
        """Those in force, with the workshop's designs, and the saved house rules that have this id."""
        rules = self.workshop(definition).stock().rules
        if not house_rules:
            return rules
        return with_changes(definition, as_settings(rules), self.house_rules(definition).changes(house_rules))
