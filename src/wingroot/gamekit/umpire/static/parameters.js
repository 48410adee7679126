// Asking for a procedure's numbers, one tap each. The last tap runs it.
import { useState } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";
import { valueText } from "wingroot/widgets/value-text.js";
import { ButtonGroup } from "./button-group.js";

/** @typedef {import("./server.js").Run["params"]} Params */

/** @param {{setting: import("./server.js").Setting, chosen: unknown, onChoose: (value: unknown) => void}} props */
function Parameter({ setting: { label, values }, chosen, onChoose }) {
  /** @param {unknown} value */
  const button = (value) =>
    html`<button aria-pressed=${value === chosen} onClick=${() => onChoose(value)}>
      ${valueText(value)}
    </button>`;
  return html`<${ButtonGroup} label=${label} numbers=${typeof values[0] === "number"}
    >${values.map(button)}<//
  >`;
}

/** @param {{offer: import("./server.js").Offer, picked: number[], onRun: (params: Params) => void}} props */
export function Parameters({ offer: { label, settings: all }, picked, onRun }) {
  const settings = all.filter(({ moot }) => !picked.some((at) => moot.includes(at)));
  const [params, setParams] = useState(/** @type {Params} */ ({}));
  const optional = settings.filter((each) => each.usual !== null);
  const required = settings.filter((each) => each.usual === null);
  /** @param {string} name @param {unknown} value */
  function set(name, value) {
    const next = { ...params, [name]: value };
    const complete =
      required.some((each) => each.name === name) && required.every((each) => each.name in next);
    if (complete) onRun(next);
    else setParams(next);
  }
  const groups = [...optional, ...required].map((setting) => {
    const chosen = params[setting.name] ?? setting.usual;
    return html`<${Parameter}
      setting=${setting}
      chosen=${chosen}
      onChoose=${(value) => set(setting.name, value)}
    />`;
  });
  return [
    groups,
    !required.length && html`<button class="primary" onClick=${() => onRun(params)}>${label}</button>`,
  ];
}
