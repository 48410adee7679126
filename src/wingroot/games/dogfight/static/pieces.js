// The aircraft on the table, their names, and the tracks that they leave.
import { useMemo } from "preact/hooks";
import { Aircraft, Shadow } from "wingroot/art/aircraft.js";
import { LIVERIES, Marking } from "wingroot/art/liveries.js";
import { Numeral, numberOf } from "wingroot/art/numeral.js";
import { html } from "wingroot/widgets/html.js";
import { apart, Pin } from "wingroot/board/stage.js";
import { standing } from "wingroot/board/places.js";
import { pointsOf, track } from "./tracks.js";

/** @import { Aircraft as Condition, GameTypes, Place, Rules, State } from "./server.js" */
/** @typedef {import("wingroot/board/camera.js").Camera} Camera */

// Models are drawn small enough that two at point-blank range can be told apart.
const MODEL_SCALE = 0.85;

/** @param {{aircraft: Condition, place: Place, look?: string}} props */
export function Model({ aircraft: { type, side }, place, look = "" }) {
  const [shadow, model] = useMemo(
    () => [html`<${Shadow} type=${type} />`, html`<${Aircraft} type=${type} side=${side} />`],
    [type, side],
  );
  const shade = { ...place, x: place.x + 0.16, y: place.y + 0.24 };
  return html`<g class="model ${look}">
    ${!look && html`<g transform="${standing(shade)} scale(${MODEL_SCALE})">${shadow}</g>`}
    <g transform="${standing(place)} scale(${MODEL_SCALE})"><g class="airframe">${model}</g></g>
  </g>`;
}

/** @param {{aircraft: Condition, place: Place}} props */
export function Wreck({ aircraft, place }) {
  return html`<g>
    <circle class="scorch" cx=${place.x} cy=${place.y} r="0.65" />
    <${Model} aircraft=${aircraft} place=${place} look="wreck" />
  </g>`;
}

/**
 * Names and structure left, each on the side away from its nearest neighbour.
 * An aircraft out of sight shows at the screen's edge.
 * @param {{camera: Camera, view: State, rules: Rules, places: Place[]}} props
 */
export function Names({ camera, view, rules, places }) {
  const flying = view.aircraft.flatMap((aircraft, at) => (aircraft.fate === "flying" ? [at] : []));
  const { left, right, top, bottom } = camera.sight;
  const down = camera.along(0, 1);
  return flying.map((at) => {
    const [{ name, side, type, structure }, place] = [view.aircraft[at], places[at]];
    if (place.x < left || place.x > right || place.y < top || place.y > bottom) {
      const inset = 62 / camera.scale; // clear of the zoom buttons
      const edge = {
        x: Math.min(right - inset, Math.max(left + inset, place.x)),
        y: Math.min(bottom - inset, Math.max(top + inset, place.y)),
      };
      const towards = (Math.atan2(place.y - edge.y, place.x - edge.x) * 180) / Math.PI + camera.turn;
      return html`<${Pin} camera=${camera} at=${edge}>
        <path
          class="pointer"
          d="M24 0L8-10V10z"
          transform="rotate(${towards})"
          fill=${LIVERIES[side].colour}
        />
        <${Marking} side=${side} size=${20} /><text y="25">${name}</text>
      <//>`;
    }
    const crowded = flying.some((other) => {
      const there = places[other];
      return apart(there, place) < 2.6 && (there.x - place.x) * down.x + (there.y - place.y) * down.y > 0;
    });
    const gap = camera.scale * 0.95;
    // A name that lay over another model would be taken for its own. The numeral is then enough.
    const inches = crowded ? -1.3 : 1.3;
    const label = { x: place.x + down.x * inches, y: place.y + down.y * inches };
    const overlaps = numberOf(name) && flying.some((other) => apart(places[other], label) < 0.9);
    return html`<${Pin} camera=${camera} at=${place}
      ><${Numeral} name=${name} side=${side} x=${gap * 0.55} y=${-gap * 0.55} /><g
        transform="translate(0 ${crowded ? -gap - 10 : gap + 12})"
        ><text>${!overlaps && name}</text><path class="health" d="M-16 7h32" /><path
          d="M-16 7h${(32 * structure) / rules.aircraft[type].structure}"
          stroke=${LIVERIES[side].colour} /></g
    ><//>`;
  });
}

/**
 * Each aircraft's latest move or, after the game, its whole flight.
 * @param {{story: import("wingroot/table/game-module.js").Moment<GameTypes>[], view: State, whole: boolean}} props
 */
export function Tracks({ story, view, whole }) {
  const moves = story.flatMap((moment) =>
    moment.events.flatMap((event) => (event.is === "Flew" ? [event] : [])),
  );
  return view.aircraft.map(({ side, fate }, at) => {
    const own = moves.filter((move) => move.aircraft === at).slice(whole ? 0 : -1);
    if (!own.length || (!whole && fate !== "flying")) return null;
    const points = pointsOf(own.flatMap((move) => track(move.start, move.legs)));
    const { colour } = LIVERIES[side];
    /** @param {{start: Place}} move */
    const marker = ({ start }) =>
      html`<g transform="translate(${start.x} ${start.y})"><${Marking} side=${side} size=${0.42} /></g>`;
    return html`<g class="track ${whole ? "whole" : ""}">
      <polyline class="casing" points=${points} />
      <polyline points=${points} stroke=${colour} stroke-dasharray=${side % 2 ? "0.4 0.18" : null} />
      ${whole && own.map(marker)}
    </g>`;
  });
}
