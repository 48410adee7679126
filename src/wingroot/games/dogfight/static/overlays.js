// The ruler and templates laid on the table while a player decides.
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { Model } from "./pieces.js";
import { onward, standing } from "wingroot/board/places.js";
import { pointsOf, track } from "./tracks.js";

/** @import { Place, Preview, Rules, State, Target } from "./server.js" */
/**
 * @typedef {import("wingroot/api/types.js").Point} Point
 * @typedef {import("wingroot/board/camera.js").Camera} Camera
 */

// Guns have no greatest range, so the arc fades away instead of ending.
const RINGS = [3, 6, 9, 12];

/** Where the handle that turns the ghost sits. @param {Place} end @param {number} scale */
export const handleOf = (end, scale) => onward(end, Math.max(1.5, 48 / scale));

/** @param {{place: Place, half: number, look: string}} props `half` is degrees either side of the heading. */
function Arc({ place, half, look }) {
  /** @param {number} inches */
  const rim = (inches) => {
    const { x, y } = onward({ x: 0, y: 0, heading: half }, inches);
    return `${x} ${-y}A${inches} ${inches} 0 ${half > 90 ? 1 : 0} 1 ${x} ${y}`;
  };
  const tip = onward({ x: 0, y: 0, heading: half }, RINGS[RINGS.length - 1] + 1.5);
  return html`<g class="arc ${look}" transform=${standing(place)}>
    ${RINGS.map((inches) => html`<path d="M0 0L${rim(inches)}z" />`)}<path
      class="sides"
      d="M${tip.x} ${-tip.y}L0 0L${tip.x} ${tip.y}"
    />
  </g>`;
}

/** @param {{view: State, rules: Rules, index: number, place: Place, look: string, only?: string}} props */
export function Arcs({ view, rules, index, place, look, only }) {
  const { front_bursts, rear_bursts } = view.aircraft[index];
  const tail = { ...place, heading: place.heading + 180 };
  const { front_arc, rear_arc } = rules.guns;
  const [front, rear] = [front_bursts > 0 && only !== "rear", rear_bursts > 0 && only !== "front"];
  return html`${front && html`<${Arc} place=${place} half=${front_arc} look=${look} />`}
  ${rear && html`<${Arc} place=${tail} half=${rear_arc} look="${look} rear" />`}`;
}

/** @param {{start: Place, outlines: number[][][]}} props */
export function Reach({ start, outlines }) {
  const shapes = outlines.map((outline) => `M${outline.join(" ")}z`);
  return html`<g class="reach" transform=${standing(start)}>
    <g class="rim">${shapes.map((d) => html`<path d=${d} />`)}</g>
    ${shapes.map((d) => html`<path d=${d} />`)}
    ${outlines.map(([[x, y], ...rest]) => rest.length < 2 && html`<circle cx=${x} cy=${y} r="0.25" />`)}
  </g>`;
}

/** @param {{camera: Camera, from: Place, to: Place, look: string, words?: string}} props */
function SightLine({ camera, from, to, look, words }) {
  const label = { x: from.x * 0.35 + to.x * 0.65, y: from.y * 0.35 + to.y * 0.65 };
  return html`<line class="sight ${look}" x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />
    ${words && html`<${Pin} camera=${camera} at=${label}><text y="4">${words}</text><//>`}`;
}

/** @param {{camera: Camera, view: State, rules: Rules, plan: Preview, wish: Point | null}} props */
export function Ghost({ camera, view, rules, plan, wish }) {
  const mover = view.order[view.moved];
  const { end, verdict } = plan;
  const handle = handleOf(end, camera.scale);
  const shots = plan.shots.filter((shot) => !shot.why_not && !shot.pending);
  const threats = plan.threats
    .filter((threat) => !threat.pending)
    .map(
      ({ firer }) =>
        html`<${SightLine} camera=${camera} from=${view.places[firer]} to=${end} look="threat" />`,
    );
  const arcEdge = { ...end, heading: end.heading - rules.guns.front_arc };
  /** @param {number} inches */
  const ringLabel = (inches) =>
    html`<${Pin} camera=${camera} at=${onward(arcEdge, inches)}
      ><text class="ring" y="3">${inches}″</text><//
    >`;
  return html`<g class="plan ${verdict}">
    ${threats} ${verdict === "legal" && !plan.can_bomb && RINGS.map(ringLabel)}
    ${wish && html`<${Pin} camera=${camera} at=${wish}><path class="wish" d="M-6 0H6M0-6V6" /><//>`}
    <polyline class="course" points=${pointsOf(track(view.places[mover], plan.legs))} />
    <${Model} aircraft=${view.aircraft[mover]} place=${end} look="ghost" />
    ${shots.map(
      ({ target, inches }) =>
        html`<${SightLine}
          camera=${camera}
          from=${end}
          to=${view.places[target]}
          look="shot"
          words=${inches > 3 ? `${inches}″` : ""}
        />`,
    )}
    <${Pin} camera=${camera} at=${handle}>
      <g class="handle" transform="rotate(${end.heading + camera.turn})">
        <circle r="13" /><path d="M-2-7Q6 0-2 7M-2-7l5 .4M-2-7l.8 5M-2 7l5-.4M-2 7l.8-5" />
      </g>
    <//>
  </g>`;
}

/** @param {{camera: Camera, view: State}} props */
export function Reticles({ camera, view }) {
  const { aircraft, targets } = view.aiming[0];
  return targets.map((target) => {
    const to = view.places[target];
    return html`<${SightLine} camera=${camera} from=${view.places[aircraft]} to=${to} look="shot" />
      <path
        class="reticle"
        transform="translate(${to.x} ${to.y})"
        d="M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0M.7 0h.6M-.7 0h-.6M0 .7v.6M0-.7v-.6"
      />`;
  });
}

/** @param {{camera: Camera, targets: Target[], radius: number}} props */
export function TargetLabels({ camera, targets, radius }) {
  const above = -camera.scale * radius - 5;
  return targets
    .filter((target) => !target.bombed)
    .map((target) => {
      const words = target.worth === null ? "Target" : `Target · worth ${target.worth}`;
      return html`<${Pin} camera=${camera} at=${target}><text y=${above}>${words}</text><//>`;
    });
}
