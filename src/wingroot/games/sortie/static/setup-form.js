// Composing a raid: each side's name, player, fuel and aircraft, and how far apart they start.
import { useState } from "preact/hooks";
import { Badge, LIVERIES } from "wingroot/art/liveries.js";
import { call } from "wingroot/api/transport.js";
import { changed, numberedFlights, NumberField, TextField } from "wingroot/widgets/fields.js";
import { useLoaded } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Silhouette } from "./silhouettes.js";

/**
 * @import { GameTypes, Kind, Side } from "./server.js"
 * @typedef {import("wingroot/table/game-module.js").SetupProps<GameTypes>} Props
 * @typedef {[heading: string, kinds: Kind[]][]} Lists
 */

const MOST_A_SIDE = 4;
const LONGEST_TITLE = 80;
const ROLES = [
  ["Raiders", "They attack the depot, and must get home."],
  ["Defenders", "They guard the depot, and may wait on the ground."],
];

/** Two aircraft can share a name, so this holds the figures too. @param {Kind} kind */
const keyOf = (kind) => JSON.stringify([kind.name, kind.class, kind.max_mph, kind.range_miles, !!kind.vstol]);

/** @param {Kind} kind */
const figures = (kind) =>
  [
    kind.vstol ? `${kind.class}, V/STOL` : kind.class,
    `${Math.round(kind.max_mph)} mph`,
    `${Math.round(kind.range_miles)} miles`,
  ].join(" · ");

/** @param {{kind: Kind, side: number, lists: Lists, choose: (kind: Kind) => void, remove: false | (() => void)}} props */
function AircraftRow({ kind, side, lists, choose, remove }) {
  const known = new Map(lists.flatMap(([, kinds]) => kinds.map((each) => [keyOf(each), each])));
  return html`<li>
    <svg viewBox="-1.15 -1.15 2.3 2.3" aria-hidden="true">
      <g transform="rotate(-90)"><${Silhouette} klass=${kind.class} side=${side} /></g>
    </svg>
    <div class="fields">
      <label>
        Aircraft
        <select
          value=${keyOf(kind)}
          onChange=${(/** @type {any} */ event) => choose(known.get(event.target.value) ?? kind)}
        >
          ${!known.has(keyOf(kind)) && html`<option value=${keyOf(kind)}>${kind.name}</option>`}
          ${lists
            .filter(([, kinds]) => kinds.length)
            .map(
              ([heading, kinds]) =>
                html`<optgroup label=${heading}>
                  ${kinds.map((each) => html`<option value=${keyOf(each)}>${each.name}</option>`)}
                </optgroup>`,
            )}
        </select>
      </label>
      ${remove && html`<button data-once aria-label="Remove this aircraft" onClick=${remove}>×</button>`}
    </div>
    <small>${figures(kind)}</small>
  </li>`;
}

/** @param {Props & {at: number, lists: Lists}} props */
function SideCard({ setup, onChange, onRemove, seatPicker, at, lists }) {
  const { name, aircraft, fuel } = setup.sides[at];
  /** @param {Partial<Side>} change */
  const change = (change) => onChange({ ...setup, sides: changed(setup.sides, at, change) });
  /** With other aircraft it is no longer the scenario, so it takes their names. @param {Kind[]} aircraft */
  const withAircraft = (aircraft) => {
    const sides = changed(setup.sides, at, { aircraft });
    const title = sides.map((side) => side.aircraft[0].name).join(" against ");
    return { name: [...title].slice(0, LONGEST_TITLE).join(""), sides, apart: setup.apart };
  };
  /** @param {Kind[]} aircraft */
  const setAircraft = (aircraft) => onChange(withAircraft(aircraft));
  /** @param {number} number */
  const remove = (number) =>
    onRemove(withAircraft(aircraft.toSpliced(number, 1)), `the ${aircraft[number].name}`, at, number);
  const [role, duty] = ROLES[at];
  return html`<section class="paper" style=${{ "--side": LIVERIES[at].colour }} aria-label="Side ${at + 1}">
    <header>
      <h2><${Badge} side=${at} /> ${role}</h2>
      <small>${duty}</small>
    </header>
    <div class="fields">
      <${TextField}
        label="Side"
        path=${["setup", "sides", at, "name"]}
        value=${name}
        onChange=${(/** @type {string} */ name) => change({ name })}
      />
      ${seatPicker(at)}
      <${NumberField}
        label="Turns of fuel"
        path=${["setup", "sides", at, "fuel"]}
        value=${fuel ?? undefined}
        placeholder="Full"
        onChange=${(/** @type {any} The server judges what was typed. */ fuel) => change({ fuel })}
      />
    </div>
    <ul>
      ${aircraft.map(
        (kind, number) =>
          html`<${AircraftRow}
            ...${{ kind, lists, side: at }}
            choose=${(/** @type {Kind} */ other) => setAircraft(aircraft.with(number, other))}
            remove=${aircraft.length > 1 && (() => remove(number))}
          />`,
      )}
    </ul>
    ${
      aircraft.length < MOST_A_SIDE &&
      html`<div class="row">
        <button onClick=${() => setAircraft([...aircraft, aircraft[aircraft.length - 1]])}>
          Add an aircraft
        </button>
      </div>`
    }
  </section>`;
}

/** @param {Props} props */
export function SetupForm(props) {
  const [search, setSearch] = useState("");
  const [stored, fault] = useLoaded(
    () => call("find_aircraft", { game: "sortie", most: 200, search }),
    [search],
  );
  /** @param {{aircraft: Kind}[]} [entries] */
  const kinds = (entries = []) => entries.map((entry) => entry.aircraft);
  /** @type {Lists} */
  const lists = [
    ["Your aircraft", kinds(stored?.own)],
    ["Shipped, with approximate figures", kinds(stored?.shipped)],
  ];
  return html`<div class="raid-composer">
    ${props.setup.sides.map((_, at) => html`<${SideCard} ...${props} at=${at} lists=${lists} />`)}
    <div class="paper fields more">
      <${NumberField}
        label="Inches between the fields"
        path=${["setup", "apart"]}
        value=${props.setup.apart ?? undefined}
        placeholder="By the raiders' speed"
        onChange=${(/** @type {any} The server judges what was typed. */ apart) =>
          props.onChange({ ...props.setup, apart })}
      />
      <p>Any real aircraft can fly here, once it has a card. None loads more fuel than its card allows.</p>
      ${
        (search || (stored && stored.kept > stored.own.length)) &&
        html`<${TextField} label="Narrow the lists to names with" value=${search} onChange=${setSearch} />`
      }
      <a class="button" href="#/cards/sortie">Make flight cards</a>
      ${fault && html`<p class="trouble" role="alert">${fault}</p>`}
    </div>
  </div>`;
}

/** @type {import("wingroot/table/game-module.js").GameModule<import("./server.js").GameTypes>["flights"]} */
export const flights = ({ sides }) =>
  numberedFlights(sides.map(({ aircraft }) => aircraft.map(({ name }) => name)));
