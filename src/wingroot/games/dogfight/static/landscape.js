// The lie of the land on the cloth, as path data in inches. The same size always gives the same country.
import { dot, line, polygon, range } from "wingroot/art/paths.js";

/** @typedef {import("wingroot/art/paths.js").Point} Point */
/** @typedef {() => number} Random */

/** How many colours of field there are. */
const CROPS = 7;

/** A Lehmer generator, giving 0 to 1. @param {number} seed @returns {Random} */
function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** @type {(a: Point, b: Point, t: number) => Point} */
const between = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(from: Point, angle: number, length: number) => Point} */
const step = ([x, y], angle, length) => [x + Math.cos(angle) * length, y + Math.sin(angle) * length];

/** Bend the whole map gently, so that nothing on it looks ruled. @type {(point: Point) => Point} */
const warp = ([x, y]) => [
  x + 0.55 * Math.sin(y / 3.7 + x / 9) + 0.07 * Math.sin(y * 1.1),
  y + 0.65 * Math.sin(x / 4.3 - y / 11 + 1) + 0.07 * Math.sin(x * 1.2),
];

/** Points from `a` to `b` on the bent map. @type {(a: Point, b: Point, pitch?: number) => Point[]} */
function trace(a, b, pitch = 0.6) {
  const count = Math.ceil(distance(a, b) / pitch);
  return range(count + 1).map((i) => warp(between(a, b, i / count)));
}

/**
 * Cut a four-sided estate in two, again and again. The long cuts become lanes, so lanes follow hedges.
 * @param {Point[]} estate
 * @param {number} grain The length of a typical field.
 * @param {Random} random
 */
function enclose(estate, grain, random) {
  /** @type {Point[][]} */
  const fields = [];
  /** @type {[Point, Point][]} */
  const lanes = [];
  /** @param {Point[]} plot */
  function divide([a, b, c, d]) {
    const long = distance(a, b) + distance(c, d);
    const short = distance(b, c) + distance(d, a);
    if (long < short) return divide([b, c, d, a]);
    if (long < grain * (1.3 + random() * 1.7)) return void fields.push([a, b, c, d]);
    const share = 0.35 + random() * 0.3;
    const from = between(a, b, share + (random() - 0.5) * 0.2);
    const to = between(d, c, share + (random() - 0.5) * 0.2);
    if (short > grain * 9) lanes.push([from, to]);
    divide([a, from, to, d]);
    divide([from, b, c, to]);
  }
  divide(estate);
  return { fields, lanes };
}

/**
 * Crops, furrows, hedges and woods.
 * @param {Point[][]} fields
 * @param {(point: Point) => boolean} spared Whether a tree could stand here.
 * @param {number} thinning 1 for full detail; more leaves more fields plain.
 * @param {Random} random
 */
function farm(fields, spared, thinning, random) {
  const land = { crops: range(CROPS).map(() => ""), furrows: "", hedges: "", bushes: "", trees: "" };
  /** @type {(points: Point[], spread: number) => string} */
  const plant = (points, spread) =>
    points
      .map((point) => step(point, random() * 7, random() * spread))
      .filter(spared)
      .map(dot)
      .join("");
  for (const plot of fields) {
    const [a, b, c, d] = plot;
    const edges = plot.map((corner, i) => trace(corner, plot[(i + 1) % 4]));
    /** @type {(gap: number, pitch: number) => Point[][]} */
    const rows = (gap, pitch) => {
      const count = Math.ceil(distance(a, d) / gap);
      return range(count - 1)
        .map((i) => (i + 1) / count)
        .map((t) => trace(between(a, d, t), between(b, c, t), pitch));
    };
    land.crops[Math.floor(random() * CROPS)] += polygon(edges.flat());
    land.hedges += polygon(edges.flat());
    const use = random() * thinning;
    if (use < 0.065) land.trees += plant(rows(0.21, 0.23).flat(), 0.17);
    else if (use < 0.1)
      land.bushes += plant(
        rows(0.3, 0.3).flatMap((row) => row.slice(1, -1)),
        0.02,
      );
    else if (use < 0.5) land.furrows += rows(0.14, 0.9).map(line).join("");
    if (random() * thinning < 0.5) {
      land.bushes += plant(
        trace(b, c, 0.13).filter(() => random() < 0.7),
        0.05,
      );
    }
    if (random() < 0.3) land.trees += plant([warp(a)], 0.1);
  }
  return land;
}

/**
 * Houses along both sides of a lane, near its start.
 * @param {[Point, Point]} lane
 * @param {Random} random
 */
function village(lane, random) {
  const street = trace(...lane, 0.33).slice(1, 11);
  return street.slice(1).flatMap((place, i) => {
    const along = Math.atan2(place[1] - street[i][1], place[0] - street[i][0]);
    return [-0.62, -0.26, 0.26, 0.62]
      .filter((offset) => random() < 1.25 - Math.abs(offset) - i * 0.06)
      .map((offset) => ({
        centre: step(place, along + Math.PI / 2, offset + (random() - 0.5) * 0.08),
        ridge: along + (random() < 0.4 ? Math.PI / 2 : 0) + (random() - 0.5) * 0.25,
        length: 0.1 + random() * 0.05,
      }));
  });
}

