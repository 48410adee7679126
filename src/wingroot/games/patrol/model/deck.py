"""The 22 cards by number and name. What each does is in `rules/cards.py`."""

(
    SHIP, NAVIGATION_ERROR, CLOUD, RAIN, NOSE_WIND, DESTROYER, PIGEON, KYE, ZEPPELINS, WEATHER, ENGINE,
    TARGET_LOST, OIL, U_BOAT, MINELAYER, TAIL_WIND, GULLS, ONE_OF_OURS, FINE_WEATHER, CROSSWINDS,
    LANDMARK, RUMPLER,
) = DECK = tuple(range(1, 23))  # fmt: skip
# The Bight's shipping is attacked like a card, but is never in the deck (P19).
SHIPPING = 0

TARGETS = (DESTROYER, U_BOAT, MINELAYER)
FAULTS = (ENGINE, OIL, GULLS)

NAMES = (
    "Shipping at anchor", "Ship in trouble", "Navigation error", "Cloud cover", "Rain", "Nose wind",
    "German destroyer", "Stop the pigeon", "Pusser's kye", "Zeppelins", "The weather turns",
    "Engine problems", "Target lost", "Oil leak", "U-boat", "German minelayer", "Tail wind", "Shitehawks",
    "One of ours!", "Perfect flying weather", "Crosswinds", "Landmark", "Rumpler floatplane",
)  # fmt: skip
# As they stand in a sentence, after "the".
VESSELS = {SHIPPING: "shipping", DESTROYER: "destroyer", U_BOAT: "U-boat", MINELAYER: "minelayer"}
