"""The report's plots, as inline SVG. Matplotlib is slow to load, so it waits until one is drawn."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from io import StringIO
from textwrap import fill
from typing import Any

import htpy as h
from markupsafe import Markup

from wingroot.lab.analysis.summary import Mean

PAPER, INK, OXBLOOD, NAVY, RULE = "#f3ead3", "#2b2419", "#8c2f24", "#24406b", "#dccda5"
STYLE: Any = {
    "text.parse_math": False,  # a `$` in a name is a dollar sign
    "svg.fonttype": "none",
    "svg.hashsalt": "wingroot",  # the same run gives the same file
    "font.family": "serif",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "ytick.left": False,
    "grid.color": RULE,
    **dict.fromkeys(("text.color", "axes.edgecolor", "xtick.color", "ytick.color"), INK),
}


def _figure(caption: str, height: float, draw: Callable[[Any], None]) -> h.Element:
    from matplotlib import style
    from matplotlib.figure import Figure

    svg = StringIO()
    with style.context(STYLE, after_reset=True), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser draws the text, in its own fonts
        figure = Figure(figsize=(6.5, height), layout="constrained")
        draw(figure.subplots())
        no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(svg, format="svg", transparent=True, metadata=no_metadata)
    drawing = Markup("<svg" + svg.getvalue().partition("<svg")[2])
    return h.figure[h.div(class_="wide")[drawing], h.figcaption[caption]]


def _short(label: str) -> str:
    return fill(label, 30, max_lines=2, placeholder="…")


def intervals(
    caption: str,
    labels: Sequence[str],
    series: Mapping[str, Sequence[Mean]],
    mark: float | None = None,
    shares: bool = True,
) -> h.Element:
    """A row for each label, of one or two series. `mark` is a line to judge them by."""

    def draw(axes: Any) -> None:
        from matplotlib.ticker import PercentFormatter

        for at, (name, means) in enumerate(series.items()):
            rows = [row + 0.3 * (at - (len(series) - 1) / 2) for row in range(len(labels))]
            colour, shape = (OXBLOOD, "o") if at == len(series) - 1 else (NAVY, "s")
            axes.hlines(rows, [each.low for each in means], [each.high for each in means], colour, lw=2)
            axes.plot(
                [each.mean for each in means], rows, shape, color=colour, ms=5, label=name, clip_on=False
            )
        if mark is None:
            axes.set_xlim(left=0)
        else:
            axes.axvline(mark, color=INK, lw=0.8, ls="--")
        axes.set_yticks(range(len(labels)), map(_short, labels))
        axes.set_ylim(len(labels) - 0.5, -0.5)
        if shares:
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="x")
        if len(series) > 1:
            axes.figure.legend(loc="outside upper right", ncols=2, frameon=False)

    return _figure(caption, 0.3 + 0.3 * len(series) + 0.3 * len(labels), draw)


def heat_map(caption: str, names: Sequence[str], shares: Sequence[Sequence[float | None]]) -> h.Element:
    def draw(axes: Any) -> None:
        from matplotlib.colors import LinearSegmentedColormap

        colours = LinearSegmentedColormap.from_list("shares", [OXBLOOD, PAPER, NAVY])
        cells = [[float("nan") if share is None else share for share in row] for row in shares]
        # A mesh is drawn as shapes. An image would be a bitmap.
        axes.pcolormesh(cells, cmap=colours, vmin=0, vmax=1, edgecolors=PAPER, lw=1)
        size = min(10, 120 / len(names))
        for down, row in enumerate(shares):
            for across, share in enumerate(row):
                if share is not None:
                    ink = PAPER if abs(share - 0.5) > 0.3 else INK
                    where = across + 0.5, down + 0.5
                    axes.text(*where, f"{share * 100:.0f}", ha="center", va="center", color=ink, size=size)
        middles, labels = [at + 0.5 for at in range(len(names))], list(map(_short, names))
        axes.xaxis.tick_top()
        axes.set_xticks(middles, labels, rotation=50, ha="left", rotation_mode="anchor", size=size)
        axes.set_yticks(middles, labels, size=size)
        axes.tick_params(length=0)
        axes.spines["bottom"].set_visible(False)
        axes.invert_yaxis()

    return _figure(caption, min(7, 1.6 + 0.34 * len(names)), draw)
