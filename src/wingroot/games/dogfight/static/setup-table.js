// The table on the set-up page, whose pieces are moved by mouse, finger or keys.
import { useMemo, useRef, useState } from "preact/hooks";
import { useLiveries } from "wingroot/art/liveries.js";
import { html } from "wingroot/widgets/html.js";
import { Figure } from "./figure.js";
import { FRAME, Ground } from "./ground.js";
import { lookOf, swung, toTenths } from "./setup-pieces.js";

/** @import { Place, Table } from "./server.js" */
/** @import { Piece } from "./setup-pieces.js" */
/**
 * @typedef {{piece: Piece, nose: boolean, pointer: number, from: {x: number, y: number}, to?: Place}} Grip
 *   `from` is where the press began, in the window. `to` is set once it has become a drag.
 */

export const SWING = 15;
const NOSE_PIXELS = 40;
const REACH_PIXELS = 26;
const TAP_PIXELS = 5;
// Models are drawn as if the table were this wide, so that they can be seen on a phone.
const MODEL_SPAN = 23;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number | undefined>} */
const SWINGS = { q: -SWING, e: SWING };

/** @param {number} value @param {number} step */
const snapped = (value, step) => Math.round(value / step) * step;

/** @param {number} value @param {number} most */
const within = (value, most) => Math.max(0, Math.min(most, value));

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {object} props
 * @param {Table} props.table
 * @param {number} props.radius A ground target's.
 * @param {Piece[]} props.pieces
 * @param {Piece | undefined} props.picked
 * @param {Piece | undefined} props.refused
 * @param {(piece: Piece | undefined, reveal?: boolean) => void} props.pick
 * @param {(piece: Piece, place: Place) => void} props.move
 * @param {(piece: Piece) => void} props.remove
 */
