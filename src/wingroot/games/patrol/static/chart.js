// What is drawn on the chart: the zones, the route, the track flown, and the aircraft.
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { pictureOf } from "./cards.js";
import { project } from "./coast.js";
import { Counter } from "./handley-page.js";

/** @import { CardFace, Chart, Outlook, State } from "./server.js" */

/**
 * @typedef {import("wingroot/api/types.js").Point} Point
 * @typedef {import("wingroot/board/camera.js").Camera} Camera
 */

/** @param {Chart} chart @param {string} name */
export const placeOf = (chart, name) => project(chart.zones[name].lat, chart.zones[name].lon);

/** Each leg bows to its right, so that the way out and the way back lie apart. @param {Point[]} points */
function bowed(points) {
  return points
    .map(({ x, y }, at) => {
      const from = points[at - 1];
      return from
        ? `Q${(from.x + x) / 2 - (y - from.y) * 0.08} ${(from.y + y) / 2 + (x - from.x) * 0.08} ${x} ${y}`
        : `M${x} ${y}`;
    })
    .join("");
}

/** @param {{chart: Chart}} props */
export function Borders({ chart }) {
  const lines = Object.entries(chart.zones).flatMap(([name, { borders }]) =>
    borders.filter((other) => other > name).map((other) => [placeOf(chart, name), placeOf(chart, other)]),
  );
  return html`<path
    class="borders"
    d=${lines.map(([one, other]) => `M${one.x} ${one.y}L${other.x} ${other.y}`).join("")}
  />`;
}

/** @param {{camera: Camera, chart: Chart, view: State, outlook: Outlook, open: string[], chosen: string}} props */
export function Zones({ camera, chart, view, outlook, open, chosen }) {
  const over = view.phase === "over";
  const home = project(...chart.aerodrome);
  const flown = [home, ...view.track.map((name) => placeOf(chart, name)), ...(view.landed ? [home] : [])];
  return html`${!over && html`<path class="route" d=${bowed(outlook.route.map((name) => placeOf(chart, name)))} />`}
  ${view.turn > 0 && html`<path class="flown" d=${bowed(flown)} />`}
  ${Object.keys(chart.zones).map((name) => {
    const order = outlook.zones.indexOf(name);
    const looks = [order >= 0 && "goal", open.includes(name) && "open", name === chosen && "chosen"];
    const here = name === view.track.at(-1) && view.turn > 0 && !over;
    // Names of zones by the coast go out to sea, clear of the towns.
    const inshore =
      Math.abs(placeOf(chart, name).x - home.x) < 70 && Math.abs(placeOf(chart, name).y - home.y) < 70;
    const label = inshore
      ? html`<text class="inshore" x=${here ? 30 : 15} y="-8">${name}</text>`
      : html`<text y=${here ? -32 : order >= 0 ? 27 : 21}>${name}</text>`;
    return html`<${Pin} camera=${camera} at=${placeOf(chart, name)}>
      <g class="zone ${looks.filter(Boolean).join(" ")}">
        <circle class="halo" r="19" /><circle r=${order >= 0 ? 12 : 6} />
        ${order >= 0 && html`<text class="order" y="4.5">${order < view.visited ? "✓" : order + 1}</text>`}
        ${label}
      </g>
    <//>`;
  })}`;
}

// Cloud, rain, the ship in trouble and the Rumpler; targets are seen too.
const SEEN = [1, 3, 4, 22];

/** What shares the zone with the aircraft, in a ring above it. @param {{cards: CardFace[]}} props */
function Company({ cards }) {
  const seen = cards.filter(
    ({ kind, number }) => kind === "target" || (kind === "zone" && SEEN.includes(number)),
  );
  return seen.map(({ number, name, kind }, at) => {
    const angle = (at - (seen.length - 1) / 2) * 0.85 - Math.PI / 2;
    return html`<g
      key=${number}
      class="company ${kind}"
      transform="translate(${52 * Math.cos(angle)} ${48 * Math.sin(angle)})"
    >
      <title>${name}</title>
      <image
        href=${pictureOf(number)}
        x="-20"
        y="-20"
        width="40"
        height="40"
        preserveAspectRatio="xMidYMid slice"
      /><circle r="20" />
    </g>`;
  });
}

/**
 * The aircraft, `share` of the way from where it last was.
 * @param {{camera: Camera, chart: Chart, view: State, before: State, outlook: Outlook, share: number}} props
 */
export function Aeroplane({ camera, chart, view, before, outlook, share }) {
  /** @param {State} state */
  const spot = (state) =>
    !state.turn || state.landed
      ? project(...chart.aerodrome)
      : placeOf(chart, state.track[state.track.length - 1]);
  const [from, to] = [spot(before), spot(view)];
  const moving = share < 1 && (from.x !== to.x || from.y !== to.y);
  const [tail, nose] = moving
    ? [from, to]
    : [to, outlook.route[1] ? placeOf(chart, outlook.route[1]) : project(...chart.aerodrome)];
  const heading = (Math.atan2(nose.y - tail.y, nose.x - tail.x) * 180) / Math.PI;
  const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  const ditched = view.phase === "over" && view.turn > 0 && !view.landed;
  const lift = view.feet / 1000;
  const shadow = `translate(${lift * 1.2} ${lift * 1.8}) rotate(${heading}) scale(0.8)`;
  return html`<${Pin} camera=${camera} at=${at}>
    ${!moving && view.phase !== "over" && html`<${Company} cards=${outlook.cards} />`}
    ${ditched && html`<g class="ripples"><circle r="20" /><circle r="29" /></g>`}
    ${lift > 0 && html`<g class="shade" transform=${shadow}><${Counter} /></g>`}
    <g
      class="aeroplane ${ditched ? "ditched" : ""}"
      transform="rotate(${heading}) scale(${lift ? 0.8 + lift / 35 : 0.6})"
      ><${Counter}
    /></g>
  <//>`;
}
