from wingroot.engine.game import Tagged


class PayOut(Tagged, frozen=True):
    pass


class ReelIn(Tagged, frozen=True):
    pass


Action = PayOut | ReelIn
