// Real dice: the umpire taps in what they show, or lets the app roll.
import { range } from "../art/paths.js";
import { AnyDie } from "../widgets/dice.js";
import { useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { useKeys } from "./use-keys.js";
import { padOf } from "./use-rolling.js";

/** @typedef {import("./use-rolling.js").Roll} Roll @typedef {import("./use-rolling.js").Tap} Tap */

const MOST_SHOWN = 8;

/** @param {import("../api/types.js").Need} need */
function instruction({ count, sides, names }) {
  if (count > 1) return `Roll ${count} dice`;
  if (names.length) return "Tap what you draw or roll";
  return sides === 6 ? "Roll a die" : `Roll a d${sides}`;
}

/**
 * @param {object} props
 * @param {Roll} props.roll
 * @param {string} [props.about] The action that the dice are for.
 * @param {string} [props.kind] Given if the game draws these dice itself.
 * @param {() => Promise<{label: string, text: string}[] | false | undefined>} props.odds
 * @param {(tap: Tap) => void} props.onTap
 * @param {() => void} props.onCancel
 */
export function DicePad({ roll: { need, typed, taps, action }, about, kind, odds, onTap, onCancel }) {
  const { why, sides, names, faces } = need;
  const [chances] = useLoaded(odds, [action]);
  const pips = sides === 6 && !names.length;
  const fresh = [...typed, ...taps.flatMap((tap) => (tap.is === "face" ? tap.face : []))];
  /** @param {number} face */
  const add = (face) => onTap({ is: "face", face, pad: padOf(need) });
  useKeys(({ key, repeat }) => {
    if (key === "Escape") onCancel();
    else if (pips && !repeat && /^[1-6]$/.test(key)) add(Number(key));
    else return false;
    return true;
  });
  /** @param {number} face */
  const button = (face) =>
    html`<button aria-label=${names[face - 1] ?? face} onClick=${() => add(face)}>
      ${pips ? html`<${AnyDie} face=${face} kind=${kind} />` : (names[face - 1] ?? face)}
      ${pips && kind && html`<small>${face}</small>`}
    </button>`;
  const entered = `${faces.length > MOST_SHOWN ? "… " : ""}${faces.slice(-MOST_SHOWN).join(", ")}`;
  const before = chances && chances.map(({ label, text }) => `${text} ${label}`).join(", ");
  return html`<section class="dice-pad paper" aria-label="Dice" aria-busy=${taps.length > 0} data-once>
    <header>
      ${about && html`<p><b>${about}</b></p>`} ${before && html`<p>Before any die: ${before}.</p>`}
      <h2>${instruction(need)} for ${why}</h2>
      <p class="so-far">
        ${entered && html`<b>Entered: ${entered}.</b>`}
        ${fresh.map((face) => html`<${AnyDie} face=${face} kind=${kind} />`)}
      </p>
    </header>
    <div class="pad ${names.length ? "named" : pips ? "pips" : "figures"}">
      ${range(sides).map((at) => button(at + 1))}
    </div>
    <div class="row">
      <button onClick=${() => onTap({ is: "app" })}>App rolls this</button>
      <button onClick=${() => onTap({ is: "rest" })}>App rolls the rest</button>
      <button disabled=${!fresh.length && !faces.length} onClick=${() => onTap({ is: "back" })}>Back</button>
      <button onClick=${onCancel}>Cancel</button>
    </div>
  </section>`;
}
