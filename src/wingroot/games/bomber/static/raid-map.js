// The raid's map: the country, the bomber and its plan, and what is fired at it.
import { useMemo } from "preact/hooks";
import { range } from "wingroot/art/paths.js";
import { around, useCamera } from "wingroot/board/camera.js";
import { html } from "wingroot/widgets/html.js";
import { Stage } from "wingroot/board/stage.js";
import { Pointers, RowNumbers } from "hexes/bearings.js";
import { boundsOf, centre } from "hexes/grid.js";
import { Piece, Planned, poseOf, Reach, useFlight } from "hexes/overlays.js";
import { Track } from "hexes/tracks.js";
import { OUTLINE } from "./airframe.js";
import { Country, On } from "./country.js";
import { Flame } from "./fittings.js";
import { obstacles, TargetLabel } from "./target-label.js";

/**
 * @import { HexPlanner } from "hexes/use-hex-plan.js"
 * @import { BoardProps } from "wingroot/table/game-module.js"
 * @import { Captions, EventsFlak, GameTypes, State } from "./server.js"
 */

/** @typedef {import("hexes/overlays.js").Pose} Pose */

const MODEL = html`<g class="model">${OUTLINE}</g>`;
const SHADOW = html`<g class="shadow">${OUTLINE}</g>`;
const FIGHTER = "M30 0L22-4 12-5 8-36H-2L-6-5-22-2-24-13H-30V13H-24L-22 2-6 5-2 36H8L12 5 22 4z";
/** Degrees from the bomber's nose. @type {Record<string, number>} */
const BEARINGS = { front: 0, port: -90, starboard: 90, rear: 180, below: 145 };

/** @param {{pose: Pose, approach: string, firing: boolean}} props */
const Fighter = ({ pose: { x, y, degrees }, approach, firing }) =>
  html`<g
    transform="translate(${x} ${y}) rotate(${degrees + BEARINGS[approach] + 180}) scale(0.012) translate(-125 0)"
  >
    <g class="fighter">
      ${firing && html`<path class="tracer" d="M16-12L110-4M16 12L110 4" />`}
      <path d=${FIGHTER} /><path class="marking" d="M3-29v12M-3-23H9M3 29V17M-3 23H9" />
    </g>
  </g>`;

/** A burst for each die, and a bright one where it scored. @param {{pose: Pose, flak: EventsFlak}} props */
const Bursts = ({ pose: { x, y }, flak: { battery, faces, bursts } }) =>
  html`<path class="barrage" d="M${centre(battery).x} ${centre(battery).y}L${x} ${y}" /> ${faces.map(
      (face, at) => {
        const [angle, scored] = [at * 2.4 + battery[0] + face, at < bursts.length];
        const out = scored ? 0.4 : 0.85;
        return html`<circle
          class="burst ${scored ? "scored" : ""}"
          cx=${x + out * Math.cos(angle)}
          cy=${y + out * Math.sin(angle)}
          r="0.15"
        />`;
      },
    )}`;

/** What the bombs left: fires in the target, or craters beside it. @param {{bombs: State["bombs"]}} props */
function BombDamage({ bombs }) {
  if (bombs === "hit")
    return html`<${Flame} x=${-16} y=${0} size=${2.2} /><${Flame} x=${22} y=${14} size=${1.6} />`;
  if (bombs !== "missed") return null;
  return range(4).map((at) => html`<circle class="crater" cx=${66 + at * 9} cy=${at * 30 - 40} r="12" />`);
}

/** @param {BoardProps<GameTypes> & {captions: Captions, planner: HexPlanner}} props */
export function RaidMap({ view, story, playing, reviewing, captions, planner }) {
  const moment = story[story.length - 1];
  const map = { columns: captions.columns, rows: captions.rows };
  const bounds = boundsOf(map);
  const reach = [view.position.hex, ...(planner.plans ?? []).map((each) => each.end.hex)].map(centre);
  const targets = view.condition.laden ? view.targets : [];
  const must = reviewing ? bounds : around(reach, planner.plans ? 1 : 4);
  const camera = useCamera({
    bounds,
    focus: {
      must,
      wish: reviewing ? bounds : around([...reach, ...targets.map(({ hex }) => centre(hex))], 1.6),
      // The first move chooses a target, so it shows as many as it can.
      least: view.moves ? 44 : 26,
      most: 56,
    },
    cue: planner.plans ?? (reviewing || view.moves),
  });
  const batteries = view.batteries.map((hex, at) => ({ hex, covers: captions.covered[at] }));
  const ground = useMemo(
    () =>
      html`<${Country} map=${map} coast=${captions.coast} targets=${view.targets} batteries=${batteries} />`,
    [`${view.batteries}`, `${view.targets.map(({ hex }) => hex)}`],
  );
  const pose = useFlight(moment, playing)?.pose ?? poseOf(view.position);
  const fired = playing ? moment.events : [];
  const approach = view.fighter ?? fired.find((event) => "approach" in event)?.approach;
  const raked = fired.some((event) => event.is === "Raked" || event.is === "Corkscrewed");
  const salvoes = fired.filter((event) => event.is === "Flak");
  const burning = view.condition.destroyed || captions.smoke.some((each) => each.kind === "fire");
  const avoid = obstacles(view.position.hex, planner, camera.scale);
  /** @param {import("wingroot/api/types.js").Point} at */
  const tap = (at) => planner.tap(at, camera.scale);
  return html`<${Stage} camera=${camera} label="The map" ground=${ground} onTap=${tap}>
    <${On} hex=${view.target}>
      <${BombDamage} bombs=${view.bombs} />
      ${fired.some((event) => event.is === "Bombed") && html`<circle class="blast" r="130" />`}
    <//>
    <${RowNumbers} camera=${camera} rows=${map.rows} />
    <${Track} story=${story} playing=${playing} bold=${reviewing} />
    <${Reach} planner=${planner} />
    <${Pointers}
      camera=${camera}
      to=${targets.toReversed().map(({ hex, worth }) => ({ hex, label: worth }))}
    />
    <${Piece} camera=${camera} pose=${pose} model=${MODEL} shadow=${SHADOW} />
    ${burning && html`<g transform="translate(${pose.x} ${pose.y}) scale(0.015)"><${Flame} x=${0} y=${0} /></g>`}
    <${Planned} camera=${camera} planner=${planner} model=${MODEL} />
    ${view.targets.map((target) => html`<${TargetLabel} camera=${camera} target=${target} avoid=${avoid} />`)}
    ${salvoes.map((flak) => html`<${Bursts} pose=${pose} flak=${flak} />`)}
    ${approach && html`<${Fighter} pose=${pose} approach=${approach} firing=${raked} />`}
  <//>`;
}
