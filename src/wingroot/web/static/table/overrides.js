// The umpire's overrides: every value of the position, to set by hand.
import { useState } from "preact/hooks";
import { call, messageOf } from "../api/transport.js";
import { Dialog } from "../widgets/dialog.js";
import { useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { valueText } from "../widgets/value-text.js";

/** @import { Field } from "../api/server.js" */

/** @typedef {(change: object) => Promise<void>} Save */

/**
 * What is typed stays until it has been saved, whatever arrives meanwhile.
 * @param {{field: Field, save: Save}} props
 */
function Row({ field: { label, path, value, values, removable }, save }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const [trouble, setTrouble] = useState("");
  const text = typeof value === "string";
  /** @param {object} change @param {string} [typed] */
  function send(change, typed) {
    setTrouble("");
    save({ path, ...change }).then(
      () => setDraft((now) => (now === typed ? null : now)),
      (error) => {
        setTrouble(messageOf(error));
        if (values.length) setDraft(null);
      },
    );
  }
  /** @param {{target: HTMLInputElement}} event */
  function change({ target: { value: typed } }) {
    const number = typed === "" ? null : Number(typed);
    setDraft(typed);
    send({ value: values.length ? values[Number(typed)] : text ? typed : number }, typed);
  }
  const refusal = trouble && html`<p class="trouble" role="alert">${trouble}</p>`;
  if (removable)
    return html`<button data-once onClick=${() => send({ remove: true })}>Remove ${label}</button>${refusal}`;
  return html`<label>
      <span>${label}</span>
      ${
        values.length
          ? html`<select value=${draft ?? values.indexOf(value)} onChange=${change}>
              ${values.map((each, at) => html`<option value=${at}>${valueText(each)}</option>`)}
            </select>`
          : html`<input
              type=${text ? "text" : "number"}
              value=${draft ?? value ?? ""}
              onInput=${(/** @type {{target: HTMLInputElement}} */ event) => setDraft(event.target.value)}
              onChange=${change}
            />`
      } </label
    >${refusal}`;
}

/**
 * @param {object} props
 * @param {import("../api/types.js").Snapshot} props.game
 * @param {(change: object) => Promise<unknown>} props.set
 * @param {() => void} props.onClose
 */
export function Overrides({ game, set, onClose }) {
  const [fields, setFields] = useState(/** @type {Field[]} */ ([]));
  const load = async () => setFields(await call("get_override_fields", { game_id: game.id }));
  const [, trouble] = useLoaded(load, [game.revision]);
  // A removal moves the rest of its list up, so nothing more is taken until the new list is shown.
  const [removing, setRemoving] = useState(false);
  /** @type {Save} */
  async function save(change) {
    const removal = "remove" in change;
    if (removal) setRemoving(true);
    await set(change)
      .then(load)
      .finally(() => removal && setRemoving(false));
  }
  /** @param {Field} field */
  const row = (field) => html`<${Row} key="${field.path} ${field.removable}" field=${field} save=${save} />`;
  const { lines } = game.moments[game.moments.length - 1];
  const [opened] = useState(game.revision);
  return html`<${Dialog} title="Override" onClose=${onClose}>
    <p>
      The umpire is right. A change is made as soon as you leave its field, and the rules then take their
      course. Each goes in the log, and can be undone.
    </p>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    ${[...new Set(fields.map((field) => field.group))].map(
      (group) =>
        html`<details key=${group} class="overrides">
          <summary>${group}</summary>
          <fieldset class="fields" disabled=${removing}>
            ${fields.filter((field) => field.group === group).map(row)}
          </fieldset>
        </details>`,
    )}
    <p class="overridden" role="status">
      ${game.revision > opened && lines.map((line) => line.text).join(" ")}
    </p>
  <//>`;
}
