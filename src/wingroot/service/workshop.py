"""The club's own scenarios and types of aircraft, which join the rules in force and never alter them."""

from functools import lru_cache, partial
from itertools import chain, count
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from wingroot.campaigns.registry import load_game
from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import listed, quoted
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import Settings
from wingroot.settings.entries import (
    entries,
    entry_type,
    key_for,
    titles,
    types_named,
    types_needed,
    with_types,
)
from wingroot.settings.load import as_settings, with_changes
from wingroot.settings.merge import in_words, overlay
from wingroot.storage.database import Database
from wingroot.storage.designs import DesignRow, DesignStore, Section

LONGEST_NAME = 40
NOUNS = {"aircraft": "type", "scenarios": "scenario"}
GONE = "That is no longer in the workshop. It may have been deleted."


class Design(Struct, frozen=True):
    id: int
    section: Section
    key: str
    name: str
    entry: dict[str, Any]
    """As a rules file has it. Empty if it is damaged."""
    trouble: str = ""
    """Why it is left out of the rules, if it is."""


class Stock(NamedTuple):
    rules: Any
    designs: tuple[Design, ...]


class TakenIn(NamedTuple):
    message: str
    scenario: str
    """The key of the first, if there was any."""


def _joined(definition: AnyDefinition, rules: Any, section: Section, key: str, entry: Settings) -> Any:
    """The rules with one more entry, which must be usable and have a name of its own."""
    name, taken = entry["name"], titles(definition, rules, section)
    if not names.plain(name) or not name.isprintable():
        raise BadInput("Give a name with a letter or a digit in it, on one line.").at("name")
    if names.exact(name, taken) or names.exact(key, list(taken)):
        raise BadInput(f"Another {NOUNS[section]} goes by {quoted(name)}. Choose a new name.").at("name")
    settings = as_settings(rules)
    settings[section] = settings[section] | {key: entry}
    try:
        joined = msgspec.convert(settings, definition.rules_type)
    except msgspec.ValidationError as error:
        raise BadInput(f"It does not fit the rules in force: {in_words(error)}.") from None
    if section == "scenarios":
        definition.game(joined).start(definition.setup(joined, key, ()), RandomDice(0))
    return joined


@lru_cache(maxsize=16)
def _stock(game: str, base: bytes, rows: tuple[DesignRow, ...]) -> Stock:
    definition = load_game(game)
    rules = msgspec.json.decode(base, type=definition.rules_type)
    designs = []
    for number, section, key, stored in rows:
        entry, trouble = {}, ""
        try:
            entry = as_settings(msgspec.json.decode(stored, type=entry_type(definition, section)))
            rules = _joined(definition, rules, section, key, entry)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            trouble = "It is damaged, and can only be deleted."
        except BadInput as error:
            trouble = str(error)
        designs.append(Design(number, section, key, entry.get("name", key), entry, trouble))
    return Stock(rules, tuple(designs))


