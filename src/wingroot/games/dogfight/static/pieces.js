// The aircraft and posts on the table, and the tracks that they leave.
import { useMemo } from "preact/hooks";
import { Aircraft, Shadow } from "wingroot/art/aircraft.js";
import { useLiveries, Marking } from "wingroot/art/liveries.js";
import { html } from "wingroot/widgets/html.js";
import { standing } from "wingroot/board/places.js";
import { Blaze, PostArt } from "./post-art.js";
import { pointsOf, track } from "./tracks.js";

/** @import { Aircraft as Condition, GameTypes, Place, PostType, State } from "./server.js" */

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
 * A post stands upright, however the table is turned.
 * @param {{post: PostType, side: number, place: Place, turn: number, look: "" | "falling" | "wreck"}} props
 */
export function Post({ post: { kind }, side, place, turn, look }) {
  const art = useMemo(
    () => html`<${PostArt} kind=${kind} side=${side} destroyed=${look === "wreck"} />`,
    [kind, side, look],
  );
  return html`<g class="post ${kind} ${look}" transform=${standing({ ...place, heading: -turn })}>
    ${art} ${kind === "balloon" && look === "falling" && html`<${Blaze} />`}
  </g>`;
}

/**
 * Each aircraft's latest move or, after the game, its whole flight.
 * @param {{story: import("wingroot/table/game-module.js").Moment<GameTypes>[], view: State, whole: boolean}} props
 */
export function Tracks({ story, view, whole }) {
  const liveries = useLiveries();
  const moves = story.flatMap((moment) =>
    moment.events.flatMap((event) => (event.is === "Flew" ? [event] : [])),
  );
  return view.aircraft.map(({ side, fate }, at) => {
    const own = moves.filter((move) => move.aircraft === at).slice(whole ? 0 : -1);
    if (!own.length || (!whole && fate !== "flying")) return null;
    const points = pointsOf(own.flatMap((move) => track(move.start, move.legs)));
    const { colour } = liveries[side];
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
