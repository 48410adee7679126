// Choosing the aircraft that go out, in the order that they move.
import { Aircraft } from "wingroot/art/aircraft.js";
import { SelectField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { boundsOf } from "hexes/grid.js";
import { Counter } from "./counters.js";
import { Ground } from "./ground.js";

/** @import { SetupProps } from "wingroot/table/game-module.js" */
/** @import { GameTypes, Rules, State } from "./server.js" */

const MOST_AIRCRAFT = 4;

/** @param {{view: State, rules: Rules, captions: GameTypes["captions"]}} props */
function Preview({ view, rules, captions }) {
  const { left, top, right, bottom } = boundsOf(view.map);
  return html`<svg
    class="preview"
    viewBox="${left} ${top} ${right - left} ${bottom - top}"
    role="img"
    aria-label="One way that the targets might lie"
  >
    <${Ground} view=${view} rules=${rules} covered=${captions.covered} />
    ${view.targets.map((each, at) => html`<${Counter} target=${each} name=${captions.targets[at].name} />`)}
  </svg>`;
}

/** @param {SetupProps<GameTypes>} props */
export function SetupForm({ setup, rules, view, captions, onChange, onRemove, seatPicker }) {
  const types = Object.entries(rules.aircraft).map(([key, { name }]) => [
    key,
    rules.arms.bombers.includes(key) ? `${name}, with ${rules.arms.bombs} bombs` : name,
  ]);
  /** @param {string[]} aircraft */
  const flight = (aircraft) => ({ name: "Over the trenches", aircraft });
  /** @param {string[]} aircraft */
  const send = (aircraft) => onChange(flight(aircraft));
  /** @param {number} at */
  const remove = (at) => onRemove(flight(setup.aircraft.toSpliced(at, 1)), `aircraft ${at + 1}`, 0, at);
  const add = () => send([...setup.aircraft, setup.aircraft[0]]);
  /** @param {number} at */
  const removeButton = (at) =>
    html`<button data-once aria-label="Remove aircraft ${at + 1}" onClick=${() => remove(at)}>×</button>`;
  return html`<div class="trench muster paper">
    <section aria-label="Aircraft">
      <div class="fields">${seatPicker(0)}</div>
      ${setup.aircraft.map(
        (type, at) =>
          html`<div class="fields">
            <svg viewBox="-1.2 -1 2.4 2.3" aria-hidden="true">
              <g transform="rotate(-90)"><${Aircraft} type=${type} side=${0} /></g>
            </svg>
            <${SelectField}
              label="Aircraft ${at + 1}"
              value=${type}
              options=${types}
              onChange=${(/** @type {string} */ other) => send(setup.aircraft.with(at, other))}
            />
            ${setup.aircraft.length > 1 && removeButton(at)}
          </div>`,
      )}
      ${setup.aircraft.length < MOST_AIRCRAFT && html`<button onClick=${add}>Add an aircraft</button>`}
      <small>They move in this order. The dice place the targets afresh for each game.</small>
    </section>
    ${view && captions && html`<${Preview} view=${view} rules=${rules} captions=${captions} />`}
  </div>`;
}

/** @type {import("wingroot/table/game-module.js").GameModule<import("./server.js").GameTypes>["flights"]} */
export const flights = ({ aircraft }) => [aircraft.map((_, at) => `Aircraft ${at + 1}`)];
