// Composing a dogfight: the sides and their aircraft, the table, and the ground targets.
import { Aircraft } from "wingroot/art/aircraft.js";
import { Badge, LIVERIES } from "wingroot/art/liveries.js";
import { changed, freeName, NumberField, SelectField, TextField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { Refused } from "wingroot/widgets/refusals.js";
import { FRAME, Ground } from "./ground.js";
import { Model } from "./pieces.js";
import { handling } from "./sheets.js";

/** @import { AircraftType, GameTypes, Pilot, Rules, Setup, Side } from "./server.js" */
/**
 * @typedef {import("wingroot/table/game-module.js").SetupProps<GameTypes>} Props
 * @typedef {any} Field Whatever a field holds. The server checks it, and names the field if it is wrong.
 */

const LOADS = [
  ["nothing", "guns only"],
  ["camera", "a camera"],
  ["bombs", "bombs"],
];
const EDGES = ["west", "east", "north", "south"].map((edge) => [edge, `the ${edge}`]);

/** @param {AircraftType} kind */
function figuresOf(kind) {
  const rear = kind.rear ? ` + ${kind.rear} rear` : "";
  return `Structure ${kind.structure} · guns ${kind.front}${rear} · ${handling(kind)}`;
}

/**
 * @param {object} props
 * @param {Pilot} props.pilot
 * @param {import("wingroot/widgets/refusals.js").Path} props.path
 * @param {number} props.side
 * @param {Rules} props.rules
 * @param {boolean} props.diced Whether dice would choose its place.
 * @param {(change: Partial<Pilot>) => void} props.change
 * @param {false | (() => void)} props.remove
 */
function PilotRow({ pilot, path, side, rules, diced, change, remove }) {
  const kind = rules.aircraft[pilot.aircraft];
  const types = Object.entries(rules.aircraft).map(([key, { name }]) => [key, name]);
  return html`<li class="pilot">
    <svg viewBox="-1.2 -1 2.4 2.3" aria-hidden="true">
      <g transform="rotate(-90)"><${Aircraft} type=${pilot.aircraft} side=${side} /></g>
    </svg>
    <div class="fields">
      <${SelectField}
        label="Aircraft"
        path=${[...path, "aircraft"]}
        value=${pilot.aircraft}
        options=${types}
        onChange=${(/** @type {string} */ aircraft) => change({ aircraft })}
      />
      <${TextField}
        label="Name"
        path=${[...path, "name"]}
        value=${pilot.name}
        placeholder="optional"
        onChange=${(/** @type {string} */ name) => change({ name })}
      />
      <${SelectField}
        label="Carries"
        path=${[...path, "carries"]}
        value=${pilot.carries ?? "nothing"}
        options=${LOADS}
        onChange=${(/** @type {Field} */ carries) => change({ carries })}
      />
      <${NumberField}
        label="Starts at"
        path=${[...path, "along"]}
        value=${pilot.along ?? undefined}
        placeholder=${diced ? "by dice" : "spaced"}
        onChange=${(/** @type {Field} */ along) => change({ along })}
      />
      ${remove && html`<button data-once aria-label="Remove this aircraft" onClick=${remove}>×</button>`}
    </div>
    ${kind && html`<small>${figuresOf(kind)}</small>`}
  </li>`;
}

/** @param {Props & {at: number}} props */
function SideCard({ setup, rules, view, onChange, onRemove, seatPicker, at }) {
  const { name, pilots, edge } = setup.sides[at];
  const path = ["setup", "sides", at];
  /** @param {number} number */
  const removePilot = (number) => {
    const { name, aircraft } = pilots[number];
    const sides = changed(setup.sides, at, { pilots: pilots.toSpliced(number, 1) });
    onRemove({ ...setup, sides }, name || `the ${rules.aircraft[aircraft]?.name ?? "aircraft"}`);
  };
  const removeSide = () => onRemove({ ...setup, sides: setup.sides.toSpliced(at, 1) }, name || "a side", at);
  /** @param {Partial<Side>} change */
  const change = (change) => onChange({ ...setup, sides: changed(setup.sides, at, change) });
  return html`<section
    class="paper side"
    style=${{ "--side": LIVERIES[at].colour }}
    aria-label="Side ${at + 1}"
  >
    <div class="fields">
      <h2><${Badge} side=${at} /></h2>
      <${TextField}
        label="Side"
        path=${[...path, "name"]}
        value=${name}
        onChange=${(/** @type {string} */ name) => change({ name })}
      />
      ${seatPicker(at)}
      <${SelectField}
        label="Comes from"
        value=${edge ?? view?.table.edges[at] ?? ""}
        options=${edge || view ? EDGES : [["", "a free edge"], ...EDGES]}
        onChange=${(/** @type {Field} */ edge) => change({ edge: edge || undefined })}
      />
    </div>
    <ul>
      ${pilots.map(
        (pilot, number) =>
          html`<${PilotRow}
            ...${{ pilot, rules, side: at, diced: setup.sides.length === 2 }}
            path=${[...path, "pilots", number]}
            change=${(/** @type {Partial<Pilot>} */ update) => change({ pilots: changed(pilots, number, update) })}
            remove=${pilots.length > 1 && (() => removePilot(number))}
          />`,
      )}
    </ul>
    <${Refused} path=${[...path, "pilots"]} whole />
    <div class="row">
      <button
        onClick=${() => change({ pilots: [...pilots, { aircraft: pilots[pilots.length - 1].aircraft }] })}
      >
        Add an aircraft
      </button>
      ${setup.sides.length > 2 && html`<button data-once onClick=${removeSide}>Remove this side</button>`}
    </div>
  </section>`;
}

/** @param {Props} props */
function TableCard({ setup, rules, view, onChange, onRemove }) {
  const targets = setup.targets ?? [];
  /** @param {Setup["targets"]} targets */
  const retarget = (targets) => onChange({ ...setup, targets });
  /** @param {number} at @param {number} axis @param {Field} value */
  const moveTarget = (at, axis, value) =>
    retarget(targets.with(at, axis ? [targets[at][0], value] : [value, targets[at][1]]));
  /** @param {string} label @param {"width" | "depth" | "inset"} key */
  const size = (label, key) =>
    html`<${NumberField}
      label=${label}
      path=${["setup", key]}
      value=${setup[key] ?? undefined}
      placeholder=${String(rules.table[key])}
      onChange=${(/** @type {Field} */ value) => onChange({ ...setup, [key]: value })}
    />`;
  /** @type {[number, number]} */
  const middle = [(setup.width || rules.table.width) / 2, (setup.depth || rules.table.depth) / 2];
  return html`<section class="paper plan-card" aria-label="The table">
    ${
      view &&
      html`<svg
        viewBox="${-FRAME} ${-FRAME} ${view.table.width + 2 * FRAME} ${view.table.depth + 2 * FRAME}"
        role="img"
        aria-label="One way that the game might start"
      >
        <${Ground} table=${view.table} targets=${view.targets} radius=${rules.table.target_radius} />
        ${view.aircraft.map((each, at) => html`<${Model} aircraft=${each} place=${view.places[at]} />`)}
      </svg>`
    }
    <div class="fields">
      ${size("Width, inches", "width")} ${size("Depth", "depth")} ${size("Start this far in", "inset")}
    </div>
    <small
      >“Starts at” is inches along a side's own edge, from its north or west end. Leave it empty and the rules
      choose.</small
    >
    ${targets.map(
      (target, at) =>
        html`<div class="fields">
          ${["Target, inches from west", "From north"].map(
            (label, axis) =>
              html`<${NumberField}
                label=${label}
                path=${["setup", "targets", at, axis]}
                value=${target[axis]}
                onChange=${(/** @type {Field} */ value) => moveTarget(at, axis, value)}
              />`,
          )}
          <button
            data-once
            aria-label="Remove this target"
            onClick=${() => onRemove({ ...setup, targets: targets.toSpliced(at, 1) }, "a ground target")}
          >
            ×
          </button>
        </div>`,
    )}
    <${Refused} path=${["setup", "targets"]} whole />
    <div class="row">
      <button onClick=${() => retarget([...targets, middle])}>Add a ground target</button>
    </div>
  </section>`;
}

/** @param {Props} props */
export function SetupForm(props) {
  const { setup, rules, onChange } = props;
  const types = Object.keys(rules.aircraft);
  const newSide = {
    name: freeName("Side ", setup.sides.length + 1, setup.sides),
    pilots: [{ aircraft: types[setup.sides.length % types.length] }],
  };
  const addSide = () => onChange({ ...setup, name: "Free-for-all", sides: [...setup.sides, newSide] });
  return html`<div class="dogfight composer">
    <div class="sides">
      ${setup.sides.map((_, at) => html`<${SideCard} ...${props} at=${at} />`)}
      ${setup.sides.length < LIVERIES.length && html`<button onClick=${addSide}>Add a side</button>`}
    </div>
    <${TableCard} ...${props} />
  </div>`;
}
