// Real dice: the umpire taps in what they show, or lets the app roll.
import { useContext, useState } from "preact/hooks";
import { range } from "../art/paths.js";
import { Die, OwnDice } from "./dice.js";
import { useKeys, useLoaded } from "./hooks.js";
import { html } from "./html.js";

/** @typedef {import("./types.js").Need} Need */

const BY_APP = 0;

/**
 * @param {object} props
 * @param {Need} props.need
 * @param {(faces: number[], rest: boolean) => void} props.onRoll `rest` leaves the rest of the action to the app's dice.
 * @param {boolean} [props.own] Whether the game draws these dice itself.
 * @param {() => Promise<{label: string, text: string}[] | false | undefined>} props.odds
 * @param {() => void} props.onCancel
 */
export function DicePad({ need: { why, count, sides, names, faces }, own, odds, onRoll, onCancel }) {
  const Own = useContext(OwnDice);
  const Face = (own && Own) || Die;
  const [chances] = useLoaded(odds, []);
  const [typed, setTyped] = useState(/** @type {number[]} */ ([]));
  /** @param {number} face */
  const add = (face) =>
    typed.length + 1 < count ? setTyped([...typed, face]) : onRoll([...faces, ...typed, face], false);
  useKeys(({ key }) => sides === 6 && !names.length && /^[1-6]$/.test(key) && (add(Number(key)), true));
  const what =
    names.length && count === 1
      ? "Tap what you draw or roll"
      : count > 1
        ? `Roll ${count} dice`
        : sides === 6
          ? "Roll a die"
          : `Roll a d${sides}`;
  return html`<section class="dice-pad paper" aria-label="Dice">
    <h2>${what} for ${why}</h2>
    <p class="so-far">
      ${chances && chances.length > 0 && `Before any die: ${chances.map(({ label, text }) => `${text} ${label}`).join(", ")}.`}
      ${faces.length > 0 && html`<b>Entered: ${faces.length > 8 && "… "}${faces.slice(-8).join(", ")}.</b>`}
      ${typed.map((face) => html`<${Face} face=${face} kind="" />`)}
    </p>
    <div class="pad ${names.length ? "named" : sides === 6 ? "pips" : "figures"}">
      ${range(sides).map((at) => html`<button aria-label=${names[at] ?? at + 1} onClick=${() => add(at + 1)}>${names[at] ?? (sides === 6 ? html`<${Face} face=${at + 1} kind="" />${own && html`<small>${at + 1}</small>`}` : at + 1)}</button>`)}
    </div>
    <div class="row">
      <button
        onClick=${() => onRoll([...faces, ...typed, ...Array(count - typed.length).fill(BY_APP)], false)}
      >
        App rolls this
      </button>
      <button onClick=${() => onRoll([...faces, ...typed], true)}>App rolls the rest</button>
      ${typed.length + faces.length > 0 && html`<button onClick=${() => (typed.length ? setTyped(typed.slice(0, -1)) : onRoll(faces.slice(0, -1), false))}>Back</button>`}
      <button onClick=${onCancel}>Cancel</button>
    </div>
  </section>`;
}
