// What is drawn on any hex map: its grid, the hexes in reach, the aircraft, and the planned path.
import { useMemo } from "preact/hooks";
import { range } from "wingroot/art/paths.js";
import { useProgress } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { Emblem } from "./emblem.js";
import { centre, degreesOf, hexesOf, outline, pointsOf } from "./grid.js";
import { ARROW_PIXELS, arrowOf, marked } from "./use-hex-plan.js";

/**
 * @typedef {import("./server.js").Position} Position
 * @typedef {import("./server.js").Flew} Flew
 * @typedef {import("wingroot/board/camera.js").Camera} Camera
 * @typedef {import("wingroot/api/types.js").Markup} Markup
 * @typedef {import("wingroot/table/game-module.js").Moment} Moment
 * @typedef {{x: number, y: number, degrees: number, level: number}} Pose
 * @typedef {{name: string, emblem: number, line: number}} Tag
 */

export const FLIGHT_MS = 650;

/** @param {Position} position @returns {Pose} */
export const poseOf = ({ hex, facing, level }) => ({ ...centre(hex), degrees: degreesOf(facing), level });

/**
 * Where the aircraft of the move being played has got to, or null.
 * @param {Moment} moment
 * @param {boolean} playing
 */
export function useFlight(moment, playing) {
  /** @type {Flew | undefined} */
  const flew = playing ? moment.events.find((event) => event.is === "Flew") : undefined;
  const share = useProgress(moment, flew ? FLIGHT_MS : 0);
  if (!flew) return null;
  const points = [flew.start.hex, ...flew.path].map(centre);
  const leg = Math.min(Math.floor(share * flew.path.length), flew.path.length - 1);
  if (share === 1 || leg < 0) return { aircraft: flew.aircraft, pose: poseOf(flew.end) };
  const [from, to, part] = [points[leg], points[leg + 1], share * flew.path.length - leg];
  const pose = {
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
    degrees: (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI,
    level: flew.start.level + (flew.end.level - flew.start.level) * share,
  };
  return { aircraft: flew.aircraft, pose };
}

/** For the ground layer. @param {{map: import("./server.js").Map}} props */
export function Grid({ map }) {
  const hexes = hexesOf(map);
  const [west, east] = [centre([1, 1]), centre([map.columns, 1])];
  return html`<path class="hex-grid" d=${hexes.map((hex) => outline(hex)).join("")} />
    ${range(map.columns).map((at) => {
      const { x, y } = centre([at + 1, map.rows + 1]);
      return html`<text class="hex-number" transform="translate(${x} ${y + 0.25}) scale(0.02)"
        >${at + 1}</text
      >`;
    })}
    <path class="home-edge" d="M${west.x - 0.58} 0.56H${east.x + 0.58}" />
    <g transform="translate(${(west.x + east.x) / 2} 1.45) scale(0.02)"
      ><text class="home-name">Home</text></g
    >`;
}

/** @param {Tag} props */
function NameTag({ name, emblem, line }) {
  return html`<g class="name-tag" transform="translate(-24 ${8 + 19 * line})">
    <${Emblem} livery=${emblem} /><text x="12" y="4.5">${name}</text>
  </g>`;
}

/**
 * A model, nose to +x and about a unit across, with its shadow cast by its height and its level beside it.
 * One of a flight has a `tag`, whose `line` moves it down below those of others in the same hex.
 * @param {{camera: Camera, pose: Pose, model: Markup, shadow?: Markup, look?: string, tag?: Tag}} props
 */
export function Piece({ camera, pose: { x, y, degrees, level }, model, shadow, look = "", tag }) {
  const shadowAt = `${x + level * 0.07} ${y + level * 0.1}`;
  return html`<g class="piece ${look}">
    ${shadow && html`<g transform="translate(${shadowAt}) rotate(${degrees})">${shadow}</g>`}
    <g transform="translate(${x} ${y}) rotate(${degrees}) scale(${0.94 + level * 0.04})">${model}</g>
    <${Pin} camera=${camera} at=${{ x: x + 0.42, y: y + 0.34 }}>
      <g class="level"
        ><title>Level ${Math.round(level)}</title><circle r="9" /><text y="4">${Math.round(level)}</text></g
      >
    <//>
    ${tag && html`<${Pin} camera=${camera} at=${{ x, y: y + 0.6 }}><${NameTag} ...${tag} /><//>`}
  </g>`;
}

/**
 * The hexes in reach: bright at the selected level, and ringed where a move there attacks.
 * @param {{planner: import("./use-hex-plan.js").HexPlanner}} props
 */
export function Reach({ planner: { plans, plan } }) {
  return useMemo(() => {
    /** @param {(each: import("./server.js").Plan) => boolean} wanted @param {number} size */
    const hexes = (wanted, size) =>
      [...new Set((plans ?? []).filter(wanted).map((each) => outline(each.end.hex, size)))].join("");
    return html`<g class="hex-reach">
      <path class="far" d=${hexes((each) => !each.exit, 0.92)} />
      <path class="near" d=${hexes((each) => !each.exit && each.end.level === plan?.end.level, 0.92)} />
      <path class="home" d=${hexes((each) => each.exit === "home", 0.8)} />
      <path class="astray" d=${hexes((each) => each.exit === "astray", 0.5)} />
      <path class="attack" d=${hexes((each) => marked(each, "attack"), 0.8)} />
    </g>`;
  }, [plans, plan?.end.level]);
}

/**
 * The planned path, the aircraft as it would end, and an arrow for each other facing open to it.
 * @param {{camera: Camera, planner: import("./use-hex-plan.js").HexPlanner, model: Markup}} props
 */
export function Planned({ camera, planner: { start, plan, arrows }, model }) {
  if (!start || !plan) return null;
  return html`<g class="hex-plan ${marked(plan, "attack") ? "attacking" : ""}">
    <polyline points=${pointsOf([start.hex, ...plan.path])} />
    ${plan.path.map(centre).map(({ x, y }) => html`<circle class="pace" cx=${x} cy=${y} r="0.08" />`)}
    <${Piece} camera=${camera} pose=${poseOf(plan.end)} model=${model} look="ghost" />
    ${arrows.map(
      (each) =>
        html`<${Pin} camera=${camera} at=${arrowOf(each, camera.scale)}>
          <g class="facing" transform="rotate(${degreesOf(each.end.facing)})">
            <circle r=${ARROW_PIXELS - 1} /><path d="M8 0L-5-6.5-2 0-5 6.5z" />
          </g>
        <//>`,
    )}
  </g>`;
}
