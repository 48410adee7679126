"""The umpire is right: any value of a position can be set by hand."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, inspect

from wingroot.core.errors import BadInput
from wingroot.core.match import Match
from wingroot.core.record import AnyStep, Step, check_fit
from wingroot.core.settings import in_words

Path = tuple[str | int, ...]
Value = bool | Annotated[int, Meta(ge=-100_000, le=100_000)] | Annotated[str, Meta(max_length=80)] | None


class Field(Struct, frozen=True):
    group: str
    label: str
    path: Path
    value: Any
    values: tuple[Any, ...] = ()
    """Where there are only a few."""
    removable: bool = False


class Override(Struct, frozen=True, forbid_unknown_fields=True):
    path: Annotated[Path, Meta(max_length=12)]
    value: Value = None
    remove: bool = False


def fields_of(match: Match, state: Any) -> list[Field]:
    def walk(kind: inspect.Type, value: Any, path: Path, words: tuple[str, ...]) -> Iterator[Field]:
        group, label = (words[0], " · ".join(words[1:])) if len(words) > 1 else ("The game", "".join(words))
        if isinstance(kind, inspect.Metadata):
            yield from walk(kind.type, value, path, words)
        elif isinstance(kind, inspect.UnionType) and not (
            isinstance(value, Struct) and path[-1] == "outcome"
        ):
            inner = next(each for each in kind.types if not isinstance(each, inspect.NoneType))
            nothing = (None,) * kind.includes_none
            for field in walk(inner, value, path, words):
                yield (
                    msgspec.structs.replace(field, values=(*nothing, *field.values))
                    if field.values and field.path == path
                    else field
                )
        elif isinstance(kind, inspect.StructType) and value is not None:
            for each in kind.fields:
                yield from walk(
                    each.type,
                    getattr(value, each.name),
                    (*path, each.name),
                    (*words, each.name.replace("_", " ")),
                )
        elif isinstance(kind, inspect.VarTupleType | inspect.TupleType) and value is not None:
            places = match.box.place_names.get(str(path[-1]))
            for at, item in enumerate(value):
                name = places[at].replace("_", " ") if places else getattr(item, "name", None)
                within = (name,) if name and len(path) == 1 and not places else (*words, name or str(at + 1))
                if isinstance(kind, inspect.VarTupleType) and path[-1] in match.box.removable:
                    yield Field(within[0], " · ".join(within[1:]), (*path, at), None, removable=True)
                item_type = kind.item_type if isinstance(kind, inspect.VarTupleType) else kind.item_types[at]
                yield from walk(item_type, item, (*path, at), within)
        elif isinstance(kind, inspect.LiteralType | inspect.BoolType):
            yield Field(
                group,
                label,
                path,
                value,
                kind.values if isinstance(kind, inspect.LiteralType) else (False, True),
            )
        elif isinstance(kind, inspect.IntType | inspect.FloatType | inspect.StrType):
            yield Field(group, label, path, value)

    return list(walk(inspect.type_info(match.box.state_type), state, (), ()))


def overridden(match: Match, state: Any, change: Override) -> AnyStep:
    field = next(
        (
            each
            for each in fields_of(match, state)
            if (each.path, each.removable) == (change.path, change.remove)
        ),
        None,
    )
    if field is None:
        raise BadInput("There is no such value to override.")
    name = ": ".join(filter(None, (field.group, field.label)))
    try:
        after = msgspec.json.decode(
            msgspec.json.encode(_with(state, change.path, change)), type=match.box.state_type
        )
    except (msgspec.ValidationError, ValueError) as error:
        raise BadInput(f"{name} cannot be that: {in_words(error)}.") from None
    what = (
        f"removes {name}"
        if change.remove
        else f"sets {name} from {_shown(field.value)} to {_shown(change.value)}"
    )
    step: AnyStep = Step(side=0, state=after, override=f"The umpire {what}.")
    try:
        check_fit(match.game, match.voice, step)
    except BadInput:
        raise BadInput(f"The game cannot go on if the umpire {what}.") from None
    return step


def _with(value: Any, path: Path, change: Override) -> Any:
    if not path:
        return change.value
    key, rest = path[0], path[1:]
    if isinstance(key, str):
        return msgspec.structs.replace(value, **{key: _with(getattr(value, key), rest, change)})
    middle = () if change.remove and not rest else (_with(value[key], rest, change),)
    return (*value[:key], *middle, *value[key + 1 :])


def _shown(value: object) -> str:
    return "none" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)
