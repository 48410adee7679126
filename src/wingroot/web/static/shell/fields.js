// Labelled form fields.
import { html } from "./html.js";

/** @param {Event} event */
const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {{label: string, value?: string, placeholder?: string, onChange: (value: string) => void}} props */
export function TextField({ label, value = "", placeholder, onChange }) {
  return html`<label>
    ${label}
    <input
      type="text"
      maxlength="40"
      value=${value}
      placeholder=${placeholder}
      onInput=${(/** @type {Event} */ event) => onChange(typed(event))}
    />
  </label>`;
}

/**
 * An empty field is `undefined`, which leaves the choice to the rules.
 * @param {{label: string, value?: number, placeholder?: string, onChange: (value?: number) => void}} props
 */
export function NumberField({ label, value, placeholder, onChange }) {
  return html`<label class="number">
    ${label}
    <input
      type="number"
      step="any"
      min="0"
      value=${value ?? ""}
      placeholder=${placeholder}
      onChange=${(/** @type {Event} */ event) => onChange(typed(event) ? Number(typed(event)) : undefined)}
    />
  </label>`;
}

/** @param {{label: string, value: string, options: [string, string][], onChange: (value: string) => void}} props */
export function SelectField({ label, value, options, onChange }) {
  return html`<label>
    ${label}
    <select value=${value} onChange=${(/** @type {Event} */ event) => onChange(typed(event))}>
      ${options.map(([key, words]) => html`<option value=${key}>${words}</option>`)}
    </select>
  </label>`;
}

/**
 * A copy of a list with some of one item's keys changed.
 * @template T
 * @param {T[]} list @param {number} at @param {Partial<T>} change
 */
export const changed = (list, at, change) => list.with(at, { ...list[at], ...change });

/** @param {{seat: string, bots: string[], linked: boolean, onChange: (seat: string) => void}} props `linked` if a friend could have it. */
export function SeatField({ seat, bots, linked, onChange }) {
  const other = linked ? ["friend", "a friend, by link"] : ["umpire", "a person, with real dice"];
  const options = [
    ["human", linked ? "a person, here" : "a person"],
    other,
    ...bots.map((bot) => [bot, `the ${bot} bot`]),
  ];
  return html`<${SelectField} label="Played by" value=${seat} options=${options} onChange=${onChange} />`;
}
