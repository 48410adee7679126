// The log: everything that has happened so far.
import { useMemo } from "preact/hooks";
import { Badge } from "../art/liveries.js";
import { Throws } from "../widgets/dice.js";
import { html } from "../widgets/html.js";
import { Ruled } from "../widgets/rulebook.js";

/** @typedef {import("../api/types.js").Line} Line @typedef {import("../api/types.js").Moment} Moment */

/** @param {{line: Line, marked: boolean, bare?: boolean}} props */
export function Entry({ line, marked, bare }) {
  return useMemo(
    () =>
      html`<li class=${line.tone}>
        ${line.dice && html`<${Throws} throws=${line.dice} />`}
        <span
          >${marked && typeof line.side === "number" && html`<${Badge} side=${line.side} /> `}<${Ruled}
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
