"""Draws the installed site's icons from the page's. Run it after a change to `icon.svg`."""

from pathlib import Path
from typing import Any

import typst

from wingroot.web.page import STATIC

TOP = Path(__file__).parents[1] / "src/wingroot/site/build/top"
# A phone may cut the icon to a circle of 80% of its width.
SOURCE = """
#set page(width: 1in, height: 1in, margin: 0.14in, fill: rgb("#2a211a"))
#image("icon.svg", width: 100%)
"""

if __name__ == "__main__":
    # Typst's types do not allow for source in memory beside a root on disk.
    source: Any = SOURCE.encode()
    for pixels in (192, 512):
        typst.compile(source, TOP / f"icon-{pixels}.png", root=STATIC, format="png", ppi=pixels)
