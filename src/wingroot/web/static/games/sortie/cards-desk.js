// Where cards are made: from two typed figures or from a list, and what came of it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../shell/html.js";

/**
 * @typedef {import("../../shell/cards-page.js").CardsProps<unknown>} Props
 * @typedef {import("../../shell/cards-page.js").Choice} Choice
 * @typedef {import("../../shell/cards-page.js").Report} Report
 */

/** @param {number} count */
export const tally = (count) => count.toLocaleString("en");

/** @param {{label: string, name: string, example: string, units: string[]}} props */
function Figure({ label, name, example, units }) {
  return html`<div class="figure">
    <label
      >${label}<input type="text" inputmode="decimal" name=${name} placeholder="e.g. ${example}" required
    /></label>
    <select name="${name}_unit" aria-label="Unit of ${name}">
      ${units.map((unit) => html`<option>${unit}</option>`)}
    </select>
  </div>`;
}

/** @param {{classes: string[], send: Props["send"]}} props */
export function Figures({ classes, send }) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const { speed_unit, range_unit, name, vstol, ...figures } = /** @type {Record<string, string>} */ (
      Object.fromEntries(form)
    );
    send({ ...figures, name: name.trim() || "My aircraft", vstol: !!vstol }, { speed_unit, range_unit });
  };
  return html`<form class="paper" aria-label="One aircraft" onSubmit=${submit}>
    <h2>Two figures make a card</h2>
    <div class="fields">
      <${Figure}
        label="Top speed at sea level"
        name="speed"
        example="290"
        units=${["mph", "km/h", "knots"]}
      />
      <${Figure} label="Range" name="range" example="600" units=${["miles", "km", "nmi"]} />
    </div>
    <div class="fields">
      <label>Name<input type="text" name="name" maxlength="80" placeholder="My aircraft" /></label>
      <label>
        Class
        <select name="class">
          ${classes.map((each) => html`<option selected=${each === "piston"}>${each}</option>`)}
        </select>
      </label>
      <label class="tick"><input type="checkbox" name="vstol" />V/STOL</label>
      <button class="primary">Make the card</button>
    </div>
  </form>`;
}

/** @param {{hovering: boolean, send: Props["send"]}} props */
export function ListPicker({ hovering, send }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{target: HTMLInputElement}} event */
  const chosen = ({ target }) => {
    if (target.files?.[0]) send(target.files[0]);
    target.value = "";
  };
  return html`<section class="list-drop ${hovering ? "hovering" : ""}" aria-label="A list of aircraft">
    <h2>Or drop in a whole list</h2>
    <p>A CSV file or an Excel workbook, with columns for name, class, speed and range.</p>
    <button onClick=${() => input.current?.click()}>Choose a file</button>
    <input ref=${input} type="file" accept=".csv,.tsv,.txt,.xlsx" hidden onChange=${chosen} />
  </section>`;
}

/** @param {Choice & {answer: (option: string, value: string) => void}} props */
function Answers({ option, candidates, answer }) {
  return html`<div class="row">
    ${candidates.map((each) => html`<button onClick=${() => answer(option, each)}>${each}</button>`)}
  </div>`;
}

/** @param {Report} report */
function summary({ added, already, renamed, renamed_count }) {
  const others = renamed_count > renamed.length ? ` and ${tally(renamed_count - renamed.length)} more` : "";
  return [
    added ? `${tally(added)} ${added === 1 ? "card" : "cards"} made and kept.` : "No new cards.",
    already && `${tally(already)} ${already === 1 ? "was" : "were"} kept already.`,
    renamed_count &&
      `A name already in use is numbered, and nothing is replaced: ${renamed.join(", ")}${others}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {{report: Report, answer: (option: string, value: string) => void}} props */
function BadRows({ report: { bad_rows, bad_count }, answer }) {
  const mendable = bad_rows.find((row) => row.option);
  return html`<h3>
      ${tally(bad_count)} ${bad_count === 1 ? "row was" : "rows were"} left out
      ${bad_count > bad_rows.length && ` (the first ${tally(bad_rows.length)} are listed)`}
    </h3>
    <ul tabindex="0" aria-label="Rows left out">
      ${bad_rows.map((row) => html`<li><b>Line ${row.line}:</b> ${row.why}</li>`)}
    </ul>
    ${
      mendable &&
      html`<p>Read line ${mendable.line}, and others like it, with:</p>
        <${Answers} ...${mendable} answer=${answer} />`
    }`;
}

/** @param {Props} props */
export function Outcome({ desk, send, remove }) {
  const { source = {}, options, busy, question, report, note, trouble } = desk;
  const slip = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!busy && !note) slip.current?.scrollIntoView({ block: "nearest" });
    if (!busy && question) slip.current?.focus();
  }, [busy, question, report, trouble]);
  /** @param {string} option @param {string} value */
  const answer = (option, value) => send(source, { ...options, [option]: value });
  if (trouble && !busy) return html`<p ref=${slip} class="trouble" role="alert">${trouble}</p>`;
  if (!(busy || question || report || note)) return null;
  const span = report?.span;
  return html`<section ref=${slip} class="slip paper" tabindex="-1" aria-label="Result" aria-live="polite">
    ${source instanceof File && !busy && html`<small>${source.name}</small>`}
    ${busy ? html`<p>Working…</p>` : note && html`<p>${note}</p>`}
    ${
      !busy &&
      question &&
      html`<h3>${question.question}</h3>
        <p>Choose one, and the cards will follow.</p>
        <${Answers} ...${question} answer=${answer} />`
    }
    ${
      !busy &&
      report &&
      html`<div class="row">
          <p>${summary(report)}</p>
          ${span && html`<button onClick=${() => remove(span)}>Undo</button>`}
        </div>
        ${report.bad_count > 0 && html`<${BadRows} ...${{ report, answer }} />`}`
    }
  </section>`;
}
