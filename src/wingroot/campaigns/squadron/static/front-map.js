// The staff map on which the front moves, and the chart of its course. The British hold the west.
import { Marking } from "wingroot/art/liveries.js";
import { html } from "wingroot/widgets/html.js";

/** @typedef {import("./server.js").Front} Front */

const [WIDTH, HEIGHT] = [600, 290];
const MIDDLE = WIDTH / 2;
const FOOT = 254;
const COLOURS = ["#24406b", "#8c2f24"];
// The line's bends, north to south, and then the traverses of a trench that follows them.
const BENDS = Array.from({ length: 44 }, (_, at) => [
  9 * Math.sin((at - 42) / 5) + 4 * Math.sin(at - 42),
  at * 6,
]);
const LINE = `M${BENDS.map(([x, y]) => `${x.toFixed(1)} ${y}`).join("L")}`;
const TRENCH = `M0 0${BENDS.map(([x, y], at) => `V${y}H${(x + (at % 2) * 3).toFixed(1)}`).join("")}`;
const WOODS = [
  [62, 196, 30],
  [196, 34, 24],
  [356, 222, 22],
  [452, 96, 28],
  [548, 208, 24],
];
// The bends beside which villages stand, by turns.
const ROWS = [12, 28, 18, 36];

/** How many points each half of the map must show. @param {Front} front */
function reachOf(front) {
  const marks = [...front.grades.map(([from]) => from), ...front.course.map((step) => step.front)];
  return Math.max(...marks.map(Math.abs)) * 1.15 + 10;
}

function Country() {
  return html`<path
      d="M100 0v254M200 0v254M300 0v254M400 0v254M500 0v254M0 64h600M0 128h600M0 192h600"
      stroke="#6a5d4522"
    />
    <g fill="none" stroke="#b4884a55">
      <path d="M330 0q-10 50 50 52t60-52M352 0q0 32 32 32t30-32M90 254q20-70 90-50t60 50" />
      <path d="M124 254q14-44 52-30t34 30M600 30q-70 0-72 50t72 66M600 56q-44 0-44 28t44 36" />
    </g>
    <path d="M0 100q70-24 130 10t140 30 130 10 200 22" fill="none" stroke="#8fb0bd" stroke-width="3" />
    <path d="M0 150 210 92l180-14L600 20M150 0l70 254M480 254 410 0" fill="none" stroke="#a5865a88" />
    ${WOODS.map(
      ([x, y, size]) =>
        html`<path
          transform="translate(${x} ${y}) scale(${size / 20})"
          d="M-20 2q-3-11 8-11 5-8 14-3 12-3 13 6 9 5 1 12-5 7-14 3-9 5-14-1-7 0-8-6"
          fill="#7d966055"
        />`,
    )}`;
}

