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
