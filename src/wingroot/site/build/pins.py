"""The exact packages that the site runs on."""

import tomllib
from pathlib import Path

import msgspec


class Pin(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    version: str
    sha256: str


class Wheel(Pin, frozen=True):
    at_once: bool = False
    """Otherwise it is loaded when first imported."""
    borrowed_from: str = ""
    """Another platform, of whose wheel only the Python is used."""

    @property
    def module(self) -> str:
        return self.name.replace("-", "_")


class Pins(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    python: str
    platform: str
    pyodide: Pin
    wheels: tuple[Wheel, ...]


def read_pins() -> Pins:
    text = Path(__file__).with_name("pins.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Pins)
