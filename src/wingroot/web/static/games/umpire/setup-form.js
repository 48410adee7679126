// Listing the models on the table.
import { changed, SelectField, TextField } from "../../shell/fields.js";
import { html } from "../../shell/html.js";
import { useTypes } from "./use-types.js";

/** @param {import("../../shell/types.js").SetupProps<import("./types.js").Setup, unknown, unknown>} props */
export function SetupForm({ setup, box, onChange }) {
  const { aircraft } = setup;
  const types = useTypes(box);
  const names = Object.keys(types);
  /** @param {import("./types.js").Setup["aircraft"]} aircraft */
  const list = (aircraft) => onChange({ ...setup, aircraft });
  return html`<section class="umpire roll-call paper" aria-label="Aircraft">
    <h2>The models on your table</h2>
    <p>
      Move and measure on the real table. This sheet keeps the books and does the tables, with your dice or
      its own.
    </p>
    ${aircraft.map(({ name, type }, at) => {
      const kind = names.find((each) => JSON.stringify(types[each]) === JSON.stringify(type));
      return html`<div class="fields">
        ${names.length > 1 && html`<${SelectField} label="Type" value=${kind} options=${names.map((each) => [each, each])} onChange=${(/** @type {string} */ next) => list(changed(aircraft, at, { type: types[next], name: name === kind ? next : name }))} />`}
        <${TextField}
          label="Name"
          value=${name}
          onChange=${(/** @type {string} */ name) => list(changed(aircraft, at, { name }))}
        />
        ${aircraft.length > 1 && html`<button aria-label="Remove ${name}" onClick=${() => list(aircraft.toSpliced(at, 1))}>×</button>`}
      </div>`;
    })}
    <div class="row">
      <button onClick=${() => list([...aircraft, aircraft[aircraft.length - 1]])}>Add an aircraft</button>
    </div>
  </section>`;
}
