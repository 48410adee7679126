// Who plays: one seat for a whole side, or a seat for each of its aircraft.
import { hasServer } from "../api/transport.js";

/**
 * @typedef {string | string[]} Players A side's one player, or one for each of its aircraft.
 * @typedef {string[][]} Flights For each side, the names of its aircraft. A pilot's number counts through them all.
 * @typedef {import("../api/server.js").Seat} Seat
 */

/** @param {Flights} flights @param {number} side */
const firstPilot = (flights, side) => flights.slice(0, side).flat().length;

/** Whether there is anybody to play with or against. @param {Flights} flights */
export const isShared = (flights) => flights.length > 1 || flights[0].length > 1;

/**
 * What was chosen, fitted to the aircraft that there are now. A new one is played like the one before it.
 * @param {Players} chosen @param {Flights} flights @param {number} side
 * @returns {Players}
 */
export function fitted(chosen, flights, side) {
  if (typeof chosen === "string") return chosen;
  const each = flights[side].map((_, at) => chosen[at] ?? chosen[chosen.length - 1]);
  if (each.length > 1) return each;
  return chosen[0] === "friend" && !isShared(flights) ? "human" : chosen[0];
}

/** An aircraft takes its player with it. @param {Players} players @param {number} at */
export const withoutAircraft = (players, at) =>
  typeof players === "string" ? players : players.toSpliced(at, 1);

/** Real dice are for one player alone. @param {string} player @param {string[]} flight */
export const oneEach = (player, flight) => flight.map(() => (player === "umpire" ? "human" : player));

/** A side of posts alone stays as it is. @param {Players[]} sides @param {Flights} flights @returns {Players[]} */
export const allByLink = (sides, flights) =>
  sides.map((players, side) => (flights[side].length ? oneEach("friend", flights[side]) : players));

/** @param {Players[]} sides */
export const peopleOppose = (sides) =>
  sides.filter((players) => [players].flat().some((each) => ["human", "friend"].includes(each))).length > 1;

/** Each side's first seat has the side's number. @param {Players[]} sides @param {Flights} flights */
export function seatsOf(sides, flights) {
  const seats = sides.map((players, side) =>
    typeof players === "string"
      ? [{ side, player: players, pilots: [] }]
      : players.map((player, at) => ({ side, player, pilots: [firstPilot(flights, side) + at] })),
  );
  return [...seats.map(([first]) => first), ...seats.flatMap((each) => each.slice(1))];
}

/** With no server, those who played by link play here. @param {Seat} seat */
const playerOf = ({ player }) => (player === "friend" && !hasServer ? "human" : player);

/** The choices that would give these seats again. @param {Seat[]} seats @param {Flights} flights @returns {Players[]} */
export const playersOf = (seats, flights) =>
  flights.map((flight, side) => {
    const own = seats.filter((seat) => seat.side === side);
    const rest = own.find((seat) => !seat.pilots?.length) ?? own[0];
    if (own.length < 2 || flight.length < 2) return playerOf(rest);
    const first = firstPilot(flights, side);
    return flight.map((_, at) => playerOf(own.find((seat) => seat.pilots?.includes(first + at)) ?? rest));
  });
