// A set-up's aircraft, posts and ground targets as one list of pieces, and the set-up after a change to one.
import { numberOf } from "wingroot/art/numeral.js";
import { changed } from "wingroot/widgets/fields.js";

/** @import { Pilot, Place, Post, Rules, Setup, State } from "./server.js" */
/**
 * @typedef {import("wingroot/table/game-module.js").SetupProps<import("./server.js").GameTypes>} FormProps
 * @typedef {any} Typed Whatever a field holds. The server checks it, and names the field if it is wrong.
 * @typedef {{place: [number, number], worth?: number | null}} GroundTarget
 * @typedef {object} Common
 * @property {string} id
 * @property {import("wingroot/widgets/refusals.js").Path} path Its field in the request.
 * @property {number} at Its place in its own list.
 * @property {string} name
 * @property {Place | null} place Null until the server has placed an aircraft that has no place of its own.
 * @typedef {Common & {is: "aircraft", side: number, entry: Pilot}} AircraftPiece
 * @typedef {Common & {is: "post", side: number, entry: Post}} PostPiece
 * @typedef {Common & {is: "target", side: null, entry: GroundTarget}} TargetPiece
 * @typedef {AircraftPiece | PostPiece | TargetPiece} Piece
 */

export const POST_NAMES = { balloon: "Balloon", archie: "Archie" };
const LISTS = /** @type {const} */ ({ aircraft: "pilots", post: "posts" });

/** @param {Piece["is"]} is @param {number | null} side @param {number} at */
export const idOf = (is, side, at) => `${is}/${side}/${at}`;

/** A figure that is half typed is drawn as 0. @param {Typed[]} figures @returns {Place} */
const placeOf = ([x, y, heading]) => ({ x: x || 0, y: y || 0, heading: heading || 0 });

/**
 * `view` gives the numerals, and the places that the rules choose. It lags behind a set-up that is refused.
 * @param {Setup} setup @param {Rules} rules @param {State | null} view
 * @returns {Piece[]}
 */
export function piecesOf(setup, rules, view) {
  const deployed = view?.aircraft.map((each, at) => ({ ...each, place: view.places[at] })) ?? [];
  /** @param {"aircraft" | "post"} is @param {number} side @param {number} at @param {Pilot | Post} entry @param {string} usual */
  const common = (is, side, at, entry, usual) => {
    const seen = deployed.filter((each) => each.side === side && !!each.post === (is === "post"))[at];
    const name = entry.name?.trim() || usual;
    return {
      id: idOf(is, side, at),
      path: ["setup", "sides", side, LISTS[is], at],
      side,
      at,
      name: seen?.name === `${name} #${numberOf(seen?.name ?? "")}` ? seen.name : name,
      place: entry.place ? placeOf(entry.place) : (seen?.place ?? null),
    };
  };
  /** @type {Piece[]} */
  const pieces = [];
  setup.sides.forEach(({ pilots = [], posts = [] }, side) => {
    pilots.forEach((entry, at) => {
      const kind = rules.aircraft[entry.aircraft];
      const usual = kind ? kind.short || kind.name : entry.aircraft;
      pieces.push({ is: "aircraft", entry, ...common("aircraft", side, at, entry, usual) });
    });
    posts.forEach((entry, at) =>
      pieces.push({ is: "post", entry, ...common("post", side, at, entry, POST_NAMES[entry.kind]) }),
    );
  });
  setup.targets?.forEach(([x, y, worth], at, all) =>
    pieces.push({
      is: "target",
      entry: { place: [x, y], worth },
      id: idOf("target", null, at),
      path: ["setup", "targets", at],
      side: null,
      at,
      name: all.length > 1 ? `Target #${at + 1}` : "Target",
      place: placeOf([x, y]),
    }),
  );
  return pieces;
}

/** @param {Setup} setup @param {Piece} piece @param {(list: Typed[]) => Typed[]} edit @returns {Setup} */
function withList(setup, piece, edit) {
  if (piece.is === "target") return { ...setup, targets: edit(setup.targets ?? []) };
  const key = LISTS[piece.is];
  const list = edit(setup.sides[piece.side][key] ?? []);
  return { ...setup, sides: changed(setup.sides, piece.side, { [key]: list }) };
}

/** @param {Setup} setup @param {Piece} piece @param {Record<string, Typed>} change */
export function withChange(setup, piece, change) {
  const entry = { ...piece.entry, ...change };
  const written = piece.is === "target" ? [...(entry.place ?? []), entry.worth ?? null] : entry;
  return withList(setup, piece, (list) => list.with(piece.at, written));
}

/** @param {Setup} setup @param {Piece} piece */
export const without = (setup, piece) => withList(setup, piece, (list) => list.toSpliced(piece.at, 1));

/** The change that puts a piece at a place. @param {Piece} piece @param {Place} place */
export const movedTo = (piece, { x, y, heading }) =>
  piece.is === "aircraft" ? { place: [x, y, heading], along: undefined } : { place: [x, y] };

/** Whether the rules choose where it starts. @param {Piece} piece */
export const isUnplaced = ({ is, entry }) =>
  is === "aircraft" && !entry.place && typeof entry.along !== "number";

/** @param {number} inches */
export const toTenths = (inches) => Math.round(inches * 10) / 10;

/** @param {Place} place @param {number} degrees Clockwise. @returns {Place} */
export const swung = ({ x, y, heading }, degrees) => ({
  x: toTenths(x),
  y: toTenths(y),
  heading: (heading + degrees + 360) % 360,
});

/** @param {Piece} piece @returns {import("./figure.js").Look} */
export function lookOf({ is, side, entry }) {
  if (is === "aircraft") return { side, type: entry.aircraft, late: (entry.arrives ?? 1) > 1 };
  return is === "post" ? { side, post: entry.kind } : {};
}
