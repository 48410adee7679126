// The set-up's fields for who plays: a side's seats, and what bears on everybody.
import { hasServer } from "../api/transport.js";
import { SeatField } from "../widgets/fields.js";
import { html } from "../widgets/html.js";
import { NeedsServer } from "../widgets/needs-server.js";
import { same } from "./lab/changes.js";
import { allByLink, oneEach, peopleOppose } from "./setup-seats.js";

/** @import { Flights, Players } from "./setup-seats.js" */

/**
 * @param {object} props
 * @param {Players} props.players
 * @param {string[]} props.flight The names of the side's aircraft.
 * @param {boolean} props.opposed Whether there is another side.
 * @param {string[]} props.bots
 * @param {(players: Players) => void} props.onChange
 */
export function SideSeats({ players, flight, opposed, bots, onChange }) {
  const whole = typeof players === "string";
  const fields = whole
    ? html`<${SeatField} seat=${players} bots=${bots} linked=${opposed} onChange=${onChange} />`
    : players.map(
        (player, at) =>
          html`<${SeatField}
            label="${flight[at]} is flown by"
            seat=${player}
            bots=${bots}
            linked
            onChange=${(seat) => onChange(players.with(at, seat))}
          />`,
      );
  if (flight.length < 2) return fields;
  const toggle = () => onChange(whole ? oneEach(players, flight) : opposed ? players[0] : "human");
  return html`<div class="side-seats">
    <label class="tick"
      ><input type="checkbox" checked=${!whole} onChange=${toggle} /><span
        >A seat for each aircraft</span
      ></label
    >
    <div class="fields">${fields}</div>
  </div>`;
}

/**
 * @param {object} props
 * @param {Players[]} props.sides
 * @param {Flights} props.flights
 * @param {boolean} props.oneCode
 * @param {boolean} props.hints
 * @param {(change: {seats?: Players[], oneCode?: boolean, hints?: boolean}) => void} props.onChange
 */
export function Company({ sides, flights, oneCode, hints, onChange }) {
  const linked = allByLink(sides, flights);
  // Seats that were chosen by hand since are kept.
  const toggle = () =>
    onChange({
      oneCode: !oneCode,
      seats: !oneCode ? linked : same(sides.flat(), linked.flat()) ? [] : sides,
    });
  const joining = html`<label class="tick">
    <input type="checkbox" checked=${oneCode} onChange=${toggle} />
    <span>
      <b>Everybody joins from one code.</b> Each player scans it with a phone and picks a pilot. You can still
      keep an aircraft for yourself, or give one to a bot.
    </span>
  </label>`;
  return html`<section class="company paper" aria-label="Players">
    ${hasServer ? joining : html`<${NeedsServer} to="give seats to players on other devices" />`}
    ${
      peopleOppose(sides) &&
      html`<label class="tick">
        <input type="checkbox" checked=${hints} onChange=${() => onChange({ hints: !hints })} />
        <span><b>Allow hints.</b> People are playing each other, so each hint is noted in the log.</span>
      </label>`
    }
  </section>`;
}
