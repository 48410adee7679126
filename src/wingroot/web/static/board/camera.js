// Looking at a large table through a small screen: it follows the action, and can be panned and zoomed.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stillMotion } from "../widgets/hooks.js";

/**
 * @typedef {import("../api/types.js").Point} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Area In table units.
 * @typedef {{x: number, y: number, scale: number}} Shot The point in the middle, and pixels to a unit.
 * @typedef {{must: Area, wish: Area, least: number, most: number}} Focus
 *   Show `wish` if that can be done at `least` pixels to a unit, and `must` in any case.
 */

const GLIDE_MS = 380;

/** @param {Point[]} points @param {number} margin @returns {Area} */
export function around(points, margin) {
  const [xs, ys] = [points.map((each) => each.x), points.map((each) => each.y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/** @param {Area} area @returns {Point[]} */
export const cornersOf = (area) => [
  { x: area.left, y: area.top },
  { x: area.right, y: area.bottom },
];

/**
 * The nearest to `value` within the limits, or half-way if they cross.
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const within = (value, low, high) => (low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value)));

/**
 * @param {object} scene
 * @param {Area} scene.bounds All that there is to see.
 * @param {Focus} scene.focus
 * @param {unknown} scene.cue The camera goes to `focus` whenever this changes.
 * @param {number} [scene.upright] Degrees to turn the table by on a screen that is taller than wide.
 */
export function useCamera({ bounds, focus, cue, upright = 0 }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [shot, setShot] = useState(/** @type {Shot} */ ({ x: 0, y: 0, scale: 0 }));
  const live = useRef({ shot, frame: 0, byHand: false }).current;
  const turn = size.height > size.width ? upright : 0;
  const [across, down] = turn % 180 ? [size.height, size.width] : [size.width, size.height];

  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (frame.current);
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const watcher = new ResizeObserver(measure);
    measure();
    watcher.observe(element);
    return () => {
      watcher.disconnect();
      cancelAnimationFrame(live.frame);
    };
  }, []);

  /** @param {Area} area */
  const fitting = (area) => Math.min(across / (area.right - area.left), down / (area.bottom - area.top));

  /** The nearest shot that has all of a small area in sight. @param {Shot} wanted @param {Area} area */
  function showing({ x, y, scale }, area) {
    const [dx, dy] = [across / scale / 2, down / scale / 2];
    return {
      x: within(x, area.right - dx, area.left + dx),
      y: within(y, area.bottom - dy, area.top + dy),
      scale,
    };
  }

  /** The nearest shot that is within the limits of zoom, and stays over the table. @param {Shot} wanted */
  function allowed({ x, y, scale: wanted }) {
    const scale = within(wanted, fitting(bounds), Math.max(focus.most * 3, fitting(bounds)));
    const [dx, dy] = [across / scale / 2, down / scale / 2];
    const { left, right, top, bottom } = bounds;
    return { x: within(x, left + dx, right - dx), y: within(y, top + dy, bottom - dy), scale };
  }

  /** @param {Shot} next */
  const put = (next) => setShot((live.shot = next));

  /** @param {Shot} to */
  function glide(to) {
    cancelAnimationFrame(live.frame);
    const [from, began] = [live.shot, performance.now()];
    if (!from.scale || stillMotion()) return put(to);
    live.frame = requestAnimationFrame(function tick() {
      const time = Math.min(1, (performance.now() - began) / GLIDE_MS);
      /** @param {keyof Shot} key */
      const mix = (key) => from[key] + (to[key] - from[key]) * time * (2 - time);
      put({ x: mix("x"), y: mix("y"), scale: mix("scale") });
      if (time < 1) live.frame = requestAnimationFrame(tick);
    });
  }

  function follow() {
    live.byHand = false;
    const { must, wish, least, most } = focus;
    const scale = Math.min(Math.max(fitting(wish), least), fitting(must), most);
    const middle = { x: (wish.left + wish.right) / 2, y: (wish.top + wish.bottom) / 2, scale };
    glide(showing(allowed(middle), must));
  }
  useLayoutEffect(() => void (live.byHand = false), [cue, turn]);
  // A prompt that grows or shrinks by a line resizes the board, and must not undo the player's own zoom.
  useLayoutEffect(() => void (across && down && !live.byHand && follow()), [cue, across, down]);

  /** @param {Shot} to */
  function glideByHand(to) {
    live.byHand = true;
    glide(allowed(to));
  }

  /** A step on the screen as a step on the table. @param {number} dx @param {number} dy */
  const along = (dx, dy) => {
    const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
    return { x: dx * cos + dy * sin, y: dy * cos - dx * sin };
  };

  /** The table point under a point of the window. @param {Point} client @returns {Point} */
  function pointAt(client) {
    const rect = /** @type {HTMLElement} */ (frame.current).getBoundingClientRect();
    const step = along(client.x - rect.left - rect.width / 2, client.y - rect.top - rect.height / 2);
    return { x: live.shot.x + step.x / live.shot.scale, y: live.shot.y + step.y / live.shot.scale };
  }

  const middle = `translate(${size.width / 2} ${size.height / 2})`;
  return {
    frame,
    turn,
    scale: shot.scale,
    /** For the SVG group that holds the table. */
    transform: `${middle} rotate(${turn}) scale(${shot.scale}) translate(${-shot.x} ${-shot.y})`,
    /** The part of the table that is in sight. */
    sight: {
      left: shot.x - across / shot.scale / 2,
      right: shot.x + across / shot.scale / 2,
      top: shot.y - down / shot.scale / 2,
      bottom: shot.y + down / shot.scale / 2,
    },
    along,
    pointAt,
    /**
     * Zooms by `factor`, and slides so that what was under `from` is under `to`.
     * @param {Point} from
     * @param {Point} to
     * @param {number} factor
     */
    drag(from, to, factor) {
      cancelAnimationFrame(live.frame);
      live.byHand = true;
      const grip = pointAt(from);
      live.shot = { ...live.shot, scale: allowed({ ...live.shot, scale: live.shot.scale * factor }).scale };
      const under = pointAt(to);
      put(allowed({ ...live.shot, x: live.shot.x + grip.x - under.x, y: live.shot.y + grip.y - under.y }));
    },
    /** @param {number} factor */
    zoom: (factor) => glideByHand({ ...live.shot, scale: live.shot.scale * factor }),
    /** The whole table or, if that is already in sight, the action again. */
    toggle: () =>
      live.shot.scale > fitting(bounds) * 1.02 ? glideByHand({ ...live.shot, scale: 0 }) : follow(),
  };
}

/** @typedef {ReturnType<typeof useCamera>} Camera */
