"""A game's settings described for a form: shapes from its rules struct, words from its rules file."""

import re
from collections import defaultdict
from functools import reduce
from typing import Any, Literal

from msgspec import Struct, inspect

from wingroot.engine.definition import GameDefinition, Rules
from wingroot.engine.game import Settings
from wingroot.settings.load import as_settings, shipped_file, with_changes
from wingroot.settings.rulebook import PLACEHOLDER, rulebook, switches

LinkStore = tuple[str, ...]
LINE = re.compile(r"(?:\[(?P<table>[\w.-]+)\]|(?P<key>\w+) = [^#]*)?\s*(?:# (?P<comment>.*))?")
RULE_ID = re.compile(r"\b[A-Z]\d+\b")
LEADING_IDS = re.compile(r"^(?:[A-Z]\d+\b[,:.]? *)+")
COLUMNS = re.compile(r"columns are (.+?)\.")
ONWARDS = re.compile(r"from here on is a (\w+)")
OWN = "house: set by your own rules"
FACES = {6: range(1, 7), 11: range(2, 13)}


class Setting(Struct, frozen=True):
    keys: LinkStore
    label: str
    note: str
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
    note: str
    settings: list[Setting]


class Section(Struct, frozen=True):
    """Either `settings` one under another, or a table of `lines` under `heads`."""

    title: str
    note: str
    rules: list[str]
    settings: list[Setting] = []
    heads: list[str] = []
    lines: list[Line] = []


def rules_form(definition: GameDefinition[Rules], rules: Rules) -> list[Section]:
    shape = inspect.type_info(definition.rules_type)
    assert isinstance(shape, inspect.StructType)
    return _Describer(definition, as_settings(rules)).sections((), shape, as_settings(rules))


def _comments(definition: GameDefinition[Any]) -> dict[LinkStore, str]:
    """A key has the comment on its line. A table also has those just above it."""
    found: dict[LinkStore, str] = {}
    for path in (definition.rules_file, *definition.shared_rules):
        table: LinkStore = ()
        above: list[str] = []
        onwards = ""
        for text in path.read_text(encoding="utf-8").partition("\n[[rule]]")[0].splitlines():
            line = LINE.fullmatch(text)
            comment = (line and line["comment"]) or ""
            if line and line["table"]:
                table = tuple(line["table"].split("."))
                if label := ONWARDS.search(" ".join(above)):
                    onwards, above = label[1], []
                found[table] = " ".join([*above, comment]).strip()
                if onwards:
                    found[table] = re.sub(
                        rf"^({RULE_ID.pattern}:? ?)?", rf"\1 {onwards}: ", found[table]
                    ).strip(" :")
                found.setdefault(table[:1], found[table])
            elif line and line["key"]:
                found[*table, line["key"]] = comment
            above = [*above, comment] if text.startswith("#") else []
    return found


def _at(settings: Any, keys: LinkStore) -> Any:
    return reduce(lambda within, key: (within or {}).get(key), keys, settings)


def _words(*keys: str) -> str:
    return ": ".join(keys).replace("_", " ").capitalize()


def _kind(shape: inspect.Type) -> tuple[Any, list[str]]:
    if isinstance(shape, inspect.LiteralType):
        return "choice", [str(each) for each in shape.values]
    kinds: dict[type, str] = {
        inspect.BoolType: "switch",
        inspect.IntType: "number",
        inspect.FloatType: "number",
    }
    return kinds.get(type(shape), "text"), []


