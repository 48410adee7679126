// A record sheet for each aircraft and post.
import { Badge, useLiveries } from "wingroot/art/liveries.js";
import { FlownBy, ownFirst, sheetClass } from "wingroot/board/own-aircraft.js";
import { Boxes } from "wingroot/widgets/boxes.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { useSheetInView } from "wingroot/table/sheet-in-view.js";
import { tailerOf } from "./labels.js";

/** @import { AircraftType, Captions, PilotCaption, Place, Rules, State, Table } from "./server.js" */
/** @import { Crew } from "wingroot/board/own-aircraft.js" */

const LOADS = {
  nothing: "",
  camera: "camera",
  photograph: "photograph taken",
  bombs: "bombs",
  bombed: "bombs gone",
};
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };
const FATES = {
  flying: "",
  waiting: "",
  crashed: "Shot down",
  stalled: "Stalled",
  withdrawn: "Withdrawn",
  home: "Home",
  down: "Forced down",
  "hauled down": "Hauled down",
};

/** @param {number | "n/a"} inches */
const cost = (inches) => (inches === "n/a" ? inches : `${inches}″`);

/** @param {AircraftType} kind */
export const handling = (kind) =>
  `Move ${kind.move}″ · turns: 45° ${cost(kind.to_45)}, 90° ${cost(kind.to_90)}, 180° ${cost(kind.to_180)}`;

/** As "2nd", so that it is not taken for the aircraft's own number. @param {number} place */
function ordinal(place) {
  const form = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return place + (ENDINGS[form] ?? "th");
}

/** @param {number} guns */
const gunsOf = (guns) => `${guns} gun${guns > 1 ? "s" : ""}`;

/** As "north-east". @param {Table} table @param {Place} place */
function quarterOf({ width, depth }, { x, y }) {
  /** @type {(share: number, low: string, high: string) => string[]} */
  const third = (share, low, high) => (share < 1 / 3 ? [low] : share > 2 / 3 ? [high] : []);
  return [...third(y / depth, "north", "south"), ...third(x / width, "west", "east")].join("-") || "middle";
}

/** @param {{view: State, at: number, pilot: PilotCaption}} props */
function Troubles({ view, at, pilot }) {
  const { fate, arrives } = view.aircraft[at];
  const tailer = tailerOf(view, at);
  const troubles = [
    ...(tailer ? [`Tailed by ${tailer.name} (A3)`] : []),
    ...pilot.hits.map((hit) => `${hit} (A4)`),
  ];
  if (fate !== "waiting")
    return troubles.map((text) => html`<small class="plight"><${Ruled} text=${text} /></small>`);
  const due = `Due in round ${arrives}, in the ${quarterOf(view.table, view.places[at])}`;
  return html`<small class="note">${view.outcome ? "Never arrived" : due}</small>`;
}

/** @param {{view: State, rules: Rules, at: number, pilot: PilotCaption, active: boolean, crew: Crew}} props */
function Sheet({ view, rules, at, pilot, active, crew }) {
  const liveries = useLiveries();
  const { name, type, side, structure, front_bursts, rear_bursts, load, fate, post } = view.aircraft[at];
  const kind = post ? { name, structure: post.structure, front: post.guns, rear: 0 } : rules.aircraft[type];
  const stamp = post && fate === "crashed" ? "Destroyed" : FATES[fate];
  const fixed = post?.guns ? "Never moves · fires all round" : "Never moves · no guns";
  const { bursts } = rules.guns;
  const facts = [
    view.table.sides.length > 2 && view.table.sides[side],
    !name.startsWith(kind.name) && kind.name,
    pilot.skill !== 0 && `skill ${pilot.skill}`.replace("-", "−"),
    pilot.worth !== null && `worth ${pilot.worth}`,
    pilot.ace && "ace ★",
    LOADS[load],
    pilot.note,
  ];
  const turn = view.order.indexOf(at);
  const place = html`<span
    class="turn ${turn < view.moved ? "done" : ""}"
    title="Its place in this round's order of movement"
    >${ordinal(turn + 1)}</span
  >`;
  return html`<article
    class="${sheetClass(crew, at, active)} ${fate}"
    style=${{ "--side": liveries[side].colour }}
    aria-label=${name}
  >
    <header>
      <h3><${Badge} side=${side} /> ${name}</h3>
      ${fate === "flying" && !post && !view.outcome && place}
    </header>
    <${FlownBy} crew=${crew} at=${at} />
    <small>${facts.filter(Boolean).join(" · ")}</small>
    <${Troubles} view=${view} at=${at} pilot=${pilot} />
    <${Boxes} label="Structure" left=${structure} of=${kind.structure} />
    ${kind.front > 0 && html`<${Boxes} label=${gunsOf(kind.front)} left=${front_bursts} of=${bursts} round />`}
    ${kind.rear > 0 && html`<${Boxes} label="${kind.rear} rear" left=${rear_bursts} of=${bursts} round />`}
    <small>${post ? fixed : `Move ${pilot.move}″ · ${pilot.turns.replaceAll("° ", "°\u00a0")}`}</small>
    ${stamp && html`<strong class="stamp">${stamp}</strong>`}
  </article>`;
}

/** @param {{view: State, rules: Rules, captions: Captions, active: number | undefined, crew: Crew}} props */
export function Sheets({ view, rules, captions: { pilots, task }, active, crew }) {
  /** Posts, then those yet to come, then the lost. @param {number} at */
  const rank = (at) => ["waiting", "flying"].indexOf(view.aircraft[at].fate);
  const rest = [...view.aircraft.keys()]
    .filter((at) => !view.order.includes(at))
    .sort((one, other) => rank(other) - rank(one));
  // Two sheets keep their places. More are easier to follow in the order of movement.
  const order = view.aircraft.length > 2 ? [...view.order, ...rest] : [0, 1];
  const strip = useSheetInView(active);
  /** @param {number} at */
  const sheet = (at) =>
    html`<${Sheet}
      key=${at}
      view=${view}
      rules=${rules}
      at=${at}
      pilot=${pilots[at]}
      active=${at === active}
      crew=${crew}
    />`;
  return html`<section class="sheets" ref=${strip} aria-label="Aircraft" tabindex="0">
    ${ownFirst(order, crew).map(sheet)}
    ${
      task &&
      html`<article class="task paper" aria-label="The task">
        <h3>The task</h3>
        <${Ruled} text=${task} />
      </article>`
    }
  </section>`;
}
