// The dice held. Tapping picks the ones that the next roll will use.
import { range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { CommandDie } from "./command-die.js";
import { KINDS } from "./names.js";

/** @import { State } from "./server.js" */

const SHORT = ["Pilot", "Spot", "Aim", "Shoot", "Nav", "Wild"];

/**
 * @param {object} props
 * @param {State} props.view
 * @param {number[]} props.rolled The faces that have just come in.
 * @param {number[]} props.picked How many of each kind.
 * @param {((picked: number[]) => void) | null} props.onPick
 */
export function Hand({ view, rolled, picked, onPick }) {
  return html`<div class="hand" role="group" aria-label="Dice held">
    ${KINDS.map((kind, at) => {
      const [held, fresh] = [view.held[at], rolled.filter((face) => face === at + 1).length];
      const count = picked[at] ? `${picked[at]} of ${held}` : held;
      const bonus = html`<small title="Next turn"> +${view.bonus[at]}</small>`;
      return html`<button
        class="${held ? "" : "empty"} ${picked[at] ? "picked" : ""}"
        disabled=${!onPick || !held}
        aria-label="${held} ${kind} dice, ${picked[at]} picked"
        title=${onPick && held ? "Tap to pick one more" : null}
        onClick=${() => onPick?.(picked.with(at, (picked[at] + 1) % (held + 1)))}
      >
        <span class="pile">
          ${range(Math.min(Math.max(held, 1), 5)).map(
            (place, _, all) =>
              html`<span
                key="${place} ${all.length - place <= fresh && view.turn}"
                class=${held && all.length - place <= fresh ? "thrown" : ""}
                ><${CommandDie} kind=${kind}
              /></span>`,
          )}
        </span>
        <b>${count}${view.bonus[at] > 0 && bonus}</b>
        <small>${SHORT[at]}</small>
      </button>`;
    })}
  </div>`;
}
