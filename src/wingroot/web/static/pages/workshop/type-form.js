// Typing in a type of aircraft, on a form that the server describes.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/transport.js";
import { TextField } from "../../widgets/fields.js";
import { useAttempt } from "../../widgets/hooks.js";
import { html } from "../../widgets/html.js";
import { asRefusal, Refusals } from "../../widgets/refusals.js";
import { parsed } from "../lab/form.js";

/**
 * @import { EntryForm } from "../../api/server.js"
 * @typedef {{number: number, typed: Record<string, string>}} TypeDraft `number` is 0 for a new type.
 */

/** @param {Record<string, unknown>} entry @returns {TypeDraft["typed"]} */
export const asTyped = (entry) =>
  Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, String(value)]));

/** Blank fields are left out. @param {EntryForm} form @param {TypeDraft["typed"]} typed */
const entryOf = ({ fields }, typed) =>
  Object.fromEntries(
    fields
      .filter(({ key }) => typed[key]?.trim())
      .map(({ key, kind }) => [key, kind === "text" ? typed[key].trim() : parsed(typed[key].toLowerCase())]),
  );

/**
 * @param {object} props
 * @param {string} props.game
 * @param {EntryForm} props.form
 * @param {TypeDraft} props.draft
 * @param {(draft: TypeDraft | undefined) => void} props.keep
 * @param {() => void} props.onSaved
 */
export function TypeForm({ game, form, draft, keep, onSaved }) {
  const [attempt] = useAttempt();
  const [refusal, setRefusal] = useState(
    /** @type {import("../../api/transport.js").Refusal | null} */ (null),
  );
  const sheet = useRef(/** @type {HTMLFormElement | null} */ (null));
  useLayoutEffect(() => sheet.current?.scrollIntoView({ block: "nearest" }), []);
  /** @param {Event} event */
  const save = (event) => {
    event.preventDefault();
    attempt(() =>
      call("save_type", { game, number: draft.number }, { entry: entryOf(form, draft.typed) }).then(
        onSaved,
        (error) => {
          setRefusal(asRefusal(error));
          throw error;
        },
      ),
    );
  };
  /** @param {EntryForm["fields"][number]} field */
  const draw = ({ key, label, note, kind, default: blank }) =>
    html`<div class=${kind === "text" ? "wide" : ""}>
      <${TextField}
        label=${note ? `${label}: ${note}` : label}
        path=${["entry", key]}
        value=${draft.typed[key]}
        placeholder=${blank === "" ? "optional" : (blank ?? "")}
        onChange=${(/** @type {string} */ text) => {
          setRefusal(null);
          keep({ ...draft, typed: { ...draft.typed, [key]: text } });
        }}
      />
    </div>`;
  const ofNoField = refusal && !form.fields.some(({ key }) => key === refusal.field[1]);
  return html`<form ref=${sheet} class="type-form" aria-label="Type of aircraft" onSubmit=${save}>
    <h3>${draft.number ? "Change the type" : "A new type"} <span class="label house">house</span></h3>
    <div class="figures"><${Refusals.Provider} value=${refusal}>${form.fields.map(draw)}<//></div>
    <small>${form.note}</small>
    ${ofNoField && html`<p class="trouble" role="alert">${refusal.message}</p>`}
    <div class="row">
      <button class="primary">Save the type</button>
      <button type="button" onClick=${() => keep(undefined)}>Cancel</button>
    </div>
  </form>`;
}
