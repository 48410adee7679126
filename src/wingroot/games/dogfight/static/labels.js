// The words and signs beside each piece: its name, its state, who is on its tail, and when it is due.
import { useLiveries, Marking } from "wingroot/art/liveries.js";
import { Numeral, numberOf } from "wingroot/art/numeral.js";
import { range } from "wingroot/art/paths.js";
import { standing } from "wingroot/board/places.js";
import { apart, Pin } from "wingroot/board/stage.js";
import { html } from "wingroot/widgets/html.js";

/** @import { PilotCaption, Place, Rules, State } from "./server.js" */
/** @typedef {import("wingroot/board/camera.js").Camera} Camera */

const LINE_PIXELS = 13;
const LETTER_PIXELS = 9;
const SIDESTEP_PIXELS = [0, -40, 40, -80, 80, -120, 120];

/** @param {Camera} camera @param {Place} place */
const inSight = ({ sight }, { x, y }) =>
  x >= sight.left && x <= sight.right && y >= sight.top && y <= sight.bottom;

/**
 * At the screen's edge, towards a piece that is out of sight. It keeps off the `models` that are in
 * sight, where its words would be taken for their name.
 * @param {{camera: Camera, place: Place, side: number, words: string, models: Place[]}} props
 */
function Pointer({ camera, place, side, words, models }) {
  const liveries = useLiveries();
  const { left, right, top, bottom } = camera.sight;
  const inset = 84 / camera.scale; // so that its words are clear of the zoom buttons
  const nearest = {
    x: Math.min(right - inset, Math.max(left + inset, place.x)),
    y: Math.min(bottom - inset, Math.max(top + inset, place.y)),
  };
  const spots = SIDESTEP_PIXELS.map((pixels) => camera.along(pixels / camera.scale, 0))
    .map((step) => ({ x: nearest.x + step.x, y: nearest.y + step.y }))
    .filter(({ x, y }) => Math.min(x - left, right - x, y - top, bottom - y) > inset * 0.9);
  const room = 1 + 30 / camera.scale;
  const edge = spots.find((spot) => models.every((model) => apart(model, spot) > room)) ?? nearest;
  const towards = (Math.atan2(place.y - edge.y, place.x - edge.x) * 180) / Math.PI + camera.turn;
  return html`<${Pin} camera=${camera} at=${edge}>
    <path class="pointer" d="M24 0L8-10V10z" transform="rotate(${towards})" fill=${liveries[side].colour} />
    <${Marking} side=${side} size=${20} /><text y="25">${words}</text>
  <//>`;
}

/** The aircraft that tails one this round, if any does. @param {State} view @param {number} at */
export function tailerOf({ aircraft, tailed, outcome }, at) {
  const tail = tailed.find((each) => each.aircraft === at);
  return tail && !outcome && aircraft[at].fate === "flying" ? aircraft[tail.by] : undefined;
}

/**
 * Names, structure left and troubles, each on the side away from its nearest neighbour.
 * @param {{camera: Camera, view: State, rules: Rules, places: Place[], pilots: PilotCaption[]}} props
 */
export function Names({ camera, view, rules, places, pilots }) {
  const liveries = useLiveries();
  const flying = view.aircraft.flatMap((aircraft, at) => (aircraft.fate === "flying" ? [at] : []));
  const down = camera.along(0, 1);
  const models = flying.map((at) => places[at]);
  return flying.map((at) => {
    const [{ name, side, type, structure, post, worth }, place] = [view.aircraft[at], places[at]];
    if (!inSight(camera, place)) {
      const minor = post && !worth;
      return (
        !minor &&
        html`<${Pointer} camera=${camera} place=${place} side=${side} words=${name} models=${models} />`
      );
    }
    const tailer = tailerOf(view, at);
    const troubles = [...(tailer ? [`Tailed by ${tailer.name}`] : []), ...pilots[at].hits];
    const room = 2.6 + (troubles.length && ((troubles.length + 2) * LINE_PIXELS) / camera.scale);
    const crowded = flying.some((other) => {
      const there = places[other];
      const below = (there.x - place.x) * down.x + (there.y - place.y) * down.y;
      if (apart(there, place) < room && Math.abs(below) > 0.01) return below > 0;
      // Of two abreast whose names would run together, the later has its name above.
      const width = ((name.length + view.aircraft[other].name.length) * LETTER_PIXELS) / 2;
      const abreast = Math.abs(below) * camera.scale < LINE_PIXELS;
      return other < at && abreast && apart(there, place) * camera.scale < width;
    });
    const gap = camera.scale * 0.95;
    // A name that lay over another model would be taken for its own. The numeral is then enough.
    const inches = crowded ? -1.3 : 1.3;
    const label = { x: place.x + down.x * inches, y: place.y + down.y * inches };
    const overlaps = numberOf(name) && flying.some((other) => apart(places[other], label) < 0.9);
    const tag = post?.last_round
      ? `until round ${post.last_round}`
      : worth && pilots[at].worth && `worth ${worth}`;
    const whole = (post ?? rules.aircraft[type]).structure;
    return html`<${Pin} camera=${camera} at=${place}>
      <${Numeral} name=${name} side=${side} x=${gap * 0.55} y=${-gap * 0.55} />
      <g transform="translate(0 ${crowded ? -gap - 10 - troubles.length * LINE_PIXELS : gap + 12})">
        <text>${!overlaps && (tag ? `${name} · ${tag}` : name)}</text>
        <path class="health" d="M-16 7h32" />
        <path d="M-16 7h${(32 * structure) / whole}" stroke=${liveries[side].colour} />
        ${troubles.map((words, line) => html`<text class="plight" y=${23 + line * LINE_PIXELS}>${words}</text>`)}
      </g>
    <//>`;
  });
}

/**
 * When each late aircraft is due. One that is out of sight is pointed to in the round before.
 * @param {{camera: Camera, view: State}} props
 */
export function ArrivalLabels({ camera, view }) {
  const models = view.places.filter((_, at) => view.aircraft[at].fate === "flying");
  return view.aircraft.map(({ name, side, fate, arrives }, at) => {
    if (fate !== "waiting" || view.outcome) return null;
    const place = view.places[at];
    if (!inSight(camera, place)) {
      const words = `${name} is due`;
      const next = arrives === view.round + 1;
      return (
        next &&
        html`<${Pointer} camera=${camera} place=${place} side=${side} words=${words} models=${models} />`
      );
    }
    return html`<${Pin} camera=${camera} at=${place}>
      <g class="due" transform="translate(0 ${camera.scale * 0.95 + 12})">
        <text>${name}</text><text y=${LINE_PIXELS}>round ${arrives}</text>
      </g>
    <//>`;
  });
}

/**
 * Chevrons that run from each chaser to the aircraft that he tails, until either has moved.
 * @param {{view: State}} props
 */
export function Tails({ view }) {
  const moved = view.order.slice(0, view.moved);
  return view.tailed.map(({ aircraft, by }) => {
    if (view.outcome || moved.includes(aircraft) || moved.includes(by)) return null;
    const [from, to] = [view.places[by], view.places[aircraft]];
    const heading = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const chevrons = range((apart(from, to) - 1.5) * 2).map(
      (step) => `M${0.8 + step / 2} -.16l.2 .16l-.2 .16`,
    );
    return html`<path class="tail" transform=${standing({ ...from, heading })} d=${chevrons.join("")} />`;
  });
}
