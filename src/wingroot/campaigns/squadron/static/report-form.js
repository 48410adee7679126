// A mission's report, typed in or corrected. The server judges it, and a refusal stands beside its cause.
import { useState } from "preact/hooks";
import { Badge } from "wingroot/art/liveries.js";
import { Dialog } from "wingroot/widgets/dialog.js";
import { changed } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { asRefusal, Refusals, RefusalSummary, Refused } from "wingroot/widgets/refusals.js";
import { useDraft } from "wingroot/widgets/use-draft.js";
import { Portrait } from "./portraits.js";
import { killsText } from "./roster.js";

/**
 * @import { PilotCard, PilotReport, ReportNeeded } from "./server.js"
 * @import { Scene } from "./types.js"
 * @typedef {{is: "Report", mission: number, done?: boolean, answered?: boolean, pilots: PilotReport[]}} Draft
 *   A task's answer is missing until it is given.
 */

/** @type {[PilotReport["ending"], string][]} */
const ENDINGS = [
  ["home", "Home"],
  ["own side", "Down on his own side"],
  ["enemy side", "Down on the enemy's"],
];
const ANSWERS = /** @type {[boolean, string][]} */ ([
  [true, "Yes"],
  [false, "No"],
]);

/**
 * @template T
 * @param {{label: string, value: T, options: [T, string][], onChange: (value: T) => void}} props
 */
function OneOf({ label, value, options, onChange }) {
  return html`<div class="one-of" role="group" aria-label=${label}>
    ${options.map(
      ([option, words]) =>
        html`<button aria-pressed=${option === value} onClick=${() => onChange(option)}>${words}</button>`,
    )}
  </div>`;
}

/** @param {{label: string, checked: boolean, onChange: (checked: boolean) => void}} props */
const Tick = ({ label, checked, onChange }) =>
  html`<label class="tick">
    <input type="checkbox" checked=${checked} onChange=${() => onChange(!checked)} /><span>${label}</span>
  </label>`;

/**
 * @param {object} props
 * @param {PilotCard} props.pilot
 * @param {PilotReport} props.report
 * @param {ReportNeeded} props.needed
 * @param {number} props.at
 * @param {(change: Partial<PilotReport>) => void} props.onChange
 */
function PilotRow({ pilot, report, needed, at, onChange }) {
  const counts = Array.from({ length: needed.most_kills[pilot.side] + 1 }, (_, kills) => kills);
  const kills = html`<div class="row">
    Kills
    <${OneOf}
      label="Kills"
      value=${report.kills}
      options=${counts.map((count) => /** @type {[number, string]} */ ([count, String(count)]))}
      onChange=${(kills) => onChange({ kills })}
    />
  </div>`;
  const destroyed = html`<${Tick}
    label="Destroyed a target"
    checked=${report.destroyed}
    onChange=${(destroyed) => onChange({ destroyed })}
  />`;
  const damaged = html`<${Tick}
    label=${needed.damaged}
    checked=${report.damaged}
    onChange=${(damaged) => onChange({ damaged })}
  />`;
  return html`<div class="report-row" role="group" aria-label=${pilot.name}>
    <${Portrait} pilot=${pilot} />
    <b><${Badge} side=${pilot.side} /> ${pilot.name} <small>${pilot.aircraft}</small></b>
    <${OneOf}
      label="How it ended"
      value=${report.ending}
      options=${ENDINGS}
      onChange=${(ending) => onChange({ ending, damaged: false })}
    />
    <div class="row">${needed.trenches ? destroyed : kills} ${report.ending === "home" && damaged}</div>
    <${Refused} path=${["pilots", at]} />
  </div>`;
}

/** The report's key for a side's task. @param {number} side @param {number} attacker */
const taskKey = (side, attacker) => (side === attacker ? "done" : "answered");

/** @param {ReportNeeded} needed @param {PilotReport[]} [given] @returns {PilotReport[]} */
const inOrder = (needed, given = []) =>
  needed.pilots.map(({ line }) => ({
    line,
    kills: 0,
    ending: "home",
    damaged: false,
    destroyed: false,
    ...given.find((each) => each.line === line),
  }));

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.name Which draft it keeps.
 * @param {string} props.note
 * @param {ReportNeeded} props.needed
 * @param {number} props.attacker
 * @param {Draft} props.blank
 * @param {(report: Draft) => Promise<unknown>} props.send
 * @param {() => void} props.onClose
 */
