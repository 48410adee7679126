// What came of a list or of typed figures: a question, or the cards made and how the list was read.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";

/**
 * @typedef {import("wingroot/pages/cards.js").CardsProps<unknown>} Props
 * @typedef {import("wingroot/pages/cards.js").Choice} Choice
 * @typedef {import("wingroot/pages/cards.js").Report} Report
 * @typedef {import("wingroot/pages/cards.js").Slip} Slip
 * @typedef {(option: string, value: string) => void} Answer
 */

/** Answers that need more than the terminal's one word. @type {Record<string, (word: string) => string>} */
const WORDING = {
  class: (word) => `They are all ${word}${word === "rotary" ? " (helicopters)" : ""}`,
  rotary: (word) => (word === "engine" ? "A rotary engine" : "A helicopter"),
  tiny_figures: () => "Use the figures as they are",
  decimal: (word) => `A decimal ${word}`,
};

/** @param {number} count */
export const withCommas = (count) => count.toLocaleString("en");

/** @param {Choice & {answer: Answer}} props */
export function Answers({ option, candidates, shown, answer }) {
  return html`<div class="row answers">
    ${candidates.map(
      (each, at) =>
        html`<button type="button" onClick=${() => answer(option, each)}>
          ${shown?.[at] ?? WORDING[option]?.(each) ?? each}
        </button>`,
    )}
  </div>`;
}

/** @param {Report} report */
function summary({ added, already, renamed, renamed_count }) {
  const others =
    renamed_count > renamed.length ? ` and ${withCommas(renamed_count - renamed.length)} more` : "";
  return [
    added ? `${withCommas(added)} ${added === 1 ? "card" : "cards"} made and kept.` : "No new cards.",
    already && `${withCommas(already)} ${already === 1 ? "was" : "were"} kept already.`,
    renamed_count &&
      `A name already in use is numbered, and nothing is replaced: ${renamed.join(", ")}${others}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {{report: Report, answer: Answer}} props */
function BadRows({ report: { bad_rows, bad_count }, answer }) {
  const answerable = bad_rows.filter(
    (row, at) => row.option && at === bad_rows.findIndex((other) => other.option === row.option),
  );
  return html`<h3>
      ${withCommas(bad_count)} ${bad_count === 1 ? "row was" : "rows were"} left out
      ${bad_count > bad_rows.length && ` (the first ${withCommas(bad_rows.length)} are listed)`}
    </h3>
    <ul tabindex="0" aria-label="Rows left out">
      ${bad_rows.map((row) => html`<li><b>Line ${row.line}${row.name && `, ${row.name}`}:</b> ${row.why}</li>`)}
    </ul>
    ${answerable.map(
      (row) =>
        html`<p>For line ${row.line}, and others like it:</p>
          <${Answers} option=${String(row.option)} candidates=${row.candidates} answer=${answer} />`,
    )}`;
}

/** @param {Report} props */
function Understood({ understood = [], read = [], added, already }) {
  /** @type {import("./server.js").Kind[]} */
  const aircraft = read;
  return html`<h3>What was understood</h3>
    ${understood.map((line) => html`<p>${line}</p>`)}
    <div class="read" tabindex="0">
      <table aria-label="Aircraft read">
        <thead>
          <tr>
            ${["Aircraft", "Class", "mph", "Miles"].map((heading) => html`<th>${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${aircraft.map(
            (each) =>
              html`<tr>
                <td>${each.name}</td>
                <td>${each.class}${each.vstol && " V/STOL"}</td>
                <td>${withCommas(Math.round(each.max_mph))}</td>
                <td>${withCommas(Math.round(each.range_miles))}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${added + already > read.length && html`<small>The first ${read.length} are listed.</small>`}`;
}

/** @param {{slip: Slip} & Props} props */
export function Result({ slip, slips, send, takeBack, dismiss }) {
  const { source, options, busy, question, report, note, trouble } = slip;
  const paper = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // An open question is not scrolled away from.
    if (!busy && (question || trouble || !slips.some((each) => each.question)))
      paper.current?.scrollIntoView({ block: "nearest" });
    if (question) paper.current?.focus({ preventScroll: true });
  }, [slip]);
  /** @type {Answer} */
  const answer = (option, value) => send(source, { ...options, [option]: value });
  return html`<section ref=${paper} class="slip paper" tabindex="-1" aria-label="Result" aria-live="polite">
    <div class="row">
      <p>
        ${source instanceof File && html`<small>${source.name}</small>`}
        ${busy ? "Working…" : report ? summary(report) : note}
      </p>
      ${report?.span && html`<button onClick=${() => takeBack(slip)}>Undo</button>`}
      ${!busy && html`<button onClick=${() => dismiss(slip)}>Close</button>`}
    </div>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    ${
      question &&
      html`<h3>${question.question}</h3>
        <${Answers} ...${question} answer=${answer} />`
    }
    ${!!report?.bad_count && html`<${BadRows} ...${{ report, answer }} />`}
    ${!!report?.read?.length && html`<${Understood} ...${report} />`}
  </section>`;
}
