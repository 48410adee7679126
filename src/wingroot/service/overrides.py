"""The umpire is right: any value of a position can be set by hand."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, inspect

from wingroot.common.errors import BadInput
from wingroot.common.words import listed
from wingroot.engine.dice import Dice, Witnessed
from wingroot.engine.game import Outcome
from wingroot.engine.match import Match
from wingroot.engine.record import AnyStep, Step, check_fit
from wingroot.engine.umpire import OverrideSpec, OverrideSpecs

Path = tuple[str | int, ...]
Words = tuple[str, ...]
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


def _spec_at(overrides: OverrideSpecs, path: Path) -> OverrideSpec | None:
    keys = [key for key in path if isinstance(key, str)]
    return overrides.get(
        ".".join(keys[-2:]), overrides.get(keys[-1], OverrideSpec(keys[-1].replace("_", " ")))
    )


def _field(
    path: Path, words: Words, value: Any, values: Sequence[Any] = (), removable: bool = False
) -> Field:
    group, *rest = words if len(words) > 1 else ("the game", *words)
    return Field(group, " · ".join(filter(None, rest)), path, value, tuple(values), removable)


def _walk(
    overrides: OverrideSpecs, kind: inspect.Type, value: Any, path: Path, words: Words
) -> Iterator[Field]:
    spec = _spec_at(overrides, path) if path else OverrideSpec("")
    if spec is None:
        return
    if isinstance(kind, inspect.Metadata):
        yield from _walk(overrides, kind.type, value, path, words)
    elif isinstance(kind, inspect.UnionType):
        kinds = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
        inner = next((each for each in kinds if getattr(each, "cls", None) is type(value)), kinds[0])
        for field in _walk(overrides, inner, value, path, words):
            optional = kind.includes_none and field.values and field.path == path
            yield msgspec.structs.replace(field, values=(None, *field.values)) if optional else field
    elif isinstance(kind, inspect.StructType) and value is not None:
        for each in kind.fields:
            if own := _spec_at(overrides, (*path, each.name)):
                yield from _walk(
                    overrides, each.type, getattr(value, each.name), (*path, each.name), (*words, own.label)
                )
    elif isinstance(kind, inspect.VarTupleType | inspect.TupleType) and value is not None:
        for at, item in enumerate(value):
            within = _item_words(spec, item, at, words)
            if spec.removable:
                yield _field((*path, at), within, None, removable=True)
            if isinstance(item, Struct) or not spec.removable:
                item_type = kind.item_type if isinstance(kind, inspect.VarTupleType) else kind.item_types[at]
                yield from _walk(overrides, item_type, item, (*path, at), within)
    elif isinstance(kind, inspect.LiteralType):
        yield _field(path, words, value, kind.values)
    elif isinstance(kind, inspect.BoolType):
        yield _field(path, words, value, (False, True))
    elif isinstance(kind, inspect.IntType | inspect.FloatType | inspect.StrType):
        yield _field(path, words, value, () if isinstance(spec.values, range) else spec.values)


def _item_words(spec: OverrideSpec, item: Any, at: int, words: Words) -> Words:
    if spec.places:
        return (*words, spec.places[at].replace("_", " "))
    if spec.names:
        return (*words, spec.names[getattr(item, "number", item)])
    if name := getattr(item, "name", None):
        # An aircraft heads a group of its own.
        return (name,) if len(words) == 1 else (*words, name)
    return (*words, item if spec.removable and isinstance(item, str) else str(at + 1))


def fields_of(match: Match, state: Any) -> list[Field]:
    return list(
        _walk(match.definition.overrides, inspect.type_info(match.definition.state_type), state, (), ())
    )


def _check_bounds(spec: OverrideSpec | None, name: str, value: Any) -> None:
    if isinstance(value, str) and not value.strip():
        raise BadInput(f"{name} cannot be blank.")
    if spec is None or not spec.values or value in spec.values:
        return
    if isinstance(spec.values, range):
        raise BadInput(f"{name} must be a whole number from {spec.values[0]} to {spec.values[-1]}.")
    raise BadInput(f"{name} must be {listed([str(each) for each in spec.values], 'or')}.")


def overridden(match: Match, state: Any, change: Override, dice: Dice) -> AnyStep:
    """The change, and what the rules make of it. Any roll that follows is the app's."""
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
    sentence = name[:1].upper() + name[1:]
    if not change.remove and not (change.value is None and None in field.values):
        _check_bounds(_spec_at(match.definition.overrides, change.path), sentence, change.value)
    try:
        after = msgspec.json.decode(
            msgspec.json.encode(_with(state, change.path, change)), type=match.definition.state_type
        )
    except (msgspec.ValidationError, ValueError):
        raise BadInput(f"{sentence} cannot be that.") from None
    what = (
        f"removes {field.label} from {field.group}"
        if change.remove
        else f"sets {name} from {_shown(field.value)} to {_shown(change.value)}"
    )
    witness, follow = Witnessed(dice), match.definition.after_override
    after, events = follow(match.game, state, after, witness) if follow else (after, ())
    prompt = match.game.prompt(after)
    step: AnyStep = Step(
        side=0,
        rolls=tuple(witness.rolls),
        events=tuple(events),
        state=after,
        outcome=prompt if isinstance(prompt, Outcome) else None,
        override=f"The umpire {what}.",
    )
    try:
        check_fit(match.game, match.presenter, step)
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
