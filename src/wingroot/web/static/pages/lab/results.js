// A comparison as it fills in: paired bars with their intervals, and the verdict.
import { download, hasServer } from "../../api/transport.js";
import { DownloadLink } from "../../widgets/download-link.js";
import { html } from "../../widgets/html.js";

/** @import { Comparison, LabRun, Summary } from "../../api/server.js" */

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

/** @param {{run: LabRun, comparison: Comparison}} props */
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

/** @param {{run: LabRun, stale: boolean}} props `stale` if the form is no longer what was run. */
export function Results({ run, stale }) {
  const played = run.comparison?.base.games ?? 0;
  const count = `${played.toLocaleString("en")} of ${run.games.toLocaleString("en")} games`;
  const progress = {
    running: played ? count : "the bots are warming up…",
    done: count,
    stopped: `stopped after ${count}`,
    failed: count,
  };
  const saveRules = () => download("download_rules_in_force", { game: run.game });
  const saveFirst = html`, save <${DownloadLink} save=${saveRules}>${run.base_file}<//> and run`;
  return html`<section class="results" aria-label="Comparison" aria-busy=${run.state === "running"}>
    <small>${run.title}: ${progress[run.state]}</small>
    <progress max=${run.games} value=${played} hidden=${run.state !== "running"}></progress>
    ${!hasServer && run.state === "running" && html`<small>It plays only while this page is open.</small>`}
    ${stale && html`<p class="wrong">These results are for other choices than those now shown. Run again.</p>`}
    ${run.error && html`<p class="trouble" role="alert">${run.error}</p>`}
    ${run.comparison && html`<${Bars} run=${run} comparison=${run.comparison} />`}
    <small
      >To repeat it
      ${hasServer ? "in a terminal" : "faster, with Wingroot installed on a computer"}${run.base_file && saveFirst}:</small
    >
    <code>${run.command}</code>
  </section>`;
}
