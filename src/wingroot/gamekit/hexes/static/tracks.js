// The tracks flown on a hex map.
import { useLiveries } from "wingroot/art/liveries.js";
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { Emblem, EmblemBadge } from "./emblem.js";
import { centre, pointsOf } from "./grid.js";

/**
 * @import { Camera } from "wingroot/board/camera.js"
 * @import { Moment } from "wingroot/table/game-module.js"
 * @import { Flew } from "./server.js"
 */

// Aircraft often cross the same hexes, so each track is moved east or west into a lane.
const LANE = 0.19;
const DASHES = [undefined, "0.3 0.14", "0.1 0.1", "0.4 0.1 0.1 0.1"];

/** @param {Moment[]} story @param {boolean} playing @returns {Flew[]} */
const movesIn = (story, playing) =>
  (playing ? story.slice(0, -1) : story).flatMap(({ events }) =>
    events.filter((event) => event.is === "Flew"),
  );

/** @param {Flew} move */
const line = ({ start, path }) => html`<polyline points=${pointsOf([start.hex, ...path])} />`;

/** A lone aircraft's track so far. @param {{story: Moment[], playing: boolean, bold: boolean}} props */
export function Track({ story, playing, bold }) {
  return html`<g class="hex-tracks ${bold ? "bold" : ""}">${movesIn(story, playing).map(line)}</g>`;
}

/** The point that is `share` of the way along a move. @param {Flew} move @param {number} share */
function along({ start, path }, share) {
  const [points, far] = [[start.hex, ...path].map(centre), share * path.length];
  const [from, to] = [points[Math.floor(far)], points[Math.ceil(far)]];
  return { x: from.x + (to.x - from.x) * (far % 1), y: from.y + (to.y - from.y) * (far % 1) };
}

/**
 * Several aircraft's tracks, each in the colour of its livery, with its own dashes and its emblem on every move.
 * @param {{camera: Camera, story: Moment[], playing: boolean, bold: boolean, emblems: number[]}} props
 */
export function Tracks({ camera, story, playing, bold, emblems }) {
  const [liveries, moves] = [useLiveries(), movesIn(story, playing)];
  /** @param {number} at */
  const lane = (at) => `translate(${LANE * (at - (emblems.length - 1) / 2)} 0)`;
  /** In play, all but the latest move are faint. @param {number} at */
  function movesOf(at) {
    const own = moves.filter((move) => move.aircraft === at);
    return { old: bold ? [] : own.slice(0, -1), fresh: bold ? own : own.slice(-1) };
  }
  /** @param {number} emblem @param {number} at */
  function track(emblem, at) {
    const { old, fresh } = movesOf(at);
    /** @param {Flew[]} some @param {string} look */
    const stretch = (some, look) =>
      html`<g class=${look}>
        <g class="casing">${some.map(line)}</g>
        <g class="line" stroke=${liveries[emblem].colour} stroke-dasharray=${DASHES[at]}>${some.map(line)}</g>
      </g>`;
    return html`<g class="track" transform=${lane(at)}>${stretch(old, "old")}${stretch(fresh, "fresh")}</g>`;
  }
  /** Staggered, since two may fly the same move. @param {number} emblem @param {number} at */
  function signs(emblem, at) {
    const sign = html`<${Emblem} livery=${emblem} />`;
    /** @param {Flew} move */
    const onMove = (move) =>
      html`<${Pin} camera=${camera} at=${along(move, (at + 1) / (emblems.length + 1))}>${sign}<//>`;
    return html`<g transform=${lane(at)}>${movesOf(at).fresh.map(onMove)}</g>`;
  }
  return html`<g class="flight-tracks">${emblems.map(track)}${emblems.map(signs)}</g>`;
}

/** Whose track is whose, once the aircraft have gone. @param {{names: string[], emblems: number[]}} props */
export function TrackKey({ names, emblems }) {
  return html`<ul class="track-key paper" aria-label="Key to the tracks">
    ${emblems.map((emblem, at) => html`<li><${EmblemBadge} livery=${emblem} />${names[at]}</li>`)}
  </ul>`;
}
