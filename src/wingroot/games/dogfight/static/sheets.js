// A record sheet for each aircraft.
import { Badge, LIVERIES } from "wingroot/art/liveries.js";
import { Boxes } from "wingroot/widgets/boxes.js";
import { html } from "wingroot/widgets/html.js";
import { useSheetInView } from "wingroot/table/sheet-in-view.js";

/** @import { AircraftType, PilotCaption, Rules, State } from "./server.js" */

const LOADS = {
  nothing: "",
  camera: "camera",
  photograph: "photograph taken",
  bombs: "bombs",
  bombed: "bombs gone",
};
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };
const FATES = { flying: "", crashed: "Shot down", stalled: "Stalled", withdrawn: "Withdrawn", home: "Home" };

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

/** @param {{view: State, rules: Rules, at: number, pilot: PilotCaption, active: boolean}} props */
function Sheet({ view, rules, at, pilot, active }) {
  const { name, type, side, structure, front_bursts, rear_bursts, load, fate } = view.aircraft[at];
  const kind = rules.aircraft[type];
  const { bursts } = rules.guns;
  const facts = [
    view.table.sides.length > 2 && view.table.sides[side],
    !name.startsWith(kind.name) && kind.name,
    pilot.skill > 0 && `skill ${pilot.skill}`,
    pilot.ace && "ace ★",
    LOADS[load],
  ];
  const turn = view.order.indexOf(at);
  const place = html`<span
    class="turn ${turn < view.moved ? "done" : ""}"
    title="Its place in this round's order of movement"
    >${ordinal(turn + 1)}</span
  >`;
  return html`<article
    class="sheet paper ${active ? "active" : ""}"
    style=${{ "--side": LIVERIES[side].colour }}
    aria-label=${name}
  >
    <header>
      <h3><${Badge} side=${side} /> ${name}</h3>
      ${fate === "flying" && !view.outcome && place}
    </header>
    <small>${facts.filter(Boolean).join(" · ")}</small>
    <${Boxes} label="Structure" left=${structure} of=${kind.structure} />
    ${kind.front > 0 && html`<${Boxes} label=${gunsOf(kind.front)} left=${front_bursts} of=${bursts} round />`}
    ${kind.rear > 0 && html`<${Boxes} label="${kind.rear} rear" left=${rear_bursts} of=${bursts} round />`}
    <small>${handling(kind)}</small>
    ${fate !== "flying" && html`<strong class="stamp">${FATES[fate]}</strong>`}
  </article>`;
}

/** @param {{view: State, rules: Rules, pilots: PilotCaption[], active: number | undefined}} props */
export function Sheets({ view, rules, pilots, active }) {
  const gone = view.aircraft.map((_, at) => at).filter((at) => !view.order.includes(at));
  // Two sheets keep their places. More are easier to follow in the order of movement.
  const order = view.aircraft.length > 2 ? [...view.order, ...gone] : [0, 1];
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
    />`;
  return html`<section class="sheets" ref=${strip} aria-label="Aircraft" tabindex="0">
    ${order.map(sheet)}
  </section>`;
}
