// What a new piece or side starts as.
import { range } from "wingroot/art/paths.js";
import { freeName } from "wingroot/widgets/fields.js";

/** @import { Post, Rules, Setup, Side, Table } from "./server.js" */
/** @import { Piece } from "./setup-pieces.js" */

const ELBOW_ROOM = 3.5;
const TOWARDS = { west: [0.25, 0.5], east: [0.75, 0.5], north: [0.5, 0.25], south: [0.5, 0.75] };

/**
 * The clear spot nearest to the middle of a side's half or, for no side, of the table.
 * @param {Table} table @param {Piece[]} pieces @param {number} [side]
 * @returns {[number, number]}
 */
export function clearSpot({ width, depth, edges }, pieces, side) {
  const [across, down] = (side !== undefined && TOWARDS[edges[side]]) || [0.5, 0.5];
  /** @param {[number, number]} spot */
  const cost = ([x, y]) => {
    const near = pieces.filter(({ place }) => place && Math.hypot(place.x - x, place.y - y) < ELBOW_ROOM);
    return Math.hypot(x - width * across, y - depth * down) + near.length * (width + depth);
  };
  /** @type {[number, number][]} */
  const spots = range(Math.floor(width) - 1).flatMap((x) =>
    range(Math.floor(depth) - 1).map((y) => /** @type {[number, number]} */ ([x + 1, y + 1])),
  );
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
}

/**
 * It has the figures of the first of its kind in the scenarios.
 * @param {Rules} rules @param {Post["kind"]} kind @param {Post["place"]} place
 * @returns {Post}
 */
export function newPost(rules, kind, place) {
  const posts = Object.values(rules.scenarios).flatMap(({ sides }) =>
    sides.flatMap((side) => side.posts ?? []),
  );
  return { structure: 1, ...posts.find((post) => post.kind === kind), name: undefined, kind, place };
}

/** @param {Rules} rules @param {Side} side */
export const newPilot = (rules, side) => ({
  aircraft: side.pilots?.at(-1)?.aircraft ?? Object.keys(rules.aircraft)[0],
});

/** "Duel" is no name for three sides, but a name that the player gave stays. @param {Setup} setup @param {Rules} rules */
export function withNewSide(setup, rules) {
  const { sides } = setup;
  const types = Object.keys(rules.aircraft);
  const side = {
    name: freeName("Side ", sides.length + 1, sides),
    pilots: [{ aircraft: types[sides.length % types.length] }],
  };
  const borrowed =
    sides.length === 2 && Object.values(rules.scenarios).some(({ name }) => name === setup.name);
  return { ...setup, name: borrowed ? "Free-for-all" : setup.name, sides: [...sides, side] };
}
