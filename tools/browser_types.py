"""Writes the browser's types from the server's structs.

    python -m tools.browser_types            every file
    python -m tools.browser_types trench     one of them: a game's, `hexes`, `umpire`, `career` or `api`
    python -m tools.browser_types --check    fails if a file is stale

A struct that the page also sends gets a second type, `NameInput`, in which defaults may be left out.
"""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple, get_args, get_type_hints

import msgspec
from msgspec import inspect

from wingroot.campaigns import CAREERS, find_career
from wingroot.campaigns.registry import all_playable, load_by_key
from wingroot.engine.definition import AnyDefinition, key_of
from wingroot.gamekit.hexes.flight import Flew
from wingroot.gamekit.hexes.grid import Map
from wingroot.gamekit.hexes.planning import Given, Plan
from wingroot.service.endpoint_types import Endpoint
from wingroot.service.endpoints import ENDPOINTS
from wingroot.service.messages import Download
from wingroot.service.refusals import RefusalBody

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "src" / "wingroot"
API = SOURCE / "web/static/api"
BANNER = "// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`."
# Limits and prose mean nothing to a type, and would make the files stale for no reason.
KEPT_KEYWORDS = {"type", "enum", "$ref", "required"}

Schema = dict[str, Any]


class Input(NamedTuple):
    """A type that the page sends."""

    type: Any


class Written(NamedTuple):
    """A type that has no schema, as TypeScript writes it."""

    text: str


Outline = Mapping[str, Any]
"""By name: a type that the server sends, an `Input`, a `Written`, a list of alternatives, or another outline.

A name that ends in "?" is optional.
"""


def returned_by(function: Callable[..., Any]) -> Any:
    returned = get_type_hints(function).get("return", Any)
    return Any if returned is object else returned


def game_outline(definition: AnyDefinition) -> Outline:
    game = {
        "rules": definition.rules_type,
        "setup": definition.setup_type,
        "setupInput": Input(definition.setup_type),
        "view": definition.state_type,
        "action": definition.action_type,
        "actionInput": Input(definition.action_type),
        "event": definition.event_type,
        "captions": returned_by(definition.presentation.captions),
        "queries": {
            name: {"params": Input(query.params), "answer": returned_by(query.answer)}
            for name, query in definition.queries.items()
        },
    }
    if cards := definition.cards:
        game["cards"] = {
            "aircraft": cards.type_struct,
            "form": Input(cards.form_struct),
            "card": cards.card_struct,
        }
    return {"GameTypes": game}


def umpire_outline() -> Outline:
    """What all umpire's sheets share. The settings and each aircraft's sheet are the game's own."""
    name = next(each.name for each in all_playable() if each.umpire_procedures)
    game = game_outline(load_by_key(key_of(name, "umpire")))["GameTypes"]
    return {
        "GameTypes": {key: each for key, each in game.items() if key != "cards"}
        | {"rules": Any, "view": game["view"].__origin__}
    }


def hexes_outline() -> Outline:
    return {"HexTypes": {"map": Map, "plan": Plan, "flew": Flew, "given": Input(Given)}}


def career_outline(game: str) -> Outline:
    career = find_career(game)
    assert career is not None
    types = {"plan": career.plan_type, "planInput": Input(career.plan_type)}
    return {"CareerTypes": types | {"logbook": returned_by(career.logbook)}}


def endpoint_outline(endpoint: Endpoint) -> Outline:
    answer = returned_by(endpoint.function)
    bodies = {None: Written("undefined"), bytes: Written("File")}
    outline = {
        "params": {
            name + ("" if each.default is each.empty else "?"): Input(each.annotation)
            for name, each in endpoint.params.items()
        },
        "body": bodies.get(endpoint.body_type, Input(endpoint.body_type)),
    }
    if answer is Download:
        return outline
    # msgspec has no schema for a union of untagged structs.
    return outline | {"answer": list(get_args(answer)) if isinstance(answer, UnionType) else answer}


def api_outline() -> Outline:
    outlines = {each.name: endpoint_outline(each) for each in ENDPOINTS}
    calls = {name: each for name, each in outlines.items() if "answer" in each}
    downloads = {name: each for name, each in outlines.items() if name not in calls}
    return {"Api": {"calls": calls, "downloads": downloads, "refusal": RefusalBody}}


def routes_module() -> str:
    rows = "".join(f'  {each.name}: ["{each.method}", "{each.path}"],\n' for each in ENDPOINTS)
    return f"{BANNER}\n\nexport const ROUTES = {{\n{rows}}};\n"


def targets() -> dict[str, tuple[Path, Callable[[], Outline]]]:
    """By name: the folder that a file goes in, and what it describes."""
    found: dict[str, tuple[Path, Callable[[], Outline]]] = {
        "api": (API, api_outline),
        "hexes": (SOURCE / "gamekit/hexes/static", hexes_outline),
        "umpire": (SOURCE / "gamekit/umpire/static", umpire_outline),
    }
    for each in all_playable():
        found[each.name] = each.rules_file.parent / "static", partial(game_outline, each)
    for game, module in CAREERS.items():
        folder = SOURCE.parent.joinpath(*module.split(".")).parent
        found[folder.name] = folder / "static", partial(career_outline, game)
    return found


def _leaves(part: Any) -> Iterator[Any]:
    if isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _leaves(each)
    elif not isinstance(part, Written):
        yield part


