// The enemy scout's counter and its track.
import { Aircraft } from "wingroot/art/aircraft.js";
import { useProgress } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Pointer } from "hexes/bearings.js";
import { centre, towards } from "hexes/grid.js";
import { pace, timeline } from "./effects.js";

/** @import { Point } from "wingroot/api/types.js" */
/** @import { Moment } from "wingroot/table/game-module.js" */
/** @import { GameTypes, Hex } from "./server.js" */

// It flies in from this many hexes beyond the one where it arrives.
const RUN_IN = 2.5;

/** @param {Point[]} points @param {number} share */
function along(points, share) {
  const far = Math.min(share, 1) * (points.length - 1);
  const leg = Math.min(Math.floor(far), points.length - 2);
  const [from, to] = [points[leg], points[leg + 1]];
  return { x: from.x + (to.x - from.x) * (far - leg), y: from.y + (to.y - from.y) * (far - leg) };
}

/** The points that it flies through in an event, if any. @param {GameTypes["event"]} event */
function flightIn(event) {
  if (event.is === "Chased") return event.path.map(centre);
  return event.is === "ScoutRolled" && event.hex ? [towards(event.hex, 0, RUN_IN), centre(event.hex)] : null;
}

/**
 * @param {object} props
 * @param {import("wingroot/board/camera.js").Camera} props.camera
 * @param {Moment<GameTypes>} props.moment
 * @param {Hex | null} props.hex Where it was before the moment, if that is being played, and else where it is.
 * @param {boolean} props.playing
 */
export function Scout({ camera, moment, hex, playing }) {
  const whole = playing ? pace(moment) : 0;
  const now = useProgress(moment, whole) * whole;
  let at = hex && centre(hex);
  for (const { event, start, ms } of playing ? timeline(moment) : []) {
    const points = flightIn(event);
    if (points && now >= start) at = along(points, (now - start) / ms);
    if (event.is === "Shot" && event.results.includes("Target") && now >= start + ms / 2) at = null;
  }
  if (!at) return null;
  const track = playing ? undefined : moment.events.map(flightIn).find(Boolean);
  return html`${track && html`<polyline class="scout-track" points=${track.map(({ x, y }) => `${x},${y}`).join(" ")} />`}
    <g class="scout" transform="translate(${at.x} ${at.y})" role="img" aria-label="The enemy scout">
      <circle r="0.5" />
      <g transform="rotate(90) scale(0.42)"><${Aircraft} type="albatross" side=${1} /></g>
    </g>
    ${hex && !playing && html`<${Pointer} camera=${camera} hex=${hex} label="✠" />`}`;
}
