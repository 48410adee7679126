// The answers to a question, each with its exact odds, or the reason that it cannot be given.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../widgets/html.js";
import { Ruled } from "../widgets/rulebook.js";

/** @typedef {import("../api/types.js").Choice} Choice @typedef {import("../api/types.js").Hint} Hint */

/** @param {{odds: import("../api/types.js").Chance[]}} props */
export function Odds({ odds }) {
  return html`<span class="odds">
    ${odds.map(
      ({ label, exact, share, text }) =>
        html`<span title=${exact && `Exactly ${exact}`}>
          <span class="meter"><i style=${{ width: `${share * 100}%` }} /></span>
          <span><b>${text}</b> ${label}</span>
        </span>`,
    )}
  </span>`;
}

/** @param {unknown} one @param {unknown} other */
export const sameAction = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The first that can be given is red, unless these are `lesser` choices. While there is a hint, only the
 * hinted one is: it is unfolded and brought into view.
 * @param {{choices: Choice[], hint: Hint | null, act: (action: any) => void, lesser?: boolean}} props
 */
export function Choices({ choices, hint, act, lesser }) {
  const open = choices.filter((choice) => !choice.why_not);
  const red = hint ? open.find(({ action }) => sameAction(hint.action, action)) : !lesser && open[0];
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!hint || !red) return;
    list.current?.closest("details")?.setAttribute("open", "");
    list.current?.querySelector(".primary")?.scrollIntoView({ block: "nearest" });
  }, [hint, !red]);
  return html`<ul ref=${list} class="choices ${lesser ? "lesser" : ""}">
    ${choices.map((choice) => {
      const { label, action, detail, odds, why_not } = choice;
      if (why_not) {
        return html`<li class="barred">
          <b>${label}?</b>
          <${Ruled} text=${why_not} /> ${detail && html`<small><${Ruled} text=${detail} /></small>`}
        </li>`;
      }
      return html`<li>
        <button
          class=${choice !== red ? "" : hint ? "primary hinted" : "primary"}
          onClick=${() => act(action)}
        >
          <b>${label}</b>${odds && html`<${Odds} odds=${odds} />`}
        </button>
        ${detail && html`<small><${Ruled} text=${detail} /></small>`}
      </li>`;
    })}
  </ul>`;
}
