// Naming the players: who flies whom, who is moving, and who is next.
import { hasServer } from "../api/transport.js";
import { isBot, seatName } from "../widgets/frame.js";

/** @import { Snapshot } from "../api/types.js" */
/** @typedef {Snapshot["seats"][number]} Seat */

const MOST_NAMED = 4;

/** @param {Snapshot} game */
export const playedByLink = ({ seats }) => seats.some(({ player }) => player === "friend");

/** The sides that are played from this screen. @param {Snapshot} game */
export const ownSides = ({ seats, mine }) => [
  ...new Set(seats.filter(({ number }) => mine.includes(number)).map(({ side }) => side)),
];

/** @param {Snapshot} game @param {number} pilot */
const seatOf = ({ seats }, pilot) => seats.find(({ pilots }) => pilots.includes(pilot));

/** For each pilot, the name of the person who flies him, if they gave one. @param {Snapshot} game */
export const personsOf = (game) =>
  game.pilots.map((_, pilot) => {
    const seat = seatOf(game, pilot);
    return seat && !isBot(seat.player) ? seat.name : "";
  });

/** @param {Snapshot} game @param {Seat} seat */
function playerName({ mine, gathering }, { number, player, name }) {
  if (mine.includes(number)) return "you";
  if (isBot(player)) return seatName(player);
  if (gathering && player === "friend" && !name) return "free";
  if (player === "human" && !hasServer) return name || "a person";
  return name || (player === "friend" ? "by link" : seatName(player));
}

/** @param {Snapshot} game @param {number} pilot */
export const flownBy = (game, pilot) => playerName(game, seatOf(game, pilot) ?? game.seats[0]);

/** Such as "Voss (Ann)". @param {Snapshot} game @param {number} pilot */
const pilotName = (game, pilot) => `${game.pilots[pilot].name} (${flownBy(game, pilot)})`;

/** @param {string[]} names */
function listed(names) {
  const more = names.length - MOST_NAMED + 1;
  const few = more > 1 ? [...names.slice(0, -more), `${more} more`] : names;
  return new Intl.ListFormat("en-GB").format(few);
}

/** Each seat that has a decision, by its pilots or else by its side. @param {Snapshot} game */
function awaited(game) {
  const seats = game.seats.filter(
    ({ number }) => game.waiting_for.includes(number) && !game.mine.includes(number),
  );
  return seats.flatMap((seat) => {
    const pilots = seat.pilots.filter((pilot) => game.deciding.includes(pilot));
    if (pilots.length) return pilots.map((pilot) => pilotName(game, pilot));
    return isBot(seat.player) || seat.name ? playerName(game, seat) : game.sides[seat.side];
  });
}

/** For a screen that has no decision. @param {Snapshot} game */
export function waitingText(game) {
  if (game.gathering) return "Waiting for everybody to join…";
  if (game.seats[0].player === "umpire") {
    const entering = game.my_pilots.length > 0;
    return entering
      ? "Enter your own shots here. The umpire does the rest."
      : "You are following the umpire's sheet.";
  }
  const names = awaited(game);
  const stranded = !hasServer && game.waiting_for.some((at) => game.seats[at].player === "friend");
  if (stranded)
    return `No link reaches ${listed(names)} here. Give the seat to somebody under Players${game.mess ? ", in the mess" : ""}.`;
  return names.length > 1 ? `Still to declare: ${listed(names)}.` : `Waiting for ${names[0]}…`;
}

/** The small print: who else is declaring, who is next, and what this screen's part is. @param {Snapshot} game */
export function orderText(game) {
  const { question, next_up, my_pilots, pilots, mine, hosting, sides } = game;
  if (game.seats[0].player === "umpire") return "";
  const others = question ? awaited(game) : [];
  const own = my_pilots.filter((pilot) => !pilots[pilot].out).map((pilot) => pilots[pilot].name);
  const part = own.length ? `You fly ${listed(own)}.` : `Your side: ${sides[ownSides(game)[0]]}.`;
  const next = next_up.slice(0, 2).map((pilot) => pilotName(game, pilot));
  const said = [
    others.length > 0 && `Also declaring: ${listed(others)}.`,
    next.length > 0 && `Next: ${next.join(", then ")}.`,
    !question && !hosting && (mine.length ? part : "You are watching."),
  ];
  return said.filter(Boolean).join(" ");
}
