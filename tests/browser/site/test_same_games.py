"""A seed gives the same game in the browser as on the desktop, though their maths libraries differ."""

import json
from pathlib import Path

import pytest

from tests.browser.site import seeded
from tests.browser.site.hosting import EVERYTHING
from tests.games.common import SCENARIOS

SHORT = [
    ("dogfight", "duel", "ace", 1),
    # Two moves tie in this one, but for the last digit.
    ("sortie", "supersonic", "veteran", 2),
    ("bomber", None, "veteran", 1),
    ("trench", None, "veteran", 1),
    ("patrol", None, "veteran", 1),
    ("squadron", None, "veteran", 1),
]
LONG = [(*each, bot, 2) for each in SCENARIOS for bot in ("random", "veteran", "ace")]


@pytest.mark.parametrize(
    ("game", "scenario", "bot", "seed"), list(dict.fromkeys(SHORT + LONG)) if EVERYTHING else SHORT
)
def test_a_seed_gives_the_same_actions_rolls_and_outcome(server, game, scenario, bot, seed):
    source = Path(seeded.__file__).read_text()
    in_the_browser = json.loads(server.run_python(f"{source}\nseeded_game{game, scenario, bot, seed}"))
    on_the_desktop = json.loads(seeded.seeded_game(game, scenario, bot, seed))
    assert in_the_browser == on_the_desktop
    assert any(rolls for _, rolls, _ in on_the_desktop)