function ReportForm({ title, name, note, needed, attacker, blank, send, onClose }) {
  const [draft, keep] = useDraft(`${name}/${blank.mission}/${needed.pilots.map(({ line }) => line)}`, blank);
  const [refusal, setRefusal] = useState(/** @type {ReturnType<typeof asRefusal> | null} */ (null));
  const [sending, setSending] = useState(false);
  /** @param {Partial<Draft>} change */
  const edit = (change) => (keep({ ...draft, ...change }), setRefusal(null));
  const unanswered = needed.tasks.some(([side]) => draft[taskKey(side, attacker)] === undefined);
  async function file() {
    setSending(true);
    await send({ done: false, ...draft }).then(onClose, (error) => {
      // A field is known by its place in the report, whatever the report was sent in.
      const refused = asRefusal(error);
      refused.field = refused.field.filter((step) => step !== "action" && step !== "report");
      setRefusal(refused);
    });
    setSending(false);
  }
  /** @param {[number, string]} task */
  function question([side, words]) {
    const key = taskKey(side, attacker);
    return html`<div class="report-task">
      <b>${words}</b>
      <${OneOf}
        label=${words}
        value=${draft[key]}
        options=${ANSWERS}
        onChange=${(done) => edit({ [key]: done })}
      />
      <${Refused} path=${[key]} />
    </div>`;
  }
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <${Refusals.Provider} value=${refusal}>
      <p class="faint">${note}</p>
      ${needed.tasks.map(question)}
      ${needed.pilots.map(
        (pilot, at) =>
          html`<${PilotRow}
            pilot=${pilot}
            report=${draft.pilots[at]}
            needed=${needed}
            at=${at}
            onChange=${(change) => edit({ pilots: changed(draft.pilots, at, change) })}
          />`,
      )}
      <footer class="report-foot">
        <${RefusalSummary} />
        <button class="primary" disabled=${sending || unanswered} onClick=${file}>
          ${unanswered ? "Say whether the task was done" : "File the report"}
        </button>
      </footer>
    <//>
  <//>`;
}

/** @param {{scene: Scene, send: (report: Draft) => Promise<unknown>, onClose: () => void}} props */
export function TypedReport({ scene: { game, mess }, send, onClose }) {
  const needed = mess.report_needed;
  return (
    needed &&
    html`<${ReportForm}
      title="Combat report"
      name="tour/${game.id}/report"
      note="Say what happened on the table. The dice for those who are down are rolled when you file it."
      needed=${needed}
      attacker=${mess.attacker}
      blank=${{ is: "Report", mission: mess.mission, pilots: inOrder(needed) }}
      send=${send}
      onClose=${onClose}
    />`
  );
}

/** @param {{scene: Scene, onClose: () => void}} props */
export function Correction({ scene: { game, mess, state, orders }, onClose }) {
  const { report, attacker, corrected } = state.diary[state.diary.length - 1];
  const needed = mess.last_report;
  return (
    needed &&
    html`<${ReportForm}
      title="Correct mission ${report.mission}"
      name="tour/${game.id}/correction/${corrected.length}"
      note="Dice that have been rolled stand, and the diary says that the report was corrected."
      needed=${needed}
      attacker=${attacker}
      blank=${{ ...report, pilots: inOrder(needed, report.pilots) }}
      send=${(report) => orders.amend({ is: "Correct", report })}
      onClose=${onClose}
    />`
  );
}

/** A report that the other commander is asked to agree to. @param {{scene: Scene, needed: ReportNeeded, report: Draft}} props */
export function ReportSummary({ scene: { mess }, needed, report }) {
  const pilots = inOrder(needed, report.pilots).map(({ ending, kills, damaged, destroyed }, at) => {
    const facts = [
      ENDINGS.find(([key]) => key === ending)?.[1],
      !needed.trenches && killsText(kills),
      damaged && "badly damaged",
      destroyed && "destroyed a target",
    ];
    return html`<li><b>${needed.pilots[at].name}:</b> ${facts.filter(Boolean).join(", ").toLowerCase()}</li>`;
  });
  return html`<ul>
    ${needed.tasks.map(([side, words]) => html`<li>${words} <b>${report[taskKey(side, mess.attacker)] ? "Yes" : "No"}</b></li>`)}
    ${pilots}
  </ul>`;
}
