// The umpire's overrides: every value of the position, to set by hand.
import { call } from "./api.js";
import { Dialog } from "./dialog.js";
import { useLoaded } from "./hooks.js";
import { html } from "./html.js";

/** @typedef {{group: string, label: string, path: (string | number)[], value: any, values: any[], removable: boolean}} Field */

/** @param {unknown} value */
export const shown = (value) =>
  value === null ? "none" : value === true ? "yes" : value === false ? "no" : String(value);

/** @param {{field: Field, set: (change: object) => void}} props */
function Row({ field: { label, path, value, values, removable }, set }) {
  if (removable) return html`<button onClick=${() => set({ path, remove: true })}>Remove ${label}</button>`;
  const text = typeof value === "string";
  /** @param {Event} event */
  function change(event) {
    const typed = /** @type {HTMLInputElement} */ (event.target).value;
    set({
      path,
      value: values.length ? values[Number(typed)] : text ? typed : typed === "" ? null : Number(typed),
    });
  }
  return html`<label>
    <span>${label}</span>
    ${
      values.length
        ? html`<select value=${values.indexOf(value)} onChange=${change}>
            ${values.map((each, at) => html`<option value=${at}>${shown(each)}</option>`)}
          </select>`
        : html`<input type=${text ? "text" : "number"} value=${value} onChange=${change} />`
    }
  </label>`;
}

/** @param {{game: import("./types.js").Snapshot, trouble: string, set: (change: object) => void, onClose: () => void}} props */
export function Overrides({ game, trouble, set, onClose }) {
  const [fields] = useLoaded(
    () => /** @type {Promise<Field[]>} */ (call(`games/${game.id}/fields`)),
    [game.revision, trouble],
  );
  const groups = [...new Set(fields?.map((field) => field.group))];
  return html`<${Dialog} title="Override" onClose=${onClose}>
    <p>
      The umpire is right. A change is made as soon as you leave its field. Each goes in the log, and can be
      undone.
    </p>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    ${groups.map(
      (group) =>
        html`<details key=${group} class="overrides">
          <summary>${group}</summary>
          <div class="fields">
            ${fields?.filter((field) => field.group === group).map((field) => html`<${Row} field=${field} set=${set} />`)}
          </div>
        </details>`,
    )}
  <//>`;
}