class _Describer:
    def __init__(self, definition: GameDefinition[Any], in_force: Settings) -> None:
        self.in_force, self.shipped = in_force, as_settings(with_changes(definition))
        self.comments = _comments(definition)
        self.sentences = {each.key: (each.other, not each.usual) for each in switches(definition)}
        self.ids: dict[str, list[str]] = defaultdict(list)
        for rule in shipped_file(definition)["rule"]:
            for key in (*PLACEHOLDER.findall(rule["text"]), *rule.get("keys", ()), rule.get("switch")):
                self.ids[key].append(rule["id"])
            if "when" in rule:
                self.ids[rule["when"]].append(rule["id"])
        self.definition = definition

    def _cited(self, keys: LinkStore) -> list[str]:
        cited = RULE_ID.findall(self.comments.get(keys, "")) or self.ids[".".join(keys)][:1]
        return list(dict.fromkeys(cited))

    def _note(self, keys: LinkStore) -> str:
        note = LEADING_IDS.sub("", self.comments.get(keys, ""))
        return re.sub(r"`(\w+)`", lambda key: _words(key[1]), note).replace("_", " ")

    def _sentence(self, keys: LinkStore) -> tuple[str, bool]:
        """What a switch does: its rule's other reading, or the rule that it brings into force."""
        if (known := self.sentences.get(".".join(keys))) is not None:
            return known
        change: Any = True
        for key in reversed(keys):
            change = {key: change}
        usual = rulebook(self.definition, with_changes(self.definition))
        added = [
            each.text
            for each in rulebook(self.definition, with_changes(self.definition, change))
            if each not in usual
        ]
        return " ".join(added) or _words(keys[-1]), True

    def setting(self, keys: LinkStore, shape: inspect.Type) -> Setting:
        label, note, cited = _words(keys[-1]), self._note(keys), self._cited(keys)
        if isinstance(shape, inspect.BoolType):
            sentence, ticked = self._sentence(keys)
            return Setting(keys, sentence, "", cited, "switch", ticked=ticked)
        if _at(self.in_force, keys) != _at(self.shipped, keys):
            note = OWN
        if not isinstance(shape, inspect.VarTupleType):
            return Setting(keys, label, note, cited, *_kind(shape))
        kind, choices = _kind(shape.item_type)
        length = shape.min_length
        if length is None or length != shape.max_length:
            return Setting(keys, label, note, cited, kind, choices, "list")
        heads = [str(face) for face in FACES.get(length, range(1, length + 1))]
        return Setting(keys, label, note, cited, kind, choices, "row", heads)

    def sections(self, keys: LinkStore, shape: inspect.StructType, values: Settings) -> list[Section]:
        settings, below = [], []
        for field in shape.fields:
            within = (*keys, field.encode_name)
            if isinstance(field.type, inspect.StructType):
                below += self.sections(within, field.type, values[field.encode_name])
            elif isinstance(field.type, inspect.DictType):
                below += self._entries(within, field.type.value_type, values[field.encode_name])
            else:
                settings.append(self.setting(within, field.type))
        if not keys:
            ticks = [each for each in settings if each.kind == "switch"]
            rest = [each for each in settings if each.kind != "switch"]
            top = [Section("Other ways to read the sheet", "", [], ticks), Section("The game", "", [], rest)]
            return [each for each in top if each.settings] + below
        heading = _words(*keys), self._note(keys), self._cited(keys)
        if columns := COLUMNS.search(heading[1]):
            heads = [_words(each) for each in re.split(", | and ", columns[1])]
            lines = [Line(each.label, each.note, [each]) for each in settings]
            note = heading[1][: heading[1].rfind(".", 0, columns.start()) + 1]
            return [Section(heading[0], note, heading[2], heads=heads, lines=lines), *below]
        return [Section(*heading, settings), *below]

    def _entries(self, keys: LinkStore, shape: inspect.Type, entries: Settings) -> list[Section]:
        """Named entries make a table. Those that hold lists, as scenarios do, belong to the set-up page."""
        assert isinstance(shape, inspect.StructType)
        if any(isinstance(field.type, inspect.VarTupleType) for field in shape.fields):
            return []
        columns = [field for field in shape.fields if not isinstance(field.type, inspect.StrType)]
        lines = [
            Line(
                entry.get("name", key),
                "" if entry == _at(self.shipped, (*keys, key)) else "house",
                [self.setting((*keys, key, field.encode_name), field.type) for field in columns],
            )
            for key, entry in entries.items()
        ]
        heads = [_words(field.encode_name) for field in columns]
        note = self._note(keys).removeprefix(f"{_words(*keys)}, ")
        return [Section(_words(*keys), note, self._cited(keys), heads=heads, lines=lines)]
