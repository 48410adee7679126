"""Reading a game's settings struct: the type of each key, and what `about` says of it."""

from typing import Any, NamedTuple

from msgspec import inspect

from wingroot.common.fields import bare
from wingroot.settings.types import Label


class Key(NamedTuple):
    """A setting, or a table of them."""

    name: str
    shape: inspect.Type
    title: str
    description: str
    rules: tuple[str, ...]
    label: Label | None
    """Its own. None means that it has its table's."""
    columns: tuple[str, ...]

    @property
    def children(self) -> list["Key"]:
        """The keys of a table or, where it holds named entries, of each entry."""
        shape = bare(self.shape.value_type) if isinstance(self.shape, inspect.DictType) else self.shape
        fields = shape.fields if isinstance(shape, inspect.StructType) else ()
        return [_key(field.encode_name, field.type) for field in fields]


def root_key(settings_type: Any) -> Key:
    return _key("", inspect.type_info(settings_type))


def as_title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _key(name: str, shape: inspect.Type) -> Key:
    words: dict[str, Any] = {}
    extra: dict[str, Any] = {}
    if isinstance(shape, inspect.Metadata):
        words, extra = shape.extra_json_schema or {}, shape.extra or {}
    return Key(
        name,
        bare(shape),
        title=words.get("title", as_title(name)),
        description=words.get("description", ""),
        rules=extra.get("rules", ()),
        label=extra.get("label"),
        columns=extra.get("columns", ()),
    )
