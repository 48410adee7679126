// Asking for a procedure's numbers, one tap each. The last tap runs it.
import { useState } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";
import { shown } from "wingroot/table/overrides.js";

/** @param {{offer: import("./types.js").Offer, run: (params: object) => void}} props */
export function Settings({ offer: { label, settings }, run }) {
  const [params, setParams] = useState(/** @type {Record<string, unknown>} */ ({}));
  const asked = settings.filter((each) => each.usual === null);
  /** @param {string} name @param {unknown} value */
  function set(name, value) {
    const next = { ...params, [name]: value };
    const last = asked.some((each) => each.name === name) && asked.every((each) => each.name in next);
    setParams(last ? params : next);
    if (last) run(next);
  }
  return html`${[...settings.filter((each) => each.usual !== null), ...asked].map(
    ({ name, label, values, usual }) =>
      html`<div class="setting" role="group" aria-label=${label}>
        <small>${label}</small>
        <div class=${typeof values[0] === "number" ? "numbers" : "words"}>
          ${values.map((value) => html`<button aria-pressed=${value === (params[name] ?? usual)} onClick=${() => set(name, value)}>${shown(value)}</button>`)}
        </div>
      </div>`,
  )}
  ${!asked.length && html`<button class="primary" onClick=${() => run(params)}>${label}</button>`}`;
}
