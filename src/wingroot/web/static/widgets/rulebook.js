// The rules, each with its label, and the links that open them from any sentence.
import { createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { Dialog } from "./dialog.js";
import { html } from "./html.js";

/** @typedef {import("../api/types.js").Clause} Clause @typedef {import("../api/types.js").GameInfo} GameInfo */

const LABELS = {
  printed: "On the author's sheet.",
  reading: "The sheet can be read several ways, and this is ours.",
  house: "The sheet is silent, so we made this up.",
};
const LABEL_ORDER = /** @type {Clause["label"][]} */ (Object.keys(LABELS));
const WHOLE_BOOK = "*";

const Book = createContext({ ids: new Set([""]), open: (/** @type {string} */ _id) => {} });

/** @param {{info: GameInfo, children: import("../api/types.js").Markup}} props */
export function Rulebook({ info, children }) {
  const [shown, open] = useState("");
  const book = useMemo(() => ({ ids: new Set(info.clauses.map((each) => each.id)), open }), [info]);
  return html`<${Book.Provider} value=${book}>
    ${children} ${shown && html`<${Pages} info=${info} shown=${shown} open=${open} />`}
  <//>`;
}

export function RulesButton() {
  const { open } = useContext(Book);
  return html`<button onClick=${() => open(WHOLE_BOOK)}>Rules</button>`;
}

/**
 * A sentence in which each bracketed rule id opens that rule or, if `bare`, is left out.
 * @param {{text: string, bare?: boolean}} props
 */
export function Ruled({ text, bare }) {
  const { ids, open } = useContext(Book);
  return text.split(/( \([A-Z]\d+\)[.,:;]?)/).map((part, at) => {
    const [id, stop] = part.slice(2).split(")");
    if (at % 2 === 0 || !ids.has(id)) return part;
    if (bare) return stop;
    const link = html`<button class="rule-link" title="Open rule ${id}" onClick=${() => open(id)}>
      ${id}
    </button>`;
    return html`<span class="unbroken">${link}${stop}</span>`;
  });
}

/** @param {{label: Clause["label"]}} props */
const Label = ({ label }) => html`<span class="label ${label}" title=${LABELS[label]}>${label}</span>`;

/** @param {{info: GameInfo, shown: string, open: (id: string) => void}} props */
function Pages({ info, shown, open }) {
  const whole = shown === WHOLE_BOOK;
  const clauses = info.clauses.filter((each) => whole || each.id === shown);
  const labels = LABEL_ORDER.filter((label) => clauses.some((each) => each.label === label));
  return html`<${Dialog}
    title=${whole ? "The rules" : `Rule ${shown}`}
    onClose=${() => open("")}
    tools=${!whole && html`<button onClick=${() => open(WHOLE_BOOK)}>All the rules</button>`}
  >
    ${
      whole &&
      html`<h3>In short</h3>
        <ol class="primer">
          ${info.primer.map((step) => html`<li><${Ruled} text=${step} /></li>`)}
        </ol>
        <h3>In full</h3>
        ${info.sheet && html`<p>From the sheet <i>${info.sheet}</i>, in our own words.</p>`}`
    }
    <ul class="key">
      ${labels.map((label) => html`<li><${Label} label=${label} /> ${LABELS[label]}</li>`)}
    </ul>
    ${clauses.map((each, at) => {
      const before = clauses[at - 1];
      return html`${whole && before?.section !== each.section && html`<h3>${each.section}</h3>`}
        <p class="clause">
          <b>${before?.id !== each.id && each.id !== each.section && each.id}</b>
          <span><${Label} label=${each.label} /> ${each.text}</span>
        </p>`;
    })}
  <//>`;
}
