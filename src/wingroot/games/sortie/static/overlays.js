// The templates laid on the map while a player decides.
import { disc } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { onward, standing } from "wingroot/board/places.js";
import { placeOfTarget } from "./effects.js";
import { Model } from "./pieces.js";

/** @import { Figures, Place, Preview, Spot, State } from "./server.js" */
/** @import { Camera, Point } from "./types.js" */

// A move that must be straight is drawn this many degrees wide, so that it can be seen.
const SLIVER = 4;

/** A band between two distances, `half` degrees either side of +x. @param {number[]} inches @param {number} half */
function fan([near, far], half) {
  if (half >= 180) return disc(0, 0, far) + disc(0, 0, near);
  const [inner, outer] = [near, far].map((inches) => onward({ x: 0, y: 0, heading: half }, inches));
  const wide = Number(half > 90);
  return (
    `M${outer.x} ${-outer.y}A${far} ${far} 0 ${wide} 1 ${outer.x} ${outer.y}` +
    `L${inner.x} ${inner.y}A${near} ${near} 0 ${wide} 0 ${inner.x} ${-inner.y}z`
  );
}

/** @param {{start: Place, figures: Figures, changing: boolean}} props */
export function Reach({ start, figures: { inches, inches_changing, pivot, levels }, changing }) {
  const [level, climbing] = [inches, inches_changing].map((band) => fan(band, pivot || SLIVER));
  return html`<g transform=${standing(start)}>
    <path class="reach ${changing ? "other" : ""}" d=${level} />
    ${levels > 0 && html`<path class="reach changing ${changing ? "" : "other"}" d=${climbing} />`}
  </g>`;
}

/** @param {{place: Place, range: number, half: number, look?: string}} props */
export function Guns({ place, range, half, look = "" }) {
  return html`<path class="guns ${look}" transform=${standing(place)} d=${fan([0, range], half)} />`;
}

/** The ring in which to end a turn, pointing at the field. @param {{field: Point, inches: number[]}} props */
export function Approach({ field, inches }) {
  return html`<g class="approach" transform="translate(${field.x} ${field.y})">
    <path d=${fan(inches, 180)} />
  </g>`;
}

/**
 * A dot wherever the move could end with a shot: larger and darker as it is likelier, and ringed if under fire.
 * @param {{camera: Camera, spots: Spot[]}} props
 */
export function GoodShots({ camera, spots }) {
  const dots = spots
    .toReversed()
    .map(
      ({ end, needed, under_fire }) =>
        html`<circle
          class="spot ${under_fire ? "under-fire" : ""}"
          cx=${end.x}
          cy=${end.y}
          r=${(1.5 + needed / 20) / camera.scale}
          style=${{ "--chance": `${needed}%` }}
        />`,
    );
  return html`<g>${dots}</g>`;
}

/** @param {{from: Point, to: Point, look: string}} props */
export const Ruler = ({ from, to, look }) =>
  html`<line class=${look} x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />`;

/** @param {{camera: Camera, from: Point, to: Point}} props */
export function Waypoint({ camera, from, to }) {
  return html`<${Ruler} from=${from} to=${to} look="bearing" />
    <${Pin} camera=${camera} at=${to}><path class="flag" d="M0 0V-24L15-18 0-12" /><//>`;
}

/** @param {{camera: Camera, view: State, plan: Preview, range: number, half: number}} props */
export function Ghost({ camera, view, plan: { end, shots, threats, stranded }, range, half }) {
  const [mover] = view.queue;
  const firers = threats.filter(({ pending }) => !pending).map(({ firer }) => view.places[firer]);
  const targets = shots
    .filter(({ why_not, pending }) => !why_not && !pending)
    .map(({ target }) => placeOfTarget(view, mover, target));
  return html`<g class="plan">
    <${Guns} place=${end} range=${range} half=${half} />
    <${Ruler} from=${view.places[mover]} to=${end} look="course ${stranded ? "stranded" : ""}" />
    ${firers.map((from) => html`<${Ruler} from=${from} to=${end} look="threat" />`)}
    ${targets.map((to) => html`<${Ruler} from=${end} to=${to} look="shot" />`)}
    <${Pin} camera=${camera} at=${end}>
      <${Model} camera=${camera} aircraft=${view.aircraft[mover]} place=${end} look="ghost" />
    <//>
  </g>`;
}

/**
 * The runway, and a flag further along the course.
 * @param {{camera: Camera, from: Place, card: Figures["card"]}} props
 */
export function TakeOffRun({ camera, from, card }) {
  return html`<${Waypoint} camera=${camera} from=${from} to=${onward(from, card.runway + card.per_phase)} />
    <${Ruler} from=${from} to=${onward(from, card.runway)} look="course" />`;
}

/** The guns of the enemies that have already moved. @param {{view: State, figures: Figures[], half: number}} props */
export function EnemyGuns({ view, figures, half }) {
  const mine = view.aircraft[view.queue[0]];
  return view.aircraft.map(({ side, status }, at) => {
    if (side === mine.side || status !== "flying" || view.queue.includes(at)) return null;
    return html`<${Guns}
      place=${view.places[at]}
      range=${figures[at].gun_range}
      half=${half}
      look="theirs"
    />`;
  });
}
