"""What an umpire may override in a flight, in the players' words and within the sheet's bounds."""

from wingroot.core.desk import Dial
from wingroot.games.patrol.chart import ZONES
from wingroot.games.patrol.deck import DECK, NAMES
from wingroot.games.patrol.state import AREAS, HIGHEST, KINDS, LOWEST, POSTS, STEP

FEW = range(21)

DIALS = {
    **dict.fromkeys(("phase", "drawn", "landed", "outcome", "number", "branch", "approach")),
    "air_minutes": Dial("minutes flown before today", range(100_001)),
    "crew": Dial("crew", places=POSTS),
    "fuel": Dial("gallons of fuel", range(1001)),
    "sticks": Dial("sticks of bombs", FEW),
    "mission": Dial("mission", range(1, 7)),
    "weather": Dial("weather roll", range(2, 13)),
    "days": Dial("days lost", range(366)),
    "turn": Dial("turn", range(101)),
    "track": Dial("zones flown through", tuple(ZONES)),
    "feet": Dial("height in feet", tuple(range(LOWEST, HIGHEST + 1, STEP))),
    "trim": Dial("climbing or diving"),
    "held": Dial("dice in hand", FEW, places=KINDS),
    "bonus": Dial("dice due next turn", FEW, places=KINDS),
    "deck": Dial("the deck", DECK, names=NAMES, removable=True),
    "cards": Dial("cards in play", names=NAMES, removable=True),
    "shipping": Dial("shipping at anchor"),
    "spot": Dial("Spot dice on it", FEW),
    "aim": Dial("Aim dice on it", FEW),
    "successes": Dial("successes so far", FEW),
    "turns": Dial("turns in play", FEW),
    "done": Dial("dealt with"),
    "hits": Dial("hits taken", FEW, places=AREAS),
    "visited": Dial("mission zones visited", FEW),
    "damaged": Dial("vessels damaged", DECK, names=NAMES, removable=True),
    "sunk": Dial("sunk or shot down", DECK, names=NAMES, removable=True),
    "reports": Dial("reports", DECK, names=NAMES, removable=True),
    "bight_result": Dial("bombing in the Bight", ("miss", "light", "heavy", "destroyed")),
    "jammed": Dial("gun jammed now"),
    "jamming": Dial("gun jammed for the next attack"),
}