class Workshop:
    def __init__(self, database: Database, game: str, base: Any = None) -> None:
        """`base` is the rules that the designs join, if not the shipped ones."""
        self.definition = load_game(game)
        self.base = base or with_changes(self.definition)
        self.store = DesignStore(database, game)

    def stock(self, without: int = 0) -> Stock:
        rows = tuple(row for row in self.store.all() if row.id != without)
        if not rows:
            return Stock(self.base, ())
        return _stock(self.definition.name, msgspec.json.encode(self.base), rows)

    def find(self, number: int) -> Design:
        for design in self.stock().designs:
            if design.id == number:
                return design
        raise BadInput(GONE)

    def _keys_and_titles(self, section: Section, without: int = 0) -> dict[str, str]:
        """Those of designs that are left out of the rules too, since they may come back."""
        stock = self.stock(without)
        own = {each.key: each.name for each in stock.designs if each.section == section}
        return own | titles(self.definition, stock.rules, section)

    def save(self, section: Section, entry: Settings, number: int = 0) -> Design:
        """Adds a design, or replaces the one that has this number."""
        kind = entry_type(self.definition, section)
        if kind is None:
            raise BadInput(
                f"The rules of the {self.definition.name} game have no place for a new {NOUNS[section]}."
            )
        entry = as_settings(msgspec.convert(overlay(kind, None, entry), kind))
        entry["name"] = " ".join(entry["name"].split())
        with self.store.database.writing():
            old = self.find(number) if number else None
            if old and old.section != section:
                raise BadInput(GONE)
            key = key_for(entry["name"], self._keys_and_titles(section, number))
            _joined(self.definition, self.stock(number).rules, section, key, entry)
            if old and key != old.key:
                for user in self._users(old):
                    self.store.put(user.id, user.section, user.key, with_types(user.entry, {old.key: key}))
            self.store.put(number, section, key, entry)
            return next(each for each in self.stock().designs if (each.section, each.key) == (section, key))

    def save_scenario(self, scenario: Settings, rules: Any, number: int = 0) -> Design:
        """It was set up under `rules`, which may be house rules with types that the club lacks."""
        with self.store.database.writing():
            known = entries(self.definition, self.stock().rules, "aircraft")
            roster = entries(self.definition, rules, "aircraft")
            keys = {
                typed: key if key in known else self._keep("aircraft", roster[key])
                for typed, key in types_needed(self.definition, rules, scenario).items()
            }
            return self.save("scenarios", with_types(scenario, keys), number)

    def take_in(self, rules: Any, added: Settings) -> TakenIn:
        """Keeps all the entries that a file adds, or none."""
        with self.store.database.writing():
            types = {key: self._keep("aircraft", entry) for key, entry in added.get("aircraft", {}).items()}
            scenarios = []
            for scenario in added.get("scenarios", {}).values():
                needed = types_needed(self.definition, rules, scenario)
                keys = {typed: types.get(key, key) for typed, key in needed.items()}
                scenarios.append(self._keep("scenarios", with_types(scenario, keys)))
            here = partial(titles, self.definition, self.stock().rules)
        called = [here("aircraft")[key] for key in types.values()] + [
            here("scenarios")[key] for key in scenarios
        ]
        message = f"The {self.definition.name} workshop now has {listed([quoted(name) for name in called])}."
        return TakenIn(message, next(iter(scenarios), ""))

    def _keep(self, section: Section, entry: Settings) -> str:
        """The same entry is kept once, and a name that is taken is numbered."""
        kept, taken = entries(self.definition, self.stock().rules, section), self._keys_and_titles(section)
        name = " ".join(entry["name"].split())
        offers = chain([name], (f"{name[: LONGEST_NAME - 6].strip()} ({number})" for number in count(2)))
        while True:
            offer = entry | {"name": next(offers)}
            key = names.exact(offer["name"], taken)
            if key is None:
                return self.save(section, offer).key
            if kept.get(key) == offer:
                return key

    def _users(self, design: Design) -> list[Design]:
        """The saved scenarios that fly a type."""
        scenarios = (each for each in self.stock().designs if each.section == "scenarios")
        return [
            each
            for each in scenarios
            if design.section == "aircraft" and design.key in types_named(each.entry)
        ]

    def delete(self, number: int) -> None:
        """Games that were begun with it keep their own copy."""
        with self.store.database.writing():
            design = self.find(number)
            if not design.trouble and (users := self._users(design)):
                where = listed([quoted(each.name) for each in users])
                raise BadInput(f"It flies in {where}. Take it out of there first.")
            self.store.delete(number)

    def as_changes(self, design: Design) -> Settings:
        """What a rules file needs in order to give the design to a club that has only the shipped rules."""
        if not design.entry:
            raise BadInput(design.trouble)
        roster = entries(self.definition, self.stock().rules, "aircraft")
        shipped = titles(self.definition, with_changes(self.definition), "aircraft")
        types = {
            key: roster[key] for key in types_named(design.entry) if key in roster and key not in shipped
        }
        return ({"aircraft": types} if types else {}) | {design.section: {design.key: design.entry}}
