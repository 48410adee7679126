from wingroot.engine.game import Tagged


class Rolled(Tagged, frozen=True):
    face: int
    snapped: bool
