"""A game's settings described for a form, from the types and `about` notes of its settings struct."""

from collections import defaultdict
from functools import reduce
from typing import Any, Literal

from msgspec import Struct, inspect, structs

from wingroot.common.fields import bare
from wingroot.engine.definition import AnyDefinition, GameDefinition, Rules
from wingroot.engine.game import Settings
from wingroot.settings.entries import entry_type
from wingroot.settings.load import as_settings, shipped_file, with_changes
from wingroot.settings.rulebook import PLACEHOLDER, Clause, rulebook, switches
from wingroot.settings.schema import Key, as_title, root_key
from wingroot.settings.types import Label

KeyPath = tuple[str, ...]
FACES = {6: range(1, 7), 11: range(2, 13)}


class Note(Struct, frozen=True):
    label: Label | None = None
    text: str = ""


OWN_NOTE = Note("house", "set by your own rules")


class Setting(Struct, frozen=True):
    keys: KeyPath
    label: str
    note: Note
    rules: list[str]
    kind: Literal["switch", "number", "choice", "text"]
    """Of the value or, for a list, of each item."""
    choices: list[str] = []
    shape: Literal["one", "row", "list"] = "one"
    """A row has a cell under each of `heads`. A list may be of any length."""
    heads: list[str] = []
    ticked: bool = True
    """The value for which a switch's sentence is true."""


class Line(Struct, frozen=True):
    label: str
    note: Note
    settings: list[Setting]


class Section(Struct, frozen=True):
    """Either `settings` one under another, or a table of `lines` under `heads`."""

    title: str
    note: Note
    rules: list[str]
    settings: list[Setting] = []
    heads: list[str] = []
    lines: list[Line] = []


class EntryField(Struct, frozen=True):
    key: str
    label: str
    note: str
    kind: Literal["text", "number", "number or word"]
    default: str | None
    """What a blank stands for. None if it must be given."""


class EntryForm(Struct, frozen=True):
    """For one entry of a table, such as a type of aircraft."""

    note: str
    fields: list[EntryField]


def entry_form(definition: AnyDefinition, section: str) -> EntryForm:
    table = next(key for key in root_key(definition.rules_type).children if key.name == section)
    kinds: dict[type, Any] = {inspect.StrType: "text", inspect.UnionType: "number or word"}
    defaults = (
        None if each.required else str(each.default)
        for each in structs.fields(entry_type(definition, section))
    )
    fields = [
        EntryField(key.name, key.title, key.description, kinds.get(type(key.shape), "number"), default)
        for key, default in zip(table.children, defaults, strict=True)
    ]
    return EntryForm(_note(table).text, fields)


def rules_form(definition: GameDefinition[Rules, Any, Any, Any, Any], rules: Rules) -> list[Section]:
    return _FormBuilder(definition, as_settings(rules)).form(root_key(definition.rules_type))


def _at(settings: Any, keys: KeyPath) -> Any:
    return reduce(lambda within, key: (within or {}).get(key), keys, settings)


def _note(key: Key) -> Note:
    """A description may name other keys, which the form shows without underscores."""
    return Note(key.label, key.description.replace("_", " "))


def _kind(shape: inspect.Type) -> tuple[Any, list[str]]:
    if isinstance(shape, inspect.LiteralType):
        return "choice", [str(each) for each in shape.values]
    kinds: dict[type, str] = {
        inspect.BoolType: "switch",
        inspect.IntType: "number",
        inspect.FloatType: "number",
    }
    return kinds.get(type(shape), "text"), []


