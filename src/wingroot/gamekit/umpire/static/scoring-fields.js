// The parts of the set-up that a sheet with sides has: its terms, and each model's details.
import { freeName, NumberField, SelectField, TextField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { Refused, useBlamed } from "wingroot/widgets/refusals.js";

/** @import { Detail, Score, Setup } from "./server.js" */

/**
 * A model's skill, worth and so on, folded under a line that says which are set.
 * @param {{details: Detail[], given: Record<string, any>, at: number, onChange: (given: object) => void}} props
 */
export function DetailFields({ details, given, at, onChange }) {
  const fields = details.map(({ name, label, choices }) => {
    const path = ["setup", "aircraft", at, "details", name];
    /** @param {unknown} value */
    const set = (value) => onChange({ ...given, [name]: value });
    if (!choices.length)
      return html`<${NumberField}
        label=${label}
        path=${path}
        value=${given[name]}
        placeholder="usual"
        onChange=${set}
      />`;
    const options = choices.map((each) => [each, each]);
    return html`<${SelectField}
      label=${label}
      path=${path}
      value=${given[name] ?? choices[0]}
      options=${options}
      onChange=${set}
    />`;
  });
  const said = details.filter(({ name }) => given[name] !== undefined);
  const blamed = useBlamed(["setup", "aircraft", at, "details"]);
  /** A refusal must not be folded away. @param {HTMLDetailsElement | null} fold */
  const reveal = (fold) => {
    if (fold && blamed) fold.open = true;
  };
  return html`<details ref=${reveal}>
    <summary>${said.map(({ name, label }) => `${label} ${given[name]}`).join(" · ") || "More"}</summary>
    <div class="fields">${fields}</div>
  </details>`;
}

/**
 * The sides, the limit and the objectives.
 * @param {object} props
 * @param {Setup} props.setup
 * @param {Score} props.score
 * @param {(setup: Setup) => void} props.onChange
 * @param {(setup: Setup, what: string) => void} props.onRemove
 */
export function TermsFields({ setup, score: { turn_name, objective }, onChange, onRemove }) {
  const { sides, turns, objectives, markings } = setup.terms;
  /** @param {object} change */
  const withTerms = (change) => ({ ...setup, terms: { ...setup.terms, ...change } });
  /** Its models go over to the first side. @param {number} gone */
  function removeSide(gone) {
    const aircraft = setup.aircraft.map((each) => ({
      ...each,
      side: each.side === gone ? 0 : each.side - Number(each.side > gone),
    }));
    const left = { sides: sides.toSpliced(gone, 1), markings: markings.toSpliced(gone, 1) };
    onRemove({ ...withTerms(left), aircraft }, sides[gone] || "a side");
  }
  const newSide = freeName(
    "Side ",
    sides.length + 1,
    sides.map((name) => ({ name })),
  );
  const sideFields = sides.map((name, at) => {
    const remove = html`<button data-once aria-label="Remove ${name}" onClick=${() => removeSide(at)}>
      ×
    </button>`;
    return html`<div class="fields">
      <${TextField}
        label="Side ${at + 1}"
        path=${["setup", "terms", "sides", at]}
        value=${name}
        onChange=${(name) => onChange(withTerms({ sides: sides.with(at, name) }))}
      />
      ${sides.length > 2 && remove}
    </div>`;
  });
  const objectiveFields = objectives.map((worth, at) => {
    const name = `${objective} ${at + 1}`;
    const remove = () => onRemove(withTerms({ objectives: objectives.toSpliced(at, 1) }), name);
    return html`<div class="fields">
      <${NumberField}
        label="Worth of ${name}"
        path=${["setup", "terms", "objectives", at]}
        value=${worth ?? undefined}
        placeholder="usual"
        onChange=${(worth) => onChange(withTerms({ objectives: objectives.with(at, /** @type {number} */ (worth ?? null)) }))}
      />
      <button data-once aria-label="Remove ${name}" onClick=${remove}>×</button>
    </div>`;
  });
  return html`<section class="umpire roll-call paper" aria-label="Sides and score">
    <h2>Sides and score</h2>
    ${sideFields}
    <${Refused} path=${["setup", "terms", "sides"]} />
    <div class="fields">
      <${NumberField}
        label="Last ${turn_name.toLowerCase()}"
        path=${["setup", "terms", "turns"]}
        value=${turns ?? undefined}
        placeholder="usual"
        onChange=${(turns) => onChange(withTerms({ turns: turns ?? null }))}
      />
    </div>
    ${objectiveFields}
    <${Refused} path=${["setup", "terms", "objectives"]} />
    <div class="row">
      <button onClick=${() => onChange(withTerms({ sides: [...sides, newSide] }))}>Add a side</button>
      <button onClick=${() => onChange(withTerms({ objectives: [...objectives, null] }))}>
        Add a ${objective}
      </button>
    </div>
  </section>`;
}
