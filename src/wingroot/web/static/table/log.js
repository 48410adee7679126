// The story so far: all of it in the log, and the latest dice on the table itself.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Badge } from "../art/liveries.js";
import { Throws } from "../widgets/dice.js";
import { isBot } from "../widgets/frame.js";
import { html } from "../widgets/html.js";
import { Ruled } from "../widgets/rulebook.js";

/** @typedef {import("../api/types.js").Line} Line @typedef {import("../api/types.js").Moment} Moment */

const TRAY_LINES = 4;
const TRAY_DICE = 6;
const TRAY_MS = 4500;

/** @param {{line: Line, marked: boolean, bare?: boolean}} props */
function Entry({ line, marked, bare }) {
  return useMemo(
    () =>
      html`<li class=${line.tone}>
        ${line.dice && html`<${Throws} throws=${line.dice} />`}
        <span
          >${marked && line.side !== undefined && html`<${Badge} side=${line.side} /> `}<${Ruled}
            text=${line.text}
            bare=${bare}
        /></span>
      </li>`,
    [line],
  );
}

/** @param {{story: Moment[], marked: boolean}} props `marked` puts each side's marking beside its lines. */
export function Log({ story, marked }) {
  return html`<section class="log paper" aria-label="Log" tabindex="0">
    <ol aria-live="polite">
      ${story.flatMap((moment, step) =>
        moment.lines.map((line, at) => html`<${Entry} key="${step}.${at}" line=${line} marked=${marked} />`),
      )}
    </ol>
  </section>`;
}

/** What came of the dice since a person last acted. @param {{story: Moment[], seats: string[], marked: boolean}} props */
export function Tray({ story, seats, marked }) {
  const acted = story.findLastIndex((moment) => moment.side !== null && !isBot(seats[moment.side]));
  const from = Math.max(acted, story.length - 3, 0);
  const lines = story
    .slice(from)
    .flatMap((moment, step) => moment.lines.map((line, at) => ({ line, key: `${from + step}.${at}` })))
    // An earlier turn's rolls would read as this one's.
    .filter(
      ({ line }, at, all) =>
        line.tone === "grave" || !all.slice(at + 1).some((later) => later.line.text === line.text),
    )
    .filter(({ line }) => line.tone === "grave" || (!line.tone && line.dice && line.dice.length <= TRAY_DICE))
    .slice(-TRAY_LINES);
  // The dice are picked up again after a while, since they cover part of the table.
  const latest = lines.at(-1)?.line;
  const [cleared, clear] = useState(latest && story.length > 1 ? latest : undefined);
  useEffect(() => {
    const timer = setTimeout(() => clear(latest), TRAY_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  const fresh = lines.slice(lines.findIndex(({ line }) => line === cleared) + 1);
  return html`<ol class="tray" aria-hidden="true" inert>
    ${fresh.map(({ line, key }) => html`<${Entry} key=${key} line=${line} marked=${marked} bare />`)}
  </ol>`;
}
