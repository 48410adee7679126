// The dice held. Tapping picks the ones that the next roll will use.
import { range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { CommandDie } from "./command-die.js";
import { KINDS } from "./types.js";

const SHORT = ["Pilot", "Spot", "Aim", "Shoot", "Nav", "Wild"];

/**
 * @param {object} props
 * @param {import("./types.js").View} props.view
 * @param {number[]} props.rolled The faces that have just come in.
 * @param {number[]} props.picked How many of each kind.
 * @param {((picked: number[]) => void) | null} props.onPick
 */
export function Hand({ view, rolled, picked, onPick }) {
  return html`<div class="hand" role="group" aria-label="Dice held">
    ${KINDS.map((kind, at) => {
      const [held, fresh] = [view.held[at], rolled.filter((face) => face === at + 1).length];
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
        <b
          >${picked[at] ? `${picked[at]} of ${held}` : held}${view.bonus[at] > 0 && html`<small title="Next turn"> +${view.bonus[at]}</small>`}</b
        >
        <small>${SHORT[at]}</small>
      </button>`;
    })}
  </div>`;
}