def _sparse_structs(types: list[Any]) -> set[tuple[str, frozenset[str]]]:
    """The name and fields of each struct that leaves its defaults out when it is sent."""
    found, seen = set(), set()
    waiting: list[Any] = list(inspect.multi_type_info(types))
    while waiting:
        each = waiting.pop()
        if id(each) in seen:
            continue
        seen.add(id(each))
        if isinstance(each, inspect.StructType) and each.cls.__struct_config__.omit_defaults:
            fields = [field.encode_name for field in each.fields] + (
                [each.tag_field] if each.tag_field else []
            )
            found.add((each.cls.__name__, frozenset(fields)))
        if isinstance(each, inspect.Type | inspect.Field):
            for part in msgspec.structs.astuple(each):
                waiting += part if isinstance(part, tuple) else [part]
    return found


def _simplified(schema: Schema, rename: Callable[[str], str]) -> Schema:
    """In the older draft of JSON Schema that json-schema-to-typescript reads."""
    inner = partial(_simplified, rename=rename)
    simple = {key: value for key, value in schema.items() if key in KEPT_KEYWORDS}
    if "$ref" in schema:
        simple["$ref"] = f"#/definitions/{rename(schema['$ref'])}"
    if "anyOf" in schema:
        simple["anyOf"] = [inner(each) for each in schema["anyOf"]]
    if "prefixItems" in schema:
        items = [inner(each) for each in schema["prefixItems"]]
        simple |= {"items": items, "minItems": len(items), "maxItems": len(items)}
    elif schema.get("items"):
        simple["items"] = inner(schema["items"])
    if "properties" in schema:
        simple["properties"] = {key: inner(each) for key, each in schema["properties"].items()}
        simple["additionalProperties"] = False
    elif schema.get("type") == "object":
        simple["additionalProperties"] = inner(schema.get("additionalProperties", {}))
    return simple or {"tsType": "any"}


def _type_name(component: str) -> str:
    """msgspec tells structs of one name apart by their whole module. Its last part is enough."""
    parts = component.split(".")[-2:]
    return "".join(word[:1].upper() + word[1:] for part in parts for word in re.split(r"[\W_]+", part))


def schema_of(outline: Outline) -> Schema:
    leaves = list(_leaves(outline))
    types = [each.type if isinstance(each, Input) else each for each in leaves]
    schemas, components = msgspec.json.schema_components(types, ref_template="{name}")
    if len({_type_name(name) for name in components} | set(outline)) < len(components) + len(outline):
        raise SystemExit(f"Two of these would have one name in the browser: {sorted(components)}")
    sparse = _sparse_structs(types)

    def as_sent(component: Schema) -> Schema:
        fields = component.get("properties")
        if fields is None or (component["title"], frozenset(fields)) in sparse:
            return component
        return component | {"required": list(fields)}

    def reached(roots: list[Any]) -> set[str]:
        found: set[str] = set()
        while roots:
            new = set(re.findall(r'"\$ref": "([^"]+)"', json.dumps(roots))) - found
            found |= new
            roots = [components[name] for name in new]
        return found

    sent = reached([each for each, leaf in zip(schemas, leaves, strict=True) if not isinstance(leaf, Input)])
    received = reached([each for each, leaf in zip(schemas, leaves, strict=True) if isinstance(leaf, Input)])
    with_defaults = {
        name
        for name, each in components.items()
        if set(as_sent(each).get("required", ())) != set(each.get("required", ()))
    }

    def input_name(name: str) -> str:
        differs = name in sent and with_defaults & reached([{"$ref": name}])
        return _type_name(name) + ("Input" if differs else "")

    remaining = iter(schemas)

    def filled(part: Any) -> Schema:
        if isinstance(part, Written):
            return {"tsType": part.text}
        if isinstance(part, list):
            return {"anyOf": [filled(each) for each in part]}
        if not isinstance(part, dict):
            return _simplified(next(remaining), input_name if isinstance(part, Input) else _type_name)
        fields = {key.removesuffix("?"): filled(each) for key, each in part.items()}
        required = [key for key in part if not key.endswith("?")]
        return {"type": "object", "properties": fields, "required": required, "additionalProperties": False}

    definitions = {input_name(name): _simplified(components[name], input_name) for name in sorted(received)}
    definitions |= {
        _type_name(name): _simplified(as_sent(components[name]), _type_name) for name in sorted(sent)
    }
    ((title, root),) = outline.items()
    return filled(root) | {"title": title, "definitions": definitions}


def typescript_of(schemas: list[Schema]) -> list[str]:
    compiled = subprocess.run(
        ["node", ROOT / "tools" / "compile-schemas.mjs"],
        input=json.dumps(schemas).encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    return [f"{BANNER}\n\n{text}" for text in msgspec.json.decode(compiled.stdout, type=list[str])]


def main() -> None:
    known = targets()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--check", action="store_true")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(known):
        parser.error(f"there is no {', '.join(unknown)}. Choose from {', '.join(known)}.")
    chosen = [(known[name][0] / "server.d.ts", known[name][1]) for name in asked.names or known]
    texts = typescript_of([schema_of(outline()) for _, outline in chosen])
    files = {path: text for (path, _), text in zip(chosen, texts, strict=True)}
    if API / "server.d.ts" in files:
        files[API / "routes.js"] = routes_module()
    stale = [
        (path, text)
        for path, text in files.items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    ]
    if asked.check and stale:
        listed = ", ".join(str(path.relative_to(ROOT)) for path, _ in stale)
        sys.exit(f"Stale: {listed}. Run python -m tools.browser_types.")
    for path, text in stale:
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