export function SetupTable({ table, radius, pieces, picked, refused, pick, move, remove }) {
  const liveries = useLiveries();
  const { width, depth } = table;
  const [across, down] = [width + 2 * FRAME, depth + 2 * FRAME];
  const viewBox = `${-FRAME} ${-FRAME} ${across} ${down}`;
  const grip = useRef(/** @type {Grip | null} */ (null));
  const [dragged, setDragged] = useState(/** @type {Grip | null} */ (null));
  const ground = useMemo(
    () => html`<${Ground} table=${table} targets=${[]} radius=${radius} />`,
    [JSON.stringify(table)],
  );

  /** A piece that is off the table waits at its edge, where it can be picked up. @param {Place} place */
  const onTable = ({ x, y, heading }) => ({ x: within(x, width), y: within(y, depth), heading });
  const shown = pieces.flatMap((piece) => {
    const place = (dragged?.piece.id === piece.id && dragged.to) || piece.place;
    return place ? [{ piece, place: onTable(place) }] : [];
  });

  /** Handles overlap on a small screen, so a press takes the nearest. @param {PointerEvent} event */
  function press(event) {
    if (event.button || !event.isPrimary) return;
    const surface = /** @type {HTMLElement} */ (event.currentTarget);
    const from = { x: event.clientX, y: event.clientY };
    const [nearest] = [.../** @type {NodeListOf<HTMLElement>} */ (surface.querySelectorAll("[data-piece]"))]
      .map((handle) => ({ handle, ...middleOf(handle) }))
      .map(({ handle, x, y }) => ({ handle, gap: Math.hypot(x - from.x, y - from.y) }))
      .filter(({ gap }) => gap <= REACH_PIXELS)
      .sort((one, other) => one.gap - other.gap);
    const piece = pieces.find(({ id }) => id === nearest?.handle.dataset.piece);
    if (!piece) return;
    surface.setPointerCapture(event.pointerId);
    nearest.handle.focus({ preventScroll: true });
    grip.current = { piece, nose: nearest.handle.matches(".nose"), pointer: event.pointerId, from };
  }

  /** @param {PointerEvent} event */
  function slide(event) {
    const held = grip.current;
    if (held?.pointer !== event.pointerId || !held.piece.place) return;
    const [dx, dy] = [event.clientX - held.from.x, event.clientY - held.from.y];
    if (!held.to && Math.hypot(dx, dy) < TAP_PIXELS) return;
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const scale = box.width / across;
    const { x, y, heading } = onTable(held.piece.place);
    if (held.nose) {
      const east = (event.clientX - box.x) / scale - FRAME - x;
      const south = (event.clientY - box.y) / scale - FRAME - y;
      held.to = swung({ x, y, heading: 0 }, snapped((Math.atan2(south, east) * 180) / Math.PI, 5));
    } else held.to = onTable({ x: snapped(x + dx / scale, 0.5), y: snapped(y + dy / scale, 0.5), heading });
    setDragged({ ...held });
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    const held = grip.current;
    if (held?.pointer !== event.pointerId) return;
    grip.current = null;
    setDragged(null);
    if (event.type !== "pointerup") return;
    if (held.to) move(held.piece, held.to);
    else pick(held.piece, true);
  }

  /** @param {KeyboardEvent} event @param {Piece} piece @param {Place} place */
  function type(event, piece, place) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, swing] = [ARROWS[event.key], SWINGS[event.key.toLowerCase()]];
    if (arrow) {
      const [x, y] = [place.x + arrow[0], place.y + arrow[1]].map(toTenths);
      move(piece, onTable({ ...place, x, y }));
    } else if (swing && piece.is === "aircraft") move(piece, swung(place, swing));
    else if (event.key === "Delete") {
      // The next piece takes over this button, and a second press must not remove that too.
      /** @type {HTMLElement} */ (event.target).blur();
      remove(piece);
    } else if (event.key === "Enter" || event.key === " ") pick(piece, true);
    else return;
    event.preventDefault();
  }

  const chosen = dragged?.piece.id ?? picked?.id;
  /** @param {{piece: Piece, place: Place}} shown */
  function handles({ piece, place }) {
    const angle = (place.heading * Math.PI) / 180;
    const style = {
      "--x": `${((place.x + FRAME) / across) * 100}%`,
      "--y": `${((place.y + FRAME) / down) * 100}%`,
      "--dx": `${Math.cos(angle) * NOSE_PIXELS}px`,
      "--dy": `${Math.sin(angle) * NOSE_PIXELS}px`,
      "--side": piece.side === null ? "var(--ink)" : liveries[piece.side].colour,
    };
    const active = piece.id === chosen;
    const moving = active && dragged && (dragged.nose ? `${place.heading}°` : `${place.x}″, ${place.y}″`);
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => type(event, piece, place);
    // A pointer's click comes to the surface. One with no pointer comes from a screen reader.
    /** @param {MouseEvent} event */
    const onClick = (event) => event.detail || pick(piece, true);
    return html`<div key=${piece.id} style=${style}>
      <button
        class="grip ${piece === refused ? "astray" : ""}"
        data-piece=${piece.id}
        aria-label="Move ${piece.name}"
        aria-pressed=${active}
        ...${{ onKeyDown, onClick }}
      >
        <span class=${moving ? "moving" : ""}>${moving || piece.name}</span>
      </button>
      ${
        active &&
        piece.is === "aircraft" &&
        html`<span class="nose" data-piece=${piece.id} title="Drag to swing the nose">
          <svg viewBox="-10 -10 20 20">
            <path transform="rotate(${place.heading})" d="M-4-5L6 0-4 5-2 0z" />
          </svg>
        </span>`
      }
    </div>`;
  }

  const size = Math.max(1, Math.max(width, depth) / MODEL_SPAN);
  const layers = shown.toSorted(
    (one, other) => +(one.piece.is === "aircraft") - +(other.piece.is === "aircraft"),
  );
  return html`<section class="layout" aria-label="The table">
    <div
      class="surface"
      style=${{ "--shape": across / down }}
      onPointerDown=${press}
      onPointerMove=${slide}
      onPointerUp=${lift}
      onPointerCancel=${lift}
      onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()}
    >
      <svg viewBox=${viewBox} aria-hidden="true">${ground}</svg>
      <svg viewBox=${viewBox} aria-hidden="true">
        ${layers.map(
          ({ piece, place }) =>
            html`<${Figure}
              key=${piece.id}
              ...${lookOf(piece)}
              place=${place}
              size=${piece.is === "target" ? radius : size}
            />`,
        )}
      </svg>
      ${shown.map(handles)}
    </div>
  </section>`;
}