/** One slope of a roof. @type {(house: ReturnType<typeof village>[number], sign: number) => string} */
function slope({ centre, ridge, length }, sign) {
  const [a, b] = [step(centre, ridge, length), step(centre, ridge, -length)];
  const across = ridge + Math.PI / 2;
  return polygon([a, b, step(b, across, sign * 0.085), step(a, across, sign * 0.085)]);
}

/**
 * The churned strip, its trenches and its shell holes.
 * @param {(y: number) => number} middle The centre of no man's land.
 * @param {number} depth
 * @param {Random} random
 */
function battlefield(middle, depth, random) {
  /** @param {number} pitch */
  const down = (pitch) => range((depth + 2) / pitch).map((i) => i * pitch - 1);
  /** @type {(y: number, offset: number) => number} */
  const across = (y, offset) => middle(y) + offset + 0.16 * Math.sin(y * 1.3 + offset * 5);
  /** @type {(offset: number, fray: number) => Point[]} */
  const edge = (offset, fray) => down(0.16).map((y) => [across(y, offset) + (random() - 0.5) * fray, y]);
  /** Fire bays and traverses. @param {number} offset */
  const trench = (offset) =>
    line(
      down(0.2).flatMap((y, i) =>
        [y, y + 0.2].map((at) => /** @type {Point} */ ([across(at, offset) + (i % 2) * 0.13, at])),
      ),
    );
  /** A zigzag from the support line to the front line. @type {(y: number, sign: number) => string} */
  const sap = (y, sign) =>
    line(
      range(6).map((i) => {
        const x = across(y, sign * 0.8) * (1 - i / 5) + across(y, sign * 1.6) * (i / 5);
        return [x + 0.06, y + (i % 2) * 0.13];
      }),
    );
  /** @param {number} pitch */
  const shelling = (pitch) =>
    down(pitch)
      .map((y) => dot([middle(y) + (random() + random() + random() - 1.5) * 2.1, y]))
      .join("");
  return {
    mud: [2.6, 2.1, 1.3].map((half) => polygon([...edge(-half, 0.22), ...edge(half, 0.22).reverse()])),
    trenches:
      [-1.6, -0.8, 0.8, 1.6].map(trench).join("") +
      [-1, 1].flatMap((sign) => down(2.1).map((y) => sap(y + random() * 1.4, sign))).join(""),
    wire: line(edge(-0.45, 0.1)) + line(edge(0.55, 0.1)),
    craters: [shelling(0.06), shelling(0.14), shelling(0.55)],
  };
}

/**
 * @param {number} width @param {number} depth
 * @param {number} [lines] Where the rules put the front. It is then kept nearly straight, as theirs is.
 */
export function landscape(width, depth, lines) {
  const random = seeded(19170421);
  const [middle, wander] = lines === undefined ? [width / 2, 1] : [lines, 0.12];
  /** @param {number} y */
  const front = (y) => middle + wander * (0.9 * Math.sin(y / 4.1 + 0.6) + 0.3 * Math.sin(y / 1.7));
  /** @param {number} x */
  const river = (x) =>
    depth * (0.8 - (0.22 * x) / width) + 1.3 * Math.sin(x / 2.9) + 0.5 * Math.sin(x / 1.13);
  /** @param {Point} point */
  const spared = ([x, y]) => Math.abs(x - front(y)) > 2.5 && Math.abs(y - river(x)) > 0.5;

  // Fields grow on a big table to keep the paths light, and overshoot it so that bending leaves no gap.
  const grain = Math.max(2, Math.sqrt(width * depth) / 28);
  const [right, bottom] = [width + 1, depth + 1];
  /** @type {Point[]} */
  const estate = [
    [-4, -1],
    [right, -4],
    [right + 3, bottom],
    [-1, bottom + 3],
  ];
  const { fields, lanes } = enclose(estate, grain, random);
  const houses = lanes
    .flatMap(([a, b]) => [village([a, b], random), village([b, a], random)].filter(() => random() < 0.45))
    .flat()
    .filter(({ centre }) => spared(centre));
  /** @param {Point} point */
  const unbuilt = (point) => spared(point) && houses.every(({ centre }) => distance(centre, point) > 0.3);
  return {
    ...farm(fields, unbuilt, (grain / 2) ** 2, random),
    ...battlefield(front, depth, random),
    lanes: lanes.map(([a, b]) => line(trace(a, b, 0.3))).join(""),
    river: line(range(width * 6 + 13).map((i) => [i / 6 - 1, river(i / 6 - 1)])),
    greens: houses.map(({ centre }) => dot(centre)).join(""),
    roofs: [1, -1].map((sign) => houses.map((house) => slope(house, sign)).join("")),
  };
}
