// Who has which pilot, for the host, who can give any of them to somebody else.
import { Badge } from "../art/liveries.js";
import { askFirst } from "../widgets/ask-first.js";
import { html } from "../widgets/html.js";

/**
 * @import { Place, Places, Seating } from "../api/server.js"
 * @typedef {import("../api/types.js").Snapshot} Snapshot
 * @typedef {{game: Snapshot, links: Places, onGive: (seating: Seating) => void}} PickersProps
 */

// The value of the option that stands for whoever has the places now, where no other option does.
const AS_IT_IS = "";

/** @param {string} player */
const playerWords = (player) =>
  ({
    human: "a person, here",
    friend: "a friend, by link",
    umpire: "the umpire",
    commander: "the commander",
  })[player] ?? `the ${player} bot`;

/** @param {PickersProps & {label: string, places: Place[]}} props */
function PlayerPicker({ game, links, label, places, onGive }) {
  const seats = places.map((place) => game.seats[place.seat]);
  const names = [...new Set(seats.map((seat) => seat.name).filter(Boolean))];
  const holders = [...new Set(seats.map((seat) => seat.name || playerWords(seat.player)))];
  const offered = !names.length && holders.length === 1 && links.players.includes(seats[0].player);
  const value = offered ? seats[0].player : AS_IT_IS;
  /** @param {{target: HTMLSelectElement}} event */
  async function give({ target }) {
    const player = target.value;
    target.value = value;
    const question = `Take ${label} from ${names.join(" and ")}?`;
    const detail = "A player who is left with no pilot loses their link.";
    if (names.length && !(await askFirst({ question, detail, yes: `Give to ${playerWords(player)}` })))
      return;
    onGive({ side: places[0].side, pilots: places.flatMap((place) => place.pilot ?? []), player });
  }
  /** @param {string} player */
  const words = (player) => (player === "friend" && game.gathering ? "free to pick" : playerWords(player));
  return html`<select
    aria-label="Who plays ${label}"
    class=${names.length && holders.length === 1 ? "named" : ""}
    value=${value}
    onChange=${give}
  >
    ${value === AS_IT_IS && html`<option value=${AS_IT_IS}>${holders.length > 1 ? "several players" : holders[0]}</option>`}
    ${links.players.map((player) => html`<option value=${player}>${words(player)}</option>`)}
  </select>`;
}

/** @param {PickersProps} props */
export function SeatPickers(props) {
  const { game, links } = props;
  /** @param {Place} place */
  const row = (place) =>
    html`<li>
      <span>${place.name} <small>${place.out ? "out of the game" : place.aircraft}</small></span>
      <${PlayerPicker} ...${props} label=${place.name} places=${[place]} />
    </li>`;
  /** @param {string} name @param {number} side */
  function group(name, side) {
    const own = links.places.filter((place) => place.side === side && game.seats[place.seat]);
    const whole = game.sides.length > 1 && own.length > 0;
    return html`<ul aria-label=${name}>
      ${
        whole &&
        html`<li class="whole">
          <b><${Badge} side=${side} /> ${name}</b>
          <${PlayerPicker} ...${props} label=${name} places=${own} />
        </li>`
      }
      ${(!whole || own.length > 1) && own.map(row)}
    </ul>`;
  }
  return html`<div class="seat-pickers">${game.sides.map(group)}</div>`;
}
