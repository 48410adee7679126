"""The ace expects the enemy's best answer, and looks into the next round for either order of movement."""

from wingroot.games.dogfight.bots.evaluation import Style
from wingroot.games.dogfight.rules.menu import MOST_MOVES

STYLE = Style(tail=0.06, closing=0.001, replies=MOST_MOVES, shortlist=24, breadth=24, future=1.0)
