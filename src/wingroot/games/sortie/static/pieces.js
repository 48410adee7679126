// The airfields, the aircraft and their tracks. Aircraft and depots are drawn in pixels, whatever the zoom.
import { useMemo } from "preact/hooks";
import { LIVERIES, Marking } from "wingroot/art/liveries.js";
import { Numeral } from "wingroot/art/numeral.js";
import { disc, range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { OwnRing } from "wingroot/board/own-aircraft.js";
import { apart, Pin } from "wingroot/board/stage.js";
import { BLAST } from "./effects.js";
import { Shade, Silhouette } from "./silhouettes.js";

/** @import { Aircraft, Place, State } from "./server.js" */
/** @import { Camera, Moment } from "./types.js" */
/** @import { Scene } from "./scene.js" */

const SIZE = 15;
const TRAIL_MOVES = 3;
const ROSE = range(36).map((at) => {
  const [cos, sin, inner] = [
    Math.cos((at * Math.PI) / 18),
    Math.sin((at * Math.PI) / 18),
    at % 3 ? 0.96 : 0.9,
  ];
  return `M${cos} ${sin}L${cos * inner} ${sin * inner}`;
});

/** @param {Aircraft} aircraft */
export const underWay = ({ status }) => ["taking off", "flying", "landing"].includes(status);
/** @param {Aircraft} aircraft */
export const lost = ({ status }) => status === "shot down" || status === "crashed";

/** @param {{camera: Camera, view: State, radius: number}} props */
export function Airfields({ camera, view, radius }) {
  return view.depots.map(({ x, hits, fell, present }, side) => {
    const destroyed = fell !== null;
    const flames = destroyed ? "scale(0.8)" : "translate(13 -10) scale(0.5)";
    const depot = html`<${Pin} camera=${camera} at=${{ x, y: 0 }}>
      <g class="depot ${destroyed ? "destroyed" : ""}">
        <rect x="-17" y="-13" width="34" height="26" rx="3" />
        <path fill=${LIVERIES[side].colour} d="M-13 9V-2Q-5-14 3-2V9zM6 9V0h8v9z" />
        <g transform="translate(-5 2)"><${Marking} side=${side} size=${10} /></g>
      </g>
      ${hits > 0 && html`<path class="fire" d=${BLAST} transform=${flames} />`}
    <//>`;
    return html`<g
        class="field"
        transform="translate(${x} 0) scale(${radius})"
        stroke=${LIVERIES[side].colour}
      >
        <circle r="1" /><path class="strips" d="M-.84 0H.84M-.42-.73L.42.73M-.42.73L.42-.73" />
        <path d=${ROSE.join("")} />
      </g>
      ${present && depot}`;
  });
}

/**
 * Drawn in pixels about 0, 0. The higher it is, the larger it looks and the further off its shadow falls.
 * @param {{camera: Camera, aircraft: Aircraft, place: Place, look?: string}} props
 */
export function Model({ camera, aircraft: { name, kind, side }, place, look = "" }) {
  const [shade, model] = useMemo(
    () => [html`<${Shade} klass=${kind.class} />`, html`<${Silhouette} klass=${kind.class} side=${side} />`],
    [kind.class, side],
  );
  const [facing, height] = [`rotate(${place.heading + camera.turn})`, look === "wreck" ? 0 : place.level];
  const [size, drop] = [SIZE + height * 1.5, 1 + height * 4];
  return html`<g class="model ${look}">
    ${look === "chosen" && html`<circle class="halo" r=${size + 4} />`}
    <g class="shade" transform="translate(${drop * 0.7} ${drop}) ${facing} scale(${SIZE})">${shade}</g>
    <g class="airframe" transform="${facing} scale(${size})">${model}</g>
    <${Numeral} name=${name} side=${side} x=${-15} y=${0} />
  </g>`;
}

/**
 * Drawn in pixels, the higher over the lower. One that had to give way is tied to a dot at its true place.
 * @param {object} props
 * @param {Camera} props.camera
 * @param {Scene} props.scene
 * @param {Aircraft[]} props.aircraft
 * @param {Place[]} props.places
 * @param {number[]} props.own
 * @param {number} [props.chosen]
 * @param {number} [props.heading] The course on which the chosen one is about to take off.
 */
export function Models({ camera, scene, aircraft, places, own, chosen, heading }) {
  /** @param {number} at */
  const layer = (at) => (underWay(aircraft[at]) ? 1 + places[at].level : 0);
  const order = range(aircraft.length).sort((one, other) => layer(one) - layer(other));
  const models = order.map((at) => {
    const place = at === chosen ? { ...places[at], heading: heading ?? places[at].heading } : places[at];
    const look = lost(aircraft[at]) ? "wreck" : at === chosen ? "chosen" : "";
    const { x, y } = scene.models[at];
    return html`<g key=${at} transform="translate(${x} ${y})">
      ${own.includes(at) && html`<${OwnRing} radius=${SIZE + place.level * 1.5 + 6} />`}
      <${Model} aircraft=${aircraft[at]} ...${{ camera, place, look }} />
    </g>`;
  });
  const stalks = order.map((at) => {
    const [from, to] = [scene.stalks[at], scene.models[at]];
    if (!underWay(aircraft[at]) || apart(from, to) < 4) return null;
    const d = `M${to.x} ${to.y}L${from.x} ${from.y}${disc(from.x, from.y, 2.5)}`;
    const { colour } = LIVERIES[aircraft[at].side];
    return html`<path class="stalk" d=${d} stroke=${colour} fill=${colour} />`;
  });
  return html`<g>${stalks}</g><g>${models}</g>`;
}

/**
 * Each aircraft's latest moves or, after the game, its whole flight.
 * @param {{story: Moment[], whole: boolean}} props
 */
export function Tracks({ story, whole }) {
  const moves = story.flatMap(({ events }) => events.filter((event) => event.is === "Flew"));
  return story[0].view.aircraft.map(({ side }, at) => {
    const own = moves.filter((move) => move.aircraft === at).slice(whole ? 0 : -TRAIL_MOVES);
    const d = own.map(({ start, end }, leg) => `${leg ? "" : `M${start.x} ${start.y}`}L${end.x} ${end.y}`);
    return html`<path
      class="track ${whole ? "whole" : ""}"
      d=${d.join("")}
      stroke=${LIVERIES[side].colour}
      stroke-dasharray=${side ? "7 4" : null}
    />`;
  });
}
