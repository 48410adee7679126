// Drawing a move that the server has judged: its corners, and the place part-way along it.
import { onward } from "wingroot/board/places.js";

/** @import { Leg, Place } from "./server.js" */

/**
 * The start, and the place after each leg, up to `share` of the whole move.
 * @param {Place} start
 * @param {Leg[]} legs
 */
export function track(start, legs, share = 1) {
  /** @param {Leg} leg */
  const time = (leg) => (leg.turn ? Math.abs(leg.turn) / 90 : leg.inches);
  let left = share * legs.reduce((sum, leg) => sum + time(leg), 0);
  const places = [start];
  for (const leg of legs) {
    const part = share === 1 ? 1 : Math.min(1, Math.max(0, left / (time(leg) || 1)));
    const at = places[places.length - 1];
    places.push(leg.turn ? { ...at, heading: at.heading + leg.turn * part } : onward(at, leg.inches * part));
    left -= time(leg);
  }
  return places;
}

/** @param {{x: number, y: number}[]} places */
export const pointsOf = (places) => places.map(({ x, y }) => `${x},${y}`).join(" ");
