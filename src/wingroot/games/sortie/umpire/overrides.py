"""What the umpire may set by hand on a sheet. A field that maps to None is not offered."""

from wingroot.engine.umpire import OverrideSpec, OverrideSpecs

OVERRIDES: OverrideSpecs = {
    **dict.fromkeys(("kind", "side", "loaded", "climbed", "glide", "fresh_hits", "plane.name")),
    "plane": OverrideSpec(""),
    "depot": OverrideSpec(""),
    "fuel": OverrideSpec("turns of fuel", range(1, 2001)),
    "hits": OverrideSpec("hits taken", range(11)),
    "attack": OverrideSpec("a ground-attack turn"),
    "fired": OverrideSpec("has fired this phase"),
}
