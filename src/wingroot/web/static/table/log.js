// The log: everything that has happened so far.
import { useMemo, useState } from "preact/hooks";
import { Badge } from "../art/liveries.js";
import { Throws } from "../widgets/dice.js";
import { html } from "../widgets/html.js";
import { Ruled } from "../widgets/rulebook.js";
import { useKeys } from "./use-keys.js";

/** @typedef {import("../api/types.js").Line} Line @typedef {import("../api/types.js").Moment} Moment */

/**
 * @param {object} props
 * @param {Line} props.line
 * @param {boolean} props.marked
 * @param {boolean} [props.bare] For where nothing can be tapped: no rule links, and a roll's detail in view.
 * @param {boolean} [props.open] Whether its detail starts unfolded.
 */
export function Entry({ line, marked, bare, open }) {
  return useMemo(() => {
    const badge = marked && typeof line.side === "number" && html`<${Badge} side=${line.side} /> `;
    const detail =
      line.detail && html`<span class="detail"><${Ruled} text=${line.detail} bare=${bare} /></span>`;
    const words = html`<span
      >${badge}<${Ruled} text=${line.text} bare=${bare} />${bare && line.dice && detail}</span
    >`;
    return html`<li class=${line.tone}>
      ${line.dice && html`<${Throws} throws=${line.dice} />`}
      ${
        detail && !bare
          ? html`<details open=${open}>
              <summary>${words}</summary>
              ${detail}
            </details>`
          : words
      }
    </li>`;
  }, [line, open]);
}

/** @param {{story: Moment[], marked: boolean}} props `marked` puts each side's marking beside its lines. */
export function Log({ story, marked }) {
  const [open, setOpen] = useState(false);
  useKeys(({ key, repeat }) => {
    const pressed = key.toLowerCase() === "l";
    if (pressed && !repeat) setOpen(!open);
    return pressed;
  });
  return html`<section class="log paper" aria-label="Log" tabindex="0">
    <ol aria-live="polite">
      ${story.flatMap((moment, step) =>
        moment.lines.map(
          (line, at) => html`<${Entry} key="${step}.${at}" line=${line} marked=${marked} open=${open} />`,
        ),
      )}
    </ol>
  </section>`;
}
