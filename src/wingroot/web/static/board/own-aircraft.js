// Where players share a table, each screen marks its own aircraft and names those of the others.
import { html } from "../widgets/html.js";
import { Pin } from "./stage.js";

/** @typedef {{own: number[], players: string[]}} Crew `own` are followed and marked. */

const LEAST_RING_PIXELS = 17;

/**
 * Nothing is marked for somebody who flies everything, or a whole side against bots.
 * @param {{mine: number[], players: string[]}} props
 * @param {number[]} sides Each pilot's.
 * @returns {Crew}
 */
export function crewOf({ mine, players }, sides) {
  const others = sides.filter((_, at) => !mine.includes(at));
  const sharesSide = mine.some((at) => others.includes(sides[at]));
  const inCompany = others.length > 0 && players.some(Boolean);
  return { own: sharesSide || inCompany ? mine : [], players };
}

/** This screen's aircraft, and then the rest. @param {number[]} order @param {Crew} crew */
export const ownFirst = (order, { own }) =>
  order.toSorted((one, other) => Number(own.includes(other)) - Number(own.includes(one)));

/** The classes of a record sheet. @param {Crew} crew @param {number} at @param {boolean} active */
export const sheetClass = ({ own }, at, active) =>
  `sheet paper ${own.includes(at) ? "own" : ""} ${active ? "active" : ""}`;

/** The player's name, for a record sheet. @param {{crew: Crew, at: number}} props */
export function FlownBy({ crew: { own, players }, at }) {
  const name = players[at];
  const words = !own.includes(at) ? name : name ? `You · ${name}` : "You";
  return words ? html`<span class="flown-by" title=${words}>${words}</span>` : null;
}

/** A gilt ring, in pixels about 0, 0. @param {{radius: number}} props */
export function OwnRing({ radius }) {
  const r = Math.max(LEAST_RING_PIXELS, radius);
  return html`<g class="own-ring"><title>Your aircraft</title><circle r=${r} /><circle r=${r} /></g>`;
}

/**
 * The ring at a place on the table. Its `radius` is in table units.
 * @param {{camera: import("./camera.js").Camera, at: import("../api/types.js").Point, radius: number}} props
 */
export function OwnRingAt({ camera, at, radius }) {
  return html`<${Pin} camera=${camera} at=${at}><${OwnRing} radius=${radius * camera.scale} /><//>`;
}