/** @param {{front: Front, side: number}} props */
export function FrontMap({ front, side }) {
  const reach = reachOf(front);
  const east = (/** @type {number} */ points) => MIDDLE + (points / reach) * MIDDLE;
  const slide = (/** @type {number} */ points) => ({ transform: `translateX(${east(points)}px)` });
  const moved = front.course.at(-1)?.moved ?? 0;
  const [from, to] = [east(front.at - moved), east(front.at)];
  const places = front.places.filter((place) => Math.abs(place.at) < reach * 0.86);
  const marks = front.grades.slice(1).flatMap(([points, won, lost]) => [
    { at: points, name: side ? lost : won },
    { at: -points, name: side ? won : lost },
  ]);
  // A village keeps to the line's bend in its row, so that it lies on its holder's side.
  const site = (/** @type {Front["places"][number]} */ place) => {
    const [bend, y] = BENDS[ROWS[front.places.indexOf(place) % ROWS.length]];
    return `translate(${east(place.at) + bend} ${y})`;
  };
  const arrow = `M${from} 0H${to}m${-Math.sign(moved) * 7} -6L${to} 0l${-Math.sign(moved) * 7} 6`;
  return html`<svg class="front-map" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${front.text}>
    <rect width=${WIDTH} height=${HEIGHT} fill="#efe4c6" />
    <${Country} />
    <g class="slides" style=${slide(front.at)}>
      <path d="${LINE}H-600V0z" fill=${COLOURS[0]} opacity=".13" />
      <path d="${LINE}H600V0z" fill=${COLOURS[1]} opacity=".13" />
      <path d=${LINE} fill="none" stroke="#6b4a2d44" stroke-width="12" />
      ${COLOURS.map(
        (colour, at) =>
          html`<path
            d=${TRENCH}
            transform="translate(${at ? 5 : -8} 0)"
            fill="none"
            stroke=${colour}
            stroke-width="2"
          />`,
      )}
    </g>
    <path d=${LINE} transform="translate(${MIDDLE} 0)" class="old-line" />
    ${
      moved !== 0 &&
      [40, 142].map(
        (y) =>
          html`<path
            d=${arrow}
            transform="translate(0 ${y})"
            class="thrust"
            stroke=${COLOURS[moved > 0 ? 0 : 1]}
          />`,
      )
    }
    ${places.map(
      (place) =>
        html`<g transform=${site(place)}>
          <path d="M-8 4v-7h6v-6l2-4 2 4v8h6v5z" fill=${COLOURS[place.holder]} />
          <text y="19" class="place">${place.name}</text>
        </g>`,
    )}
    ${["British", "German"].map(
      (name, at) =>
        html`<g transform="translate(${at ? WIDTH - 22 : 22} 22)">
          <${Marking} side=${at} size=${24} />
          <text x=${at ? -18 : 18} y="6" class="army" text-anchor=${at ? "end" : "start"} fill=${COLOURS[at]}>
            ${at === side ? "Ours" : name}
          </text>
        </g>`,
    )}
    <rect y=${FOOT} width=${WIDTH} height=${HEIGHT - FOOT} fill="#e4d6b4" stroke="#6a5d45" />
    ${[{ at: 0, name: "Start" }, ...marks].map(
      ({ at, name }) =>
        html`<path d="M${east(at)} ${FOOT}v9" stroke="#2b2419" />
          <text x=${east(at)} y=${FOOT + 26} class="grade" fill=${at ? COLOURS[at > 0 ? 0 : 1] : "#2b2419"}
            >${name}</text
          >`,
    )}
    <path class="slides" style=${slide(front.at)} d="M-7 ${FOOT + 11}l7-12 7 12z" fill="#2b2419" />
  </svg>`;
}

/** The front after each mission, with `side`'s gains upward. @param {{front: Front, side: number}} props */
export function FrontCourse({ front, side }) {
  const ours = front.course.map((step) => (side ? -step.front : step.front));
  const [high, low] = [Math.max(10, ...ours), Math.min(-10, ...ours)];
  const across = (/** @type {number} */ mission) => 20 + (mission / front.missions) * (WIDTH - 46);
  const up = (/** @type {number} */ points) => 44 + ((high - points) / (high - low)) * 100;
  const course = `M${across(0)} ${up(0)}${ours.map((points, at) => `L${across(at + 1)} ${up(points)}`).join("")}`;
  const push = across(front.push_from - 0.5);
  const label = `Our gain after each mission: ${ours.join(", ")}`;
  return html`<svg class="front-course" viewBox="0 0 ${WIDTH} 190" role="img" aria-label=${label}>
    ${
      push < WIDTH &&
      html`<rect x=${push} width=${WIDTH - push} height="190" fill="#b08a3c22" />
        <text x=${(push + WIDTH) / 2} y="16" class="faint">The Push</text>`
    }
    <path d="M0 ${up(0)}H${WIDTH}" class="old-line" />
    <path d="${course}V${up(0)}z" fill=${COLOURS[side]} opacity=".12" />
    <path d=${course} fill="none" stroke=${COLOURS[side]} stroke-width="2.5" stroke-linejoin="round" />
    ${ours.map(
      (points, at) =>
        html`<circle cx=${across(at + 1)} cy=${up(points)} r="4" fill=${COLOURS[side]} />
          <text x=${across(at + 1)} y=${up(points) + (points < 0 ? 20 : -10)}
            >${points > 0 ? `+${points}` : `${points}`.replace("-", "−")}</text
          >
          <text x=${across(at + 1)} y="184" class="faint">${at + 1}</text>`,
    )}
  </svg>`;
}
