// Listing the models on the table.
import { changed, freeName, SelectField, TextField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { Refused } from "wingroot/widgets/refusals.js";
import { DetailFields, TermsFields } from "./scoring-fields.js";
import { useTypes } from "./use-types.js";

/** @typedef {import("./server.js").Entry[]} Models */

/** @param {string} name */
const stemOf = (name) => name.replace(/ #\d+$/, "");

/**
 * Puts a model into the list. If it has a namesake, both are numbered.
 * @param {Models} models @param {number} at @param {Models[0]} model
 */
function withModel(models, at, model) {
  const { name } = model;
  if (!models.some((each) => stemOf(each.name) === name)) return models.toSpliced(at, 0, model);
  const stem = `${name} #`;
  const others = models.map((each) =>
    each.name === name ? { ...each, name: freeName(stem, 1, models) } : each,
  );
  return others.toSpliced(at, 0, { ...model, name: freeName(stem, 1, others) });
}

/** @param {import("wingroot/table/game-module.js").SetupProps<import("./server.js").GameTypes>} props */
export function SetupForm({ setup, info, captions, onChange, onRemove }) {
  const score = captions?.score;
  const sides = setup.terms?.sides ?? [];
  /** @param {string} [kind] */
  const detailsOf = (kind = "") => score?.details.filter((each) => each.types.includes(kind)) ?? [];
  const { aircraft } = setup;
  const types = useTypes(info);
  const names = Object.keys(types);
  /** @param {Models} aircraft */
  const list = (aircraft) => onChange({ ...setup, aircraft });
  /** @param {unknown} type */
  const kindOf = (type) => names.find((each) => JSON.stringify(types[each]) === JSON.stringify(type));
  /** A name that was only its type's changes with the type. @param {number} at @param {string} kind */
  const retype = (at, kind) => {
    const { name, type, side, details: given } = aircraft[at];
    const details = Object.fromEntries(detailsOf(kind).map((each) => [each.name, given[each.name]]));
    const unnamed = stemOf(name) === kindOf(type);
    list(
      withModel(aircraft.toSpliced(at, 1), at, {
        type: types[kind],
        side,
        details,
        name: unnamed ? kind : name,
      }),
    );
  };
  /** @param {number} at */
  const remove = (at) =>
    onRemove({ ...setup, aircraft: aircraft.toSpliced(at, 1) }, aircraft[at].name || "an aircraft");
  const add = () => {
    const { name, type, side } = aircraft[aircraft.length - 1];
    list(
      withModel(aircraft, aircraft.length, { type, side, details: {}, name: kindOf(type) ?? stemOf(name) }),
    );
  };
  const options = names.map((name) => [name, name]);
  /** @param {Models[0]} model @param {number} at */
  function row({ name, type, side, details }, at) {
    const sideField = html`<${SelectField}
      label="Side"
      value=${String(side)}
      options=${sides.map((each, number) => [String(number), each])}
      onChange=${(side) => list(changed(aircraft, at, { side: Number(side) }))}
    />`;
    const detailFields = html`<${DetailFields}
      details=${detailsOf(kindOf(type))}
      given=${details}
      at=${at}
      onChange=${(details) => list(changed(aircraft, at, { details }))}
    />`;
    const typeField = html`<${SelectField}
      label="Type"
      value=${kindOf(type)}
      options=${options}
      onChange=${(kind) => retype(at, kind)}
    />`;
    const removeButton = html`<button data-once aria-label="Remove ${name}" onClick=${() => remove(at)}>
      ×
    </button>`;
    return html`<div class="model">
      <div class="fields">
        ${names.length > 1 && typeField}
        <${TextField}
          label="Name"
          path=${["setup", "aircraft", at, "name"]}
          value=${name}
          onChange=${(name) => list(changed(aircraft, at, { name }))}
        />
        ${sides.length > 0 && sideField} ${aircraft.length > 1 && removeButton}
      </div>
      ${score && detailFields}
    </div>`;
  }
  return html`<section class="umpire roll-call paper" aria-label="Aircraft">
      <h2>The models on your table</h2>
      <p>
        Move and measure on the real table. This sheet keeps the books and does the tables, with your dice or
        its own.
      </p>
      ${aircraft.map(row)}
      <${Refused} path=${["setup", "aircraft"]} whole />
      <div class="row">
        <button onClick=${add}>Add an aircraft</button>
      </div>
    </section>
    ${score && html`<${TermsFields} setup=${setup} score=${score} onChange=${onChange} onRemove=${onRemove} />`}`;
}
