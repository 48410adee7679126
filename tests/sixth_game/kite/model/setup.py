from msgspec import Struct


class Setup(Struct, frozen=True):
    name: str = "A fair wind"
