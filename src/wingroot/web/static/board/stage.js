// The board's frame: two layers of SVG under a camera, and the fingers and mouse that work it.
import { useRef } from "preact/hooks";
import { html } from "../widgets/html.js";

/**
 * @typedef {import("../api/types.js").Point} Point
 * @typedef {import("../api/types.js").Markup} Markup
 * @typedef {import("./camera.js").Camera} Camera
 */

const TAP_PIXELS = 8;
// The two fingers of a pinch never land together.
const SECOND_FINGER_MS = 150;

/** @param {Point} one @param {Point} other */
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Point} one @param {Point} other */
const between = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/**
 * @param {object} props
 * @param {Camera} props.camera
 * @param {string} props.label
 * @param {Markup} props.ground Has a layer of its own, so that it is not painted again as pieces move.
 * @param {Markup} props.children
 * @param {(point: Point) => ((point: Point) => void) | null} [props.onGrab]
 *   Returns what to do as the press is dragged, or null to let it pan the table.
 * @param {(point: Point) => void} [props.onTap]
 */
export function Stage({ camera, label, ground, children, onGrab, onTap }) {
  const gesture = useRef({
    fingers: /** @type {Map<number, Point>} */ (new Map()),
    grabbed: /** @type {((point: Point) => void) | null} */ (null),
    // A lone press that may yet become a tap, a drag or a pinch. Until then the game hears nothing of it.
    undecided: /** @type {{at: Point, until: number} | null} */ (null),
  }).current;

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button) return;
    const at = { x: event.clientX, y: event.clientY };
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    gesture.fingers.set(event.pointerId, at);
    const until = event.timeStamp + (event.pointerType === "touch" ? SECOND_FINGER_MS : 0);
    gesture.undecided = gesture.fingers.size === 1 ? { at, until } : null;
    gesture.grabbed = null;
  }

  /** @param {PointerEvent} event */
  function slide(event) {
    const [from, to] = [gesture.fingers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!from) return;
    if (gesture.undecided) {
      const early = event.type === "pointermove" && event.timeStamp < gesture.undecided.until;
      if (early || apart(gesture.undecided.at, to) < TAP_PIXELS) return;
      gesture.grabbed = onGrab?.(camera.pointAt(gesture.undecided.at)) ?? null;
      gesture.undecided = null;
    }
    const other = [...gesture.fingers].find(([id]) => id !== event.pointerId)?.[1];
    gesture.fingers.set(event.pointerId, to);
    if (gesture.grabbed) gesture.grabbed(camera.pointAt(to));
    else if (other)
      camera.drag(between(from, other), between(to, other), apart(to, other) / (apart(from, other) || 1));
    else camera.drag(from, to, 1);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (gesture.undecided && event.type === "pointerup") {
      // A flick can be over before it was taken for a drag.
      slide(event);
      const tapped = gesture.undecided && camera.pointAt(gesture.undecided.at);
      if (tapped && !onGrab?.(tapped)) onTap?.(tapped);
    }
    gesture.fingers.delete(event.pointerId);
    gesture.grabbed = gesture.undecided = null;
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    const at = { x: event.clientX, y: event.clientY };
    camera.drag(at, at, Math.exp(-event.deltaY / 500));
  }

  return html`<section class="board" ref=${camera.frame} aria-label=${label}>
    ${
      camera.scale > 0 &&
      html`<svg class="ground" aria-hidden="true"><g transform=${camera.transform}>${ground}</g></svg>
        <svg
          class="pieces"
          onPointerDown=${press}
          onPointerMove=${slide}
          onPointerUp=${lift}
          onPointerCancel=${lift}
          onWheel=${wheel}
        >
          <g transform=${camera.transform}>${children}</g>
        </svg>`
    }
    <div class="zoom">
      <button aria-label="Zoom in" onClick=${() => camera.zoom(1.4)}>+</button>
      <button aria-label="Zoom out" onClick=${() => camera.zoom(1 / 1.4)}>−</button>
      <button
        aria-label="Whole table, or back to the action"
        title="Whole table, or back to the action"
        onClick=${camera.toggle}
      >
        <svg viewBox="0 0 16 16"><path d="M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4" /></svg>
      </button>
    </div>
  </section>`;
}

/**
 * Children drawn in pixels, upright, at a place on the table.
 * @param {{camera: Camera, at: Point, children: Markup}} props
 */
export function Pin({ camera, at, children }) {
  return html`<g transform="translate(${at.x} ${at.y}) rotate(${-camera.turn}) scale(${1 / camera.scale})"
    >${children}</g
  >`;
}
