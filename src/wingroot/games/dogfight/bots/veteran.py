"""The veteran takes the best shot on offer, and expects an enemy who has yet to move to fly straight on."""

from wingroot.games.dogfight.bots.evaluation import Style

STYLE = Style(tail=0.06, closing=0.004, replies=1, shortlist=0, breadth=0, future=0.0)
