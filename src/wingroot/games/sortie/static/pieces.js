// The airfields, the aircraft and their tracks. Aircraft and depots are drawn in pixels, whatever the zoom.
import { useMemo } from "preact/hooks";
import { LIVERIES, Marking } from "wingroot/art/liveries.js";
import { Numeral } from "wingroot/art/numeral.js";
import { range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { onward } from "wingroot/board/places.js";
import { apart, Pin } from "wingroot/board/stage.js";
import { BLAST } from "./effects.js";
import { Shade, Silhouette } from "./silhouettes.js";

/** @import { Aircraft, Figures, Place, State } from "./server.js" */
/** @import { Camera, Moment } from "./types.js" */

const SIZE = 20;
const TAG_WIDTH = 130;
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
  return view.depots.map(({ x, hits, fell, side_name }, side) => {
    const destroyed = fell !== null;
    const flames = destroyed ? "scale(0.8)" : "translate(13 -10) scale(0.5)";
    const condition = destroyed ? ": destroyed" : hits ? ": hit" : "";
    return html`<g
        class="field"
        transform="translate(${x} 0) scale(${radius})"
        stroke=${LIVERIES[side].colour}
      >
        <circle r="1" /><path class="strips" d="M-.84 0H.84M-.42-.73L.42.73M-.42.73L.42-.73" />
        <path d=${ROSE.join("")} />
      </g>
      <${Pin} camera=${camera} at=${{ x, y: 0 }}>
        <g class="depot ${destroyed ? "destroyed" : ""}">
          <rect x="-17" y="-13" width="34" height="26" rx="3" />
          <path fill=${LIVERIES[side].colour} d="M-13 9V-2Q-5-14 3-2V9zM6 9V0h8v9z" />
          <g transform="translate(-5 2)"><${Marking} side=${side} size=${10} /></g>
        </g>
        ${hits > 0 && html`<path class="fire" d=${BLAST} transform=${flames} />`}
        <text class="depot-name" y="-20">${side_name} depot${condition}</text>
      <//>`;
  });
}

/** @param {{camera: Camera, aircraft: Aircraft, place: Place, look?: string}} props */
export function Model({ camera, aircraft: { name, kind, side }, place, look = "" }) {
  const [shade, model] = useMemo(
    () => [html`<${Shade} klass=${kind.class} />`, html`<${Silhouette} klass=${kind.class} side=${side} />`],
    [kind.class, side],
  );
  const stance = `rotate(${place.heading + camera.turn}) scale(${SIZE})`;
  const drop = look === "wreck" ? 0 : 1 + place.level * 3.5;
  return html`<${Pin} camera=${camera} at=${place}>
    <g class="model ${look}">
      ${look === "chosen" && html`<circle class="halo" r=${SIZE + 5} />`}
      <g class="shade" transform="translate(${drop * 0.7} ${drop}) ${stance}">${shade}</g>
      <g transform=${stance}>${model}</g>
      <${Numeral} name=${name} side=${side} x=${-15} y=${0} />
    </g>
  <//>`;
}

/**
 * Those under way are drawn over those at rest, and the chosen one over its neighbours.
 * @param {object} props
 * @param {Camera} props.camera
 * @param {State} props.view
 * @param {Aircraft[]} props.aircraft
 * @param {Place[]} props.places
 * @param {number} [props.chosen]
 * @param {number} [props.heading] The course on which the chosen one is about to take off.
 */
export function Models({ camera, view, aircraft, places, chosen, heading }) {
  /** @param {number} at */
  const layer = (at) => (underWay(aircraft[at]) ? 2 : 0) + (at === chosen ? 1 : 0);
  const order = range(aircraft.length).sort((one, other) => layer(one) - layer(other));
  const models = order.map((at) => {
    const spot = parked(view, places, at, camera);
    const place = at === chosen ? { ...spot, heading: heading ?? spot.heading } : spot;
    const look = lost(aircraft[at]) ? "wreck" : at === chosen ? "chosen" : "";
    return html`<${Model} key=${at} aircraft=${aircraft[at]} ...${{ camera, place, look }} />`;
  });
  return html`<g>${models}</g>`;
}

/**
 * Each aircraft's name and level, stacked where they would collide. One out of sight shows at the screen's edge.
 * @param {{camera: Camera, view: State, places: Place[], figures: Figures[]}} props
 */
export function Tags({ camera, view, places, figures }) {
  const { left, right, top, bottom } = camera.sight;
  const [inset, across, down] = [62 / camera.scale, camera.along(1, 0), camera.along(0, 1)];
  /** @type {{x: number, y: number}[]} */
  const taken = [];
  return view.aircraft.map((aircraft, at) => {
    if (!underWay(aircraft)) return null;
    const [place, { colour }] = [places[at], LIVERIES[aircraft.side]];
    const seen = place.x > left && place.x < right && place.y > top && place.y < bottom;
    const pin = seen
      ? place
      : {
          x: Math.min(right - inset, Math.max(left + inset, place.x)),
          y: Math.min(bottom - inset, Math.max(top + inset, place.y)),
        };
    const [x, y] = [across, down].map((way) => (pin.x * way.x + pin.y * way.y) * camera.scale);
    let drop = SIZE + 13;
    while (taken.some((tag) => Math.abs(tag.x - x) < TAG_WIDTH && Math.abs(tag.y - y - drop) < 13)) drop += 7;
    taken.push({ x, y: y + drop });
    // A tag near the side of the screen slides in, to stay whole.
    const ends = [left * across.x + top * across.y, right * across.x + bottom * across.y].map(
      (end) => end * camera.scale,
    );
    const slide =
      Math.min(Math.max(...ends) - TAG_WIDTH / 2, Math.max(Math.min(...ends) + TAG_WIDTH / 2, x)) - x;
    const towards = (Math.atan2(place.y - pin.y, place.x - pin.x) * 180) / Math.PI + camera.turn;
    const pointer = html`<path
        class="pointer"
        d="M24 0L8-10V10z"
        transform="rotate(${towards})"
        fill=${colour}
      />
      <${Marking} side=${aircraft.side} size=${20} />`;
    return html`<${Pin} camera=${camera} at=${pin}>
      ${!seen && pointer}
      <text class="tag" x=${slide} y=${drop}
        ><tspan fill=${colour}>${aircraft.name}</tspan> · ${figures[at].level}</text
      >
    <//>`;
  });
}

/**
 * Where to draw an aircraft. Those on one spot are drawn abreast, and those at rest on the depot in a row beside it.
 * @param {State} view @param {Place[]} places @param {number} at @param {Camera} camera
 */
function parked(view, places, at, camera) {
  const place = places[at];
  const resting = !place.level && apart(place, { x: view.depots[view.aircraft[at].side].x, y: 0 }) === 0;
  const crowd = places.flatMap((other, index) => (apart(other, place) * camera.scale < 4 ? [index] : []));
  const file = crowd.indexOf(at) - (crowd.length - 1) / 2;
  if (!resting)
    return {
      ...onward({ ...place, heading: place.heading + 90 }, (file * 26) / camera.scale),
      level: place.level,
      heading: place.heading,
    };
  const step = camera.along(file * 50, 42);
  return { ...place, x: place.x + step.x / camera.scale, y: step.y / camera.scale };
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
