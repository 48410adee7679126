"""A hypothesis strategy for changes to a game's rules, drawn from the limits in its settings' types."""

from functools import reduce

from hypothesis import strategies as st
from msgspec import inspect

from wingroot.settings.load import as_settings, with_changes

MOST_CHANGES = 8


def _values(kind, shipped):
    """What may stand in a setting's place, or None if it is not varied."""
    match kind:
        case inspect.Metadata():
            return _values(kind.type, shipped)
        case inspect.BoolType():
            return st.booleans()
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.IntType(ge=int(least), le=int(most)):
            return st.sampled_from([least, most]) | st.integers(least, most)
        case inspect.FloatType():
            return st.floats(
                kind.ge if kind.gt is None else kind.gt, kind.le, exclude_min=kind.gt is not None
            )
        case inspect.UnionType():
            return st.one_of(
                [each for each in (_values(one, shipped) for one in kind.types) if each is not None]
            )
        case inspect.VarTupleType() if (item := _values(kind.item_type, None)) is not None:
            return st.lists(item, min_size=len(shipped), max_size=len(shipped))
    return None


def _settings(kind, shipped, path=()):
    """Each setting's path, with its strategy."""
    kind = kind.type if isinstance(kind, inspect.Metadata) else kind
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            if field.encode_name in shipped:
                yield from _settings(field.type, shipped[field.encode_name], (*path, field.encode_name))
    elif isinstance(kind, inspect.DictType):
        for key, entry in shipped.items():
            yield from _settings(kind.value_type, entry, (*path, key))
    elif (values := _values(kind, shipped)) is not None:
        yield path, values


def _nested(path, value):
    return reduce(lambda inner, key: {key: inner}, reversed(path), value)


def changes_to(definition):
    """Lists of changes for `with_changes`. The game may still refuse them together."""
    settings = _settings(inspect.type_info(definition.rules_type), as_settings(with_changes(definition)))
    each = [values.map(lambda value, path=path: _nested(path, value)) for path, values in settings]
    return st.lists(st.one_of(each), min_size=1, max_size=MOST_CHANGES)
