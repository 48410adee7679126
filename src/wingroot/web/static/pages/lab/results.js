// A comparison as it fills in: paired bars with their intervals, and the verdict.
import { html } from "../../widgets/html.js";

/**
 * @typedef {{low: number, high: number}} Interval
 * @typedef {{games: number, outcomes: Record<string, Interval & {count: number}>, score: Interval & {mean: number}}} Summary
 * @typedef {{base: Summary, changed: Summary, verdict: string}} Comparison
 * @typedef {object} Run
 * @property {string} game
 * @property {string} title
 * @property {string} scenario
 * @property {string} aircraft
 * @property {string[]} bots
 * @property {number} games
 * @property {import("./changes.js").Changes} rules
 * @property {Record<string, string>} winners The side that each winning outcome means.
 * @property {string} command
 * @property {string} base_file
 * @property {"running" | "done" | "stopped" | "failed"} state
 * @property {string} error
 * @property {Comparison | null} comparison
 */

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(1)}%`;
/** @param {Summary} summary */
const average = ({ score }) => `${score.mean.toFixed(2)} ± ${(score.high - score.mean).toFixed(2)}`;

/** @param {{summary: Summary, outcome: string, which: string, words: string}} props */
function Share({ summary, outcome, which, words }) {
  const { count, low, high } = summary.outcomes[outcome];
  const share = percent(count / summary.games);
  const said = `${words}: ${share}, between ${percent(low)} and ${percent(high)}`;
  return html`<div class="portion" role="img" aria-label=${said} title=${said}>
    <div>
      <i class=${which} style=${{ width: share }}></i>
      <i class="interval" style=${{ left: percent(low), width: percent(high - low) }}></i>
    </div>
    <span>${share}</span>
  </div>`;
}

/** @param {{run: Run, comparison: Comparison}} props */
function Bars({ run, comparison: { base, changed, verdict } }) {
  /** @param {string} outcome */
  const called = (outcome) => (run.winners[outcome] ? `${run.winners[outcome]} win` : outcome);
  return html`<p class="verdict ${run.state}">
      ${run.state !== "done" && html`<span class="label house">Provisional</span>`}
      ${verdict.replace(/“(.+?)”/g, (_, outcome) => `“${called(outcome)}”`)}
    </p>
    <small class="legend"
      ><i class="base"></i>In force <i class="yours"></i>Yours <i class="interval"></i>95% interval</small
    >
    <dl>
      ${Object.keys(base.outcomes).map(
        (outcome) =>
          html`<dt>${called(outcome)}</dt>
            <dd>
              <${Share} summary=${base} outcome=${outcome} which="base" words="In force" />
              <${Share} summary=${changed} outcome=${outcome} which="yours" words="Yours" />
            </dd>`,
      )}
    </dl>
    <small>
      ${run.winners.first ? `Average lead for ${run.winners.first}` : "Average score"}: ${average(base)} in
      force, ${average(changed)} with yours.
    </small>`;
}

/** @param {{run: Run, stale: boolean}} props `stale` if the form is no longer what was run. */
export function Results({ run, stale }) {
  const played = run.comparison?.base.games ?? 0;
  const count = `${played.toLocaleString("en")} of ${run.games.toLocaleString("en")} games`;
  const progress = {
    running: played ? count : "the bots are warming up…",
    done: count,
    stopped: `stopped after ${count}`,
    failed: count,
  };
  return html`<section class="results" aria-label="Comparison" aria-busy=${run.state === "running"}>
    <small>${run.title}: ${progress[run.state]}</small>
    <progress max=${run.games} value=${played} hidden=${run.state !== "running"}></progress>
    ${stale && html`<p class="wrong">These results are for other choices than those now shown. Run again.</p>`}
    ${run.error && html`<p class="trouble" role="alert">${run.error}</p>`}
    ${run.comparison && html`<${Bars} run=${run} comparison=${run.comparison} />`}
    <small>
      To repeat it in a
      terminal${run.base_file && html`, save <a href="/api/labs/${run.game}/in-force" download>${run.base_file}</a> and run`}:
    </small>
    <code>${run.command}</code>
  </section>`;
}
