// The aircraft with its skin cut away. It is drawn from a condition and the server's reading of it, and needs no map.
import { range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { AIRFRAME } from "./airframe.js";
import { Callouts, Struck } from "./callouts.js";
import { BOMB, Cross, Flame, GUN, MAN, RADIAL, Smoke } from "./fittings.js";

/**
 * @import { Condition, Crewman, Hit, Part, Smoke as Cotton } from "./server.js"
 * @typedef {import("wingroot/api/types.js").Markup} Markup
 */

const SIDES = ["port", "starboard"];
const SEATS = [
  [-15, 103],
  [15, 103],
  [0, 52],
];
const RACKS = [-12, 12].flatMap((x) => [178, 221].map((y) => [x, y]));
const CABLES = "M-27 112V245L-5 404M27 112V245L5 404";

/** @param {{part?: Part, x?: number, y?: number, children: Markup}} props Crossed out at x, y if it is out. */
const Fitting = ({ part, x = 0, y = 0, children }) =>
  html`<g class=${part?.out ? "out" : ""}>${children}${part?.out && html`<${Cross} x=${x} y=${y} />`}</g>`;

/** @param {{hits?: number, x: number, y: number, step: number}} props */
const Holes = ({ hits = 0, x, y, step }) =>
  range(hits).map(
    (at) =>
      html`<path
        class="hole"
        d="M-6-2l4-1 1-5 3 4 5-1-2 4 3 4-5 0-2 4-2-4-5 1 2-4z"
        transform="translate(${x + (at % 2 ? 9 : -9)} ${y + at * step}) rotate(${at * 70})"
      />`,
  );

/** @param {{left: number, x: number, y: number}} props */
const Extinguishers = ({ left, x, y }) =>
  range(left).map(
    (at) =>
      html`<rect
        class="extinguisher"
        x=${x - left * 4 + at * 8 + 1}
        y=${y}
        width="6"
        height="12"
        rx="2.5"
      />`,
  );

/** Drawn to starboard. @param {{wing: import("./server.js").Wing, part: (name: string) => Part | undefined}} props */
const Wing = ({ wing, part }) =>
  html`<${Fitting} part=${part("flap")} x=${155} y=${230}>
      <path class="surface" d="M40 236L190 218v14L40 255z" />
    <//>
    <${Fitting} part=${part("elevator")} x=${60} y=${422}
      ><path class="surface" d="M12 412H116Q108 434 74 434H18z"
    /><//>
    <rect class="tank" x="138" y="176" width="66" height="26" rx="8" /><path
      class="fine"
      d="M160 176v26M182 176v26M138 188H124V146"
    />
    <${Fitting} part=${part("engine")} x=${105} y=${116}><g transform="translate(105 116)">${RADIAL}</g><//>
    ${
      part("engine")?.out
        ? html`<path class="blade" d="M105 83q22-8 44 0q-22 5-44 0q-22 8-44 0q22-5 44 0z" />`
        : html`<ellipse class="disc" cx="105" cy="83" rx="46" ry="4.5" />`
    }
    <${Extinguishers} left=${wing.extinguishers} x=${105} y=${155} />
    <${Holes} hits=${wing.root} x=${56} y=${168} step=${20} />`;

/** @type {Record<string, number[]>} */
const SOURCES = { cabin: [0, 130], engine: [105, 128], tank: [171, 192], wing: [232, 196] };

/** @param {{cotton: Cotton}} props */
function Lasting({ cotton: { place, kind } }) {
  const [across, y] = SOURCES[place.replace(/.*-/, "")];
  const x = place.startsWith("port") ? -across : across;
  if (kind === "fire")
    return html`<${Smoke} x=${x} y=${y + 14} look="black" /><${Flame} x=${x} y=${y} size=${1.25} />`;
  if (kind === "stopped") return html`<${Smoke} x=${x} y=${y + 70} look="" />`;
  return html`<${Smoke} x=${x} y=${y + 50} look="white" />
    <path class="leak ${kind}" d="M${x - 5} ${y + 8}q-5 40-2 84M${x + 5} ${y + 8}q4 30 1 66" />`;
}

/**
 * @param {object} props
 * @param {Condition} props.condition
 * @param {Part[]} props.parts
 * @param {Cotton[]} props.smoke
 * @param {Crewman[]} props.crew
 * @param {Hit[]} [props.struck] The hits to flash.
 */
export function Cutaway({ condition, parts, smoke, crew, struck = [] }) {
  /** @param {string} key */
  const part = (key) => parts.find((each) => each.key === key);
  const harm = [
    ...smoke.map((each) => each.text),
    ...parts.filter((each) => each.hits).map((each) => `${each.name}: ${each.hits} of ${each.most} hits`),
  ];
  const label = `The aircraft. ${harm.join(". ") || "No damage"}.`;
  /** @param {string} name @param {number} y @param {number} degrees */
  const gun = (name, y, degrees) =>
    html`<${Fitting} part=${part(`${name}-gun`)} y=${y}
      ><g transform="translate(0 ${y}) rotate(${degrees})">${GUN}</g><//
    >`;
  return html`<svg class="cutaway" viewBox="-330 -10 660 478" role="img" aria-label=${label}>
    ${AIRFRAME}
    ${SIDES.map(
      (side, at) =>
        html`<g transform="scale(${at ? 1 : -1} 1)"
          ><${Wing}
            wing=${condition.wings[at]}
            part=${(/** @type {string} */ name) => part(`${side}-${name}`)}
        /></g>`,
    )}
    <${Fitting} part=${part("cables")} y=${385}><path class="cable" d=${CABLES} /><//>
    <${Fitting} part=${part("rudder")} y=${432}><path class="surface" d="M0 398Q9 420 0 454Q-9 420 0 398z" /><//>
    <${Fitting} part=${part("oxygen")} x=${-17} y=${129}>
      ${[-26, -19, -12].map((x) => html`<rect class="bottle" x=${x} y="119" width="6" height="20" rx="3" />`)}
    <//>
    <${Extinguishers} left=${condition.extinguishers} x=${15} y=${124} />
    <path class="steel" d="M-28 86Q0 72 28 86v3H-28z" />
    ${gun("nose", 22, 0)}${gun("rear", 266, 180)}${gun("ventral", 310, 180)}
    ${condition.laden && RACKS.map(([x, y]) => html`<g transform="translate(${x} ${y})">${BOMB}</g>`)}
    <${Holes} hits=${part("waist")?.hits} x=${0} y=${284} step=${13} />
    <${Holes} hits=${part("tail")?.hits} x=${0} y=${366} step=${14} />
    ${crew.map(({ state }, post) => {
      const down = ["passed out", "out of action", "dead"].includes(state);
      return html`<g class=${down ? "out" : ""} transform="translate(${SEATS[post].join(" ")})"
        >${MAN}${down && html`<${Cross} x=${0} y=${0} size=${8} />`}</g
      >`;
    })}
    ${smoke.map((cotton) => html`<${Lasting} cotton=${cotton} />`)}
    <${Callouts} parts=${parts} />
    ${struck.map((hit, at) => html`<${Struck} key="${at}${JSON.stringify(hit)}" hit=${hit} />`)}
    ${condition.destroyed && html`<text class="stamp" transform="translate(0 240) rotate(-14)">Destroyed</text>`}
  </svg>`;
}
