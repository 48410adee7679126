// The front from the air, in hexes: our lines by the home edge, no man's land, their trenches, and the ruins behind.
import { disc, dot, line, polygon, range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { boundsOf, centre, hexesOf, outline } from "hexes/grid.js";

/** @typedef {import("wingroot/art/paths.js").Point} Pair */

const CHALK = "#b3a787";
const DARK = "#3d3427";

/**
 * Random numbers that are the same every time.
 * @param {number} seed
 * @returns {(low: number, high: number) => number}
 */
const scatter = (seed) => (low, high) =>
  low + ((seed = (seed * 16807) % 2147483647) / 2147483647) * (high - low);

/** @type {(d: string, colour: string, opacity?: number) => import("wingroot/api/types.js").Markup} */
const fill = (d, colour, opacity = 1) => html`<path d=${d} fill=${colour} fill-opacity=${opacity} />`;

/**
 * @type {(d: string, colour: string, width: number, opacity?: number) => import("wingroot/api/types.js").Markup}
 */
const stroke = (d, colour, width, opacity = 1) =>
  html`<path d=${d} fill="none" stroke=${colour} stroke-width=${width} stroke-opacity=${opacity} />`;

/** @param {import("./server.js").Map} map @param {number} row The row of the enemy's fire trench. */
function landscape(map, row) {
  const { left, right, top, bottom } = boundsOf(map);
  const random = scatter(1917);
  const [ours, theirs] = [-1.3, centre([1, row]).y - 0.25];
  /** @type {(count: number, draw: (at: number) => string) => string} */
  const many = (count, draw) => range(count).map(draw).join("");
  /** @type {(step: number, place: (x: number, at: number) => Pair[]) => Pair[]} */
  const across = (step, place) =>
    range((right - left) / step + 1).flatMap((at) => place(left + at * step, at));
  /** @type {(x: number, y: number) => number} */
  const wander = (x, y) => y + 0.13 * Math.sin(x * 0.8 + y) + 0.06 * Math.sin(x * 2.1 + 2 * y);
  /** @type {(north: number, south: number) => string} */
  const belt = (north, south) =>
    polygon([
      ...across(0.25, (x) => [[x, wander(x, north) + random(-0.1, 0.1)]]),
      ...across(0.25, (x) => [[x, wander(x, south) + random(-0.1, 0.1)]]).reverse(),
    ]);
  /** @type {(x: number, y: number, size: number) => string} */
  const blot = (x, y, size) =>
    polygon(
      range(14).map((at) => {
        const [angle, reach] = [(at * Math.PI) / 7, size * random(0.72, 1.1)];
        return [x + 1.3 * reach * Math.cos(angle), y + reach * Math.sin(angle)];
      }),
    );
  /** Fire bays and traverses. @param {number} y */
  const traversed = (y) =>
    line(
      across(0.29, (x, at) => {
        const level = wander(x, y) + (at % 2 ? 0.09 : -0.09);
        return [
          [x, level],
          [x + random(0.2, 0.26), level + random(-0.02, 0.02)],
        ];
      }),
    );
  /** @param {number} y */
  const zigzag = (y) => line(across(0.3, (x, at) => [[x, wander(x, y) + (at % 2 ? 0.12 : -0.12)]]));
  /** Communication trenches. @type {(from: number, to: number, count: number) => string} */
  const saps = (from, to, count) =>
    many(count, (nth) => {
      const [x, lean, legs] = [
        left + ((nth + random(0.3, 0.7)) * (right - left)) / count,
        random(-0.07, 0.07),
        Math.ceil(Math.abs(to - from) * 4),
      ];
      return line(
        range(legs + 1).map((at) => [
          x + at * lean + (at % 2) * 0.18,
          wander(x, from + ((to - from) * at) / legs),
        ]),
      );
    });
  /** @param {number} y */
  const wire = (y) =>
    across(0.13, (x) => [[x, wander(x, y) + random(-0.05, 0.05)]])
      .filter(() => random(0, 1) > 0.12)
      .map(
        ([x, y]) =>
          line([
            [x - 0.07, y - 0.06],
            [x + 0.07, y + 0.06],
          ]) +
          line([
            [x - 0.07, y + 0.06],
            [x + 0.07, y - 0.06],
          ]),
      )
      .join("");
  /** @type {(count: number, north: number, south: number, largest: number) => number[][]} */
  const shelled = (count, north, south, largest) =>
    range(count).map(() => [random(left, right), random(north, south), 0.04 + largest * random(0, 1) ** 3]);
  const holes = [...shelled(330, theirs + 0.5, ours - 0.5, 0.2), ...shelled(190, top, bottom - 1.5, 0.1)];
  const houses = range(16).map((at) => [
    right - 6.2 + (at >> 1) * 0.5 + random(-0.06, 0.06),
    top + 2.05 + (at % 2) * 0.72 + random(-0.08, 0.08),
    random(0.2, 0.34),
  ]);
  return {
    whole: polygon([
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ]),
    grass: belt(ours + 0.7, bottom + 1) + belt(top - 1, theirs - 3.4),
    mud: belt(theirs - 1.8, ours - 0.2),
    mire: belt(theirs + 1.3, ours - 1.5),
    stains: many(46, () => blot(random(left, right), random(top, bottom), random(0.3, 0.9))),
    spoil: many(40, () => blot(random(left, right), random(theirs - 2, ours), random(0.15, 0.5))),
    road:
      line(across(0.5, (x) => [[x, top + 2.55 + 0.1 * Math.sin(x * 0.6)]])) +
      line(range(30).map((at) => [left + 4 + Math.sin(at / 6) * 0.7 - at * 0.04, top + 2.55 + at * 0.5])),
    trenches:
      traversed(ours) +
      zigzag(ours + 0.95) +
      saps(ours, ours + 0.95, 6) +
      traversed(theirs) +
      zigzag(theirs - 1) +
      saps(theirs, theirs - 1, 8) +
      saps(theirs - 1, theirs - 3.3, 4),
    wire: [ours - 0.5, ours - 0.68, theirs + 0.55, theirs + 0.73, theirs + 0.98].map(wire).join(""),
    rims: holes.map(([x, y, r]) => disc(x, y, r * 1.35)).join(""),
    pits: holes.map(([x, y, r]) => disc(x - r * 0.1, y - r * 0.12, r)).join(""),
    water: holes.map(([x, y, r], at) => (r > 0.11 && at % 3 ? disc(x, y, r * 0.74) : "")).join(""),
    rubble: houses.map(([x, y, size]) => blot(x + size / 2, y + 0.12, size * 0.9)).join(""),
    walls: houses
      .map(([x, y, size]) =>
        line([
          [x + random(0, size), y],
          [x, y],
          [x, y + 0.24],
          [x + size, y + 0.24],
          [x + size, y + random(0, 0.15)],
        ]),
      )
      .join(""),
    stumps: many(110, () => {
      const [x, y] = [
        left + 2 + random(-1, 1) + random(-0.9, 0.9),
        theirs - 2.9 + random(-0.6, 0.6) + random(-0.5, 0.5),
      ];
      return (
        dot([x, y]) +
        line([
          [x, y],
          [x + random(0.04, 0.1), y + random(0.06, 0.14)],
        ])
      );
    }),
  };
}

/** @param {{map: import("./server.js").Map, row: number}} props */
export function Front({ map, row }) {
  const land = landscape(map, row);
  const { left, right, top, bottom } = boundsOf(map);
  const [width, height] = [right - left, bottom - top];
  // An svg of its own trims whatever strays over the edge.
  return html`<svg
    x=${left}
    y=${top}
    width=${width}
    height=${height}
    viewBox="${left} ${top} ${width} ${height}"
  >
    <g stroke-linejoin="round" stroke-linecap="round">
      ${[
        fill(land.whole, "#857c5a"),
        fill(land.grass, "#717650"),
        fill(land.mud, "#82735a"),
        fill(land.mire, "#746650"),
        fill(land.stains, DARK, 0.09),
        fill(land.spoil, CHALK, 0.13),
        stroke(land.road, CHALK, 0.15, 0.3),
        fill(land.rims, CHALK, 0.3),
        fill(land.pits, DARK, 0.42),
        fill(land.water, "#7d8a85"),
        stroke(land.wire, DARK, 0.016, 0.75),
        stroke(land.trenches, CHALK, 0.21, 0.65),
        stroke(land.trenches, DARK, 0.07, 0.9),
        fill(land.rubble, "#9a7a62", 0.7),
        stroke(land.walls, DARK, 0.07, 0.6),
        stroke(land.walls, "#c7b99b", 0.035),
        stroke(land.stumps, DARK, 0.035, 0.7),
      ]}
    </g>
    <path
      class="off-map"
      d=${
        land.whole +
        hexesOf(map)
          .map((hex) => outline(hex))
          .join("")
      }
    />
  </svg>`;
}