class _FormBuilder:
    def __init__(self, definition: AnyDefinition, in_force: Settings) -> None:
        self.in_force, self.shipped = in_force, as_settings(with_changes(definition))
        self.sentences = {each.key: (each.other, not each.usual) for each in switches(definition)}
        self.notes = {each.key: Note(each.label) for each in switches(definition)}
        self.ids: dict[str, list[str]] = defaultdict(list)
        for rule in shipped_file(definition)["rule"]:
            for key in (*PLACEHOLDER.findall(rule["text"]), *rule.get("keys", ()), rule.get("switch")):
                self.ids[key].append(rule["id"])
            if "when" in rule:
                self.ids[rule["when"]].append(rule["id"])
        self.definition = definition

    def _cited(self, keys: KeyPath, key: Key) -> list[str]:
        return list(key.rules) or self.ids[".".join(keys)][:1]

    def _sentence(self, keys: KeyPath) -> tuple[str, bool]:
        """What a switch does: its rule's other reading, or the rule that it brings into force."""
        if (known := self.sentences.get(".".join(keys))) is not None:
            return known
        off, on = (self._rulebook_with(keys, value) for value in (False, True))
        added = [each.text for each in on if each not in off]
        return " ".join(added) or as_title(keys[-1]), True

    def _rulebook_with(self, keys: KeyPath, value: Any) -> list[Clause]:
        for key in reversed(keys):
            value = {key: value}
        return rulebook(self.definition, with_changes(self.definition, value))

    def _setting(self, table: KeyPath, key: Key) -> Setting:
        keys, shape = (*table, key.name), key.shape
        cited = self._cited(keys, key)
        if isinstance(shape, inspect.BoolType):
            sentence, ticked = self._sentence(keys)
            note = self.notes.get(".".join(keys), Note())
            return Setting(keys, sentence, note, cited, "switch", ticked=ticked)
        note = _note(key) if _at(self.in_force, keys) == _at(self.shipped, keys) else OWN_NOTE
        if not isinstance(shape, inspect.VarTupleType):
            return Setting(keys, key.title, note, cited, *_kind(shape))
        kind, choices = _kind(bare(shape.item_type))
        length = shape.min_length
        if length is None or length != shape.max_length:
            return Setting(keys, key.title, note, cited, kind, choices, "list")
        heads = [str(face) for face in FACES.get(length, range(1, length + 1))]
        return Setting(keys, key.title, note, cited, kind, choices, "row", heads)

    def form(self, root: Key) -> list[Section]:
        settings, tables = self._contents((), root, ())
        readings = [each for each in settings if each.kind == "switch"]
        rest = [each for each in settings if each.kind != "switch"]
        top = [
            Section("Optional rules", Note(), [], readings),
            Section("The game", Note(), [], rest),
        ]
        return [each for each in top if each.settings] + tables

    def _contents(
        self, keys: KeyPath, table: Key, titles: tuple[str, ...]
    ) -> tuple[list[Setting], list[Section]]:
        """A table's own settings, and the sections of the tables inside it."""
        settings, sections = [], []
        for key in table.children:
            if isinstance(key.shape, inspect.StructType):
                sections += self._table((*keys, key.name), key, (*titles, key.title))
            elif isinstance(key.shape, inspect.DictType):
                sections += self._entries((*keys, key.name), key)
            else:
                settings.append(self._setting(keys, key))
        return settings, sections

    def _table(self, keys: KeyPath, table: Key, titles: tuple[str, ...]) -> list[Section]:
        settings, inner = self._contents(keys, table, titles)
        heading = ": ".join([titles[0], *map(str.lower, titles[1:])]), _note(table), self._cited(keys, table)
        if not table.columns:
            return [Section(*heading, settings), *inner]
        lines = [Line(each.label, each.note, [each]) for each in settings]
        return [Section(*heading, heads=[as_title(each) for each in table.columns], lines=lines), *inner]

    def _entries(self, keys: KeyPath, table: Key) -> list[Section]:
        """Named entries make a grid. Those that hold lists, as scenarios do, belong to the set-up page."""
        if any(isinstance(key.shape, inspect.VarTupleType) for key in table.children):
            return []
        columns = [key for key in table.children if not isinstance(key.shape, inspect.StrType)]
        lines = [
            Line(
                entry.get("name", name),
                Note() if entry == _at(self.shipped, (*keys, name)) else Note("house"),
                [self._setting((*keys, name), key) for key in columns],
            )
            for name, entry in _at(self.in_force, keys).items()
        ]
        heads = [key.title for key in columns]
        return [Section(table.title, _note(table), self._cited(keys, table), heads=heads, lines=lines)]
