"""The weights in the ace's judgement. They were fitted by play against aces and weaker pilots."""

from typing import NamedTuple


class Style(NamedTuple):
    """How an aircraft weighs a move, for one task."""

    pull: float = 0.3
    """Points for each phase nearer to its goal."""
    height: float = 0.5
    """Points for each level nearer."""
    turning: float = 0.5
    """The phases that it reckons a right angle off its goal to cost."""
    now: float = 0.2
    """How much nearness to the goal counts after this phase."""
    later: float = 0.7
    """How much the next phase counts."""
    duel: float = 0.5
    """How much a duel in the next phase counts."""
    doubt: float = 0.3
    """The chance that an enemy misses its best answer in this phase."""
    hope: float = 0.25
    """The same, in the next."""
    intent: float = 0.5
    """Points that a raider is thought to give for each phase nearer to the depot."""
    behind: float = 0.25
    """Points for being left on an enemy's tail."""
    above: float = 0.25
    """Points for being left above it."""
    room: float = 0.0
    """Points against being left near it at all."""
    fear: float = 1.0
    """How much a hit taken counts against one given."""
    company: float = 0.4
    """How far fear falls with the odds in aircraft, as a power of them."""
    spacing: float = 0.15
    """Points against ending where a friend is."""
    passes: float = 0.0
    """How much the passes at the depot count that it is then placed for."""


class Tactics(NamedTuple):
    """How a side fights in the air."""

    fight: Style
    at_stake: float = 0.3
    """The share of the depot's points that is taken to hang on the raiders who can still attack it."""
    focus: float = 1.5
    """How much more a raider that is low enough to attack the depot is wanted."""
    sharing: float = 0.3
    """How much less an enemy is wanted for each friend that is after it."""
    lead: float = 0.7
    """Phases ahead of its quarry that it aims."""
    guard: float = 2.0
    """A raider low enough to attack the depot is met this many of its phases from there at most."""
    leash: float = 3.0
    """The same, for any other raider while there is such a one."""
    ceiling: float = 5.0
    """The highest level that a defender then makes for."""
    fan: float = 15.0
    """Degrees between take-off headings."""
    landing_room: float = 1.5
    """It would rather not land with an enemy within so many phases."""
    nerve: float = 0.5
    """Its will to fight, from which damage takes 1. At 0 or less it goes home."""
    duty: float = 1.0
    """Added while the depot is in danger."""
    greed: float = 0.8
    """Added while an enemy is damaged."""
    numbers: float = 0.0
    """Added for each aircraft more than the enemy has."""


class Timing(NamedTuple):
    """When a raider that can outlast the defenders leaves the fight for the depot, in turns of spare fuel."""

    reserve: float = 5.0
    clear: float = 0.8
    """Sooner, for each phase between it and the nearest defender."""
    far: float = 0.3
    """Sooner, for each phase from the depot."""
    their_fuel: float = 0.43
    """Later, for each turn of fuel that a defender has left."""
    high: float = 0.35
    """Later, for each level above Low, since a long dive gives away the height."""


class Doctrine(NamedTuple):
    strike: Style
    pressing: Style
    """In place of that, for a raider that can outlast the defenders. It does not shy from them."""
    home: Style
    raiding: Tactics
    guarding: Tactics
    """For defenders that are slower than the raiders."""
    hunting: Tactics
    """For those that are not."""
    timing: Timing = Timing()
    menace: float = 3.5
    """A defender within so many phases of the depot keeps a raider on escort."""
    rocket_menace: float = 6.0
    """The same, for a rocket."""
    barring: float = 3.1
    """The same, for an escort that is a jet."""
    challenge: float = 3.5
    """A defender within so many phases of a raider draws it off the depot."""
    reserve: float = 3.5
    """The turns of fuel that it then keeps, beyond the flight to the depot and home."""
    patience: float = 0.1
    """The chance that an unopposed raider wants of a shot at the depot, for each spare turn of fuel."""
    flak_fear: float = 1.0
    """How much a hit by flak counts."""


DOCTRINE = Doctrine(
    strike=Style(
        pull=0.3,
        height=0.1,
        turning=0.45,
        later=0.6,
        duel=0.65,
        doubt=0.2,
        hope=0.35,
        behind=0.35,
        above=0.35,
        room=1.2,
        fear=1.2,
        company=0.7,
        spacing=0.4,
        passes=2.0,
    ),
    pressing=Style(
        pull=0.37,
        height=0.03,
        turning=0.45,
        now=0.25,
        later=0.68,
        duel=0.42,
        hope=0.23,
        intent=0.45,
        behind=0.44,
        above=0.0,
        company=0.45,
        spacing=0.25,
        passes=2.0,
    ),
    home=Style(
        pull=0.7,
        turning=0.35,
        later=0.8,
        duel=0.4,
        doubt=0.25,
        hope=0.4,
        behind=0.35,
        above=0.3,
        room=1.0,
        spacing=0.1,
    ),
    raiding=Tactics(
        fight=Style(
            pull=0.25,
            height=0.6,
            turning=0.45,
            now=0.25,
            later=0.6,
            duel=0.55,
            doubt=0.25,
            intent=0.45,
            behind=0.3,
            above=0.1,
            room=0.5,
            company=0.45,
            spacing=0.25,
        ),
        at_stake=0.2,
        sharing=0.15,
        lead=0.6,
        fan=0.0,
        landing_room=1.35,
        nerve=0.8,
        duty=1.25,
        numbers=-0.1,
    ),
    guarding=Tactics(
        fight=Style(
            pull=0.25,
            height=0.3,
            turning=0.75,
            later=0.75,
            duel=0.45,
            doubt=0.35,
            hope=0.4,
            behind=0.3,
            above=0.4,
            fear=0.85,
            company=0.35,
            spacing=0.1,
        ),
        at_stake=0.25,
        focus=1.0,
        sharing=0.6,
        lead=0.55,
        guard=4.0,
        leash=6.0,
        ceiling=6.0,
        fan=30.0,
        landing_room=1.8,
        nerve=0.4,
        duty=1.35,
        numbers=-0.1,
    ),
    hunting=Tactics(
        fight=Style(
            pull=0.5,
            height=0.35,
            turning=0.4,
            now=0.15,
            later=0.75,
            duel=0.6,
            doubt=0.4,
            hope=0.3,
            intent=0.7,
            behind=0.45,
            above=0.2,
            company=0.55,
            spacing=0.25,
        ),
        at_stake=0.45,
        focus=1.1,
        sharing=0.45,
        lead=0.65,
        guard=5.7,
        leash=8.9,
        ceiling=4.45,
        fan=30.0,
        landing_room=0.9,
        nerve=0.35,
        duty=1.15,
        greed=0.9,
    ),
)
