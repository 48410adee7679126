// Labelled form fields. One that is given its `path` in the request shows any refusal of it.
import { hasServer } from "../api/transport.js";
import { html } from "./html.js";
import { Refused, useBlamed } from "./refusals.js";

/** @typedef {import("./refusals.js").Path} Path */

/** @param {Event} event */
const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @param {object} props
 * @param {string} props.label
 * @param {Path} [props.path]
 * @param {string} [props.value]
 * @param {string} [props.placeholder]
 * @param {number} [props.longest]
 * @param {(value: string) => void} props.onChange
 */
export function TextField({ label, path, value = "", placeholder, longest = 40, onChange }) {
  return html`<label>
      ${label}
      <input
        type="text"
        maxlength=${longest}
        value=${value}
        placeholder=${placeholder}
        aria-invalid=${useBlamed(path)}
        onInput=${(/** @type {Event} */ event) => onChange(typed(event))}
      />
    </label>
    <${Refused} path=${path} />`;
}

/** Input that is not a number is sent as empty text, for the server to refuse. @param {HTMLInputElement} input */
const numberIn = (input) => (input.validity.badInput ? "" : input.value ? Number(input.value) : undefined);

/**
 * An empty field is `undefined`, which leaves the choice to the rules.
 * @param {object} props
 * @param {string} props.label
 * @param {Path} [props.path]
 * @param {number | ""} [props.value]
 * @param {string} [props.placeholder]
 * @param {(value?: number | "") => void} props.onChange
 */
export function NumberField({ label, path, value, placeholder, onChange }) {
  /**
   * The field is rewritten only if its number differs, so that "1.0" can go on to be "1.05".
   * @param {HTMLInputElement | null} input
   */
  const write = (input) => {
    if (input && numberIn(input) !== (value ?? undefined)) input.value = String(value ?? "");
  };
  return html`<label class="number">
      ${label}
      <input
        ref=${write}
        type="number"
        step="any"
        min="0"
        placeholder=${placeholder}
        aria-invalid=${useBlamed(path)}
        onInput=${(/** @type {{target: HTMLInputElement}} */ event) => onChange(numberIn(event.target))}
      />
    </label>
    <${Refused} path=${path} />`;
}

/**
 * Each option is a value and its words.
 * @param {object} props
 * @param {string} props.label
 * @param {Path} [props.path]
 * @param {string | undefined} props.value
 * @param {string[][]} props.options
 * @param {(value: string) => void} props.onChange
 */
export function SelectField({ label, path, value, options, onChange }) {
  return html`<label>
      ${label}
      <select
        value=${value}
        aria-invalid=${useBlamed(path)}
        onChange=${(/** @type {Event} */ event) => onChange(typed(event))}
      >
        ${options.map(([key, words]) => html`<option value=${key}>${words}</option>`)}
      </select>
    </label>
    <${Refused} path=${path} />`;
}

/**
 * The stem with the lowest number, from `first`, that is nobody's name yet.
 * @param {string} stem
 * @param {number} first
 * @param {{name: string}[]} taken
 */
export function freeName(stem, first, taken) {
  let number = first;
  while (taken.some((each) => each.name === stem + number)) number++;
  return stem + number;
}

/**
 * A copy of a list with some of one item's keys changed.
 * @template T
 * @param {T[]} list @param {number} at @param {Partial<T>} change
 */
export const changed = (list, at, change) => list.with(at, { ...list[at], ...change });

/**
 * Who has a seat. `linked` offers it to a friend, by link, if there is a server.
 * @param {object} props
 * @param {string} [props.label]
 * @param {string} props.seat
 * @param {string[]} props.bots
 * @param {boolean} props.linked
 * @param {(seat: string) => void} props.onChange
 */
export function SeatField({ label = "Played by", seat, bots, linked, onChange }) {
  const other = linked ? ["friend", "a friend, by link"] : ["umpire", "a person, with real dice"];
  const options = [
    ["human", linked ? "a person, here" : "a person"],
    ...(linked && !hasServer ? [] : [other]),
    ...bots.map((bot) => [bot, `the ${bot} bot`]),
  ];
  return html`<${SelectField} label=${label} value=${seat} options=${options} onChange=${onChange} />`;
}

/** Names that are alike get numerals, as they will in the game. @param {string[][]} flights */
export function numberedFlights(flights) {
  const all = flights.flat();
  /** @param {string} name @param {number} [end] */
  const count = (name, end) => all.slice(0, end).filter((each) => each === name).length;
  let seen = 0;
  return flights.map((flight) =>
    flight.map((name) => {
      seen++;
      return count(name) > 1 ? `${name} #${count(name, seen)}` : name;
    }),
  );
}
