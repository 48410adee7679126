// The umpire's controls: pick an aircraft, then what happens to it, then the numbers measured on the table.
// A player who has joined has the same, for their own aircraft's shots alone.
import { useEffect, useState } from "preact/hooks";
import { Badge } from "wingroot/art/liveries.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { ButtonGroup } from "./button-group.js";
import { Parameters } from "./parameters.js";
import { useTypes } from "./use-types.js";

/**
 * @typedef {import("wingroot/table/game-module.js").BoardProps<import("./server.js").GameTypes>} BoardProps
 * @typedef {import("./server.js").Offer} Offer
 */

/**
 * Picks the aircraft for one role, such as the target. Those that have an earlier role are left out.
 * @param {object} props
 * @param {import("./server.js").Panel} props.panel
 * @param {number} props.role
 * @param {string} props.label
 * @param {number[]} [props.barred]
 * @param {number[]} props.picked
 * @param {(picked: number[]) => void} props.onPick
 */
function AircraftPicker({ panel: { cards, score }, role, label, barred = [], picked, onPick }) {
  const earlier = picked.slice(0, role);
  const buttons = cards.map(({ name, stamp }, at) => {
    if (earlier.includes(at) || barred.includes(at)) return null;
    const pick = () => onPick([...earlier, at]);
    return html`<button class=${stamp ? "out" : ""} aria-pressed=${picked[role] === at} onClick=${pick}>
      ${score && html`<${Badge} side=${score.sides[at]} />`} ${name}
    </button>`;
  });
  return html`<${ButtonGroup} label=${label}>${buttons}<//>`;
}

/** @param {{offers: Offer[], chosen?: Offer, onChoose: (procedure: string) => void}} props */
function ProcedurePicker({ offers, chosen, onChoose }) {
  const buttons = offers.map((offer) => {
    const choose = () => onChoose(offer.procedure);
    return html`<button aria-pressed=${offer === chosen} onClick=${choose}>${offer.label}</button>`;
  });
  return html`<${ButtonGroup} label="What happens">${buttons}<//>`;
}

/**
 * @param {object} props
 * @param {Record<string, unknown>} props.types
 * @param {string[]} props.sides
 * @param {(entry: import("./server.js").Entry) => void} props.onJoin
 */
function TypePicker({ types, sides, onJoin }) {
  const [side, setSide] = useState(sides.length ? -1 : 0);
  const sideButtons = sides.map(
    (name, at) => html`<button aria-pressed=${at === side} onClick=${() => setSide(at)}>${name}</button>`,
  );
  const buttons = Object.entries(types).map(
    ([name, type]) =>
      html`<button onClick=${() => onJoin({ name, type, side, details: {} })}>${name}</button>`,
  );
  return [
    sides.length > 0 && html`<${ButtonGroup} label="Side">${sideButtons}<//>`,
    side >= 0 && html`<${ButtonGroup} label="Type">${buttons}<//>`,
  ];
}

/** @param {{name: string, umpiring: boolean}} props */
const NothingToDo = ({ name, umpiring }) =>
  umpiring
    ? html`<small>${name} can do nothing just now. Override its sheet if you rule otherwise.</small>`
    : html`<small>${name} has no shot to enter just now.</small>`;

/** @param {BoardProps & {picked: number[], onPick: (picked: number[]) => void}} props */
export function Rulings({ picked, onPick, story, view, question, info, act, umpiring, mine, players }) {
  const { captions, lines } = story[story.length - 1];
  // A chore is a procedure that the rules call for now, so the umpire has nothing to pick.
  const { cards, end, score, task, must_answer } = captions;
  const chore = umpiring ? captions.chore : null;
  const buttons = captions.buttons.filter((each) => umpiring || (each.for_players && !captions.chore));
  const notMine = umpiring ? [] : [...cards.keys()].filter((at) => !mine.includes(at));
  // What is half entered outlasts others' shots, but not this screen's own.
  const [runs, setRuns] = useState(0);
  const [wanted, setWanted] = useState("");
  const [joining, setJoining] = useState(false);
  const types = useTypes(info);
  const offers = buttons.filter((each) => each.roles.length && each.aircraft.includes(picked[0]));
  const offer = chore ?? (wanted ? offers.find((each) => each.procedure === wanted) : offers[0]);
  const barred = offer?.barred[offer.aircraft.indexOf(picked[0])] ?? [];
  const stillValid = picked.filter((at, role) => !role || !barred.includes(at));
  const involved = chore ? chore.aircraft : stillValid.slice(0, offer?.roles.length);

  // The procedure stays chosen. Otherwise, after a shot, "Stalls" would become the red button under the thumb.
  useEffect(() => {
    if (offer && !chore) setWanted(offer.procedure);
  }, [offer?.procedure, picked[0], wanted]);

  /** @param {number[]} aircraft */
  function pickFirst(aircraft) {
    onPick(aircraft);
    setWanted("");
  }
  /** @param {import("./server.js").Entry} entry */
  function join(entry) {
    setJoining(false);
    act({ is: "Join", entry });
  }
  /** @param {string} procedure @param {number[]} aircraft */
  function run(procedure, aircraft, params = {}) {
    setRuns(runs + 1);
    act({ is: "Run", procedure, picked: aircraft, params });
  }

  const [firstRole = "Aircraft", ...otherRoles] = offer?.roles ?? [];
  const hasOtherOffers = offers.length > (offer ? 1 : 0);
  const pickers = html`
    <${AircraftPicker}
      panel=${captions}
      role=${0}
      barred=${notMine}
      label=${firstRole}
      picked=${picked}
      onPick=${pickFirst}
    />
    ${hasOtherOffers && html`<${ProcedurePicker} offers=${offers} chosen=${offer} onChoose=${setWanted} />`}
    ${picked.length > 0 && !offers.length && html`<${NothingToDo} name=${cards[picked[0]].name} umpiring=${umpiring} />`}
    ${otherRoles.map(
      (label, at) =>
        html`<${AircraftPicker}
          panel=${captions}
          barred=${barred}
          role=${at + 1}
          label=${label}
          picked=${picked}
          onPick=${onPick}
        />`,
    )}
  `;
  const parameters =
    offer?.roles.length === involved.length &&
    html`<${Parameters}
      key="${offer.procedure} ${involved} ${view.turn} ${view.phase} ${runs}"
      offer=${offer}
      picked=${involved}
      onRun=${(params) => run(offer.procedure, involved, params)}
    />`;
  const forWholeTable = buttons
    .filter((each) => !each.roles.length)
    .map((each) => html`<button onClick=${() => run(each.procedure, [])}>${each.label}</button>`);
  const sides = score?.tallies.map((tally) => tally.name) ?? [];
  const latest = lines.filter((line) => line.tone !== "heading");

  const general = html`<div class="row general">
    ${!chore && forWholeTable}
    <button onClick=${() => act(question?.choices[0].action)}>${chore ? "Pass over it" : end}</button>
    ${!chore && !task && html`<button aria-pressed=${joining} onClick=${() => setJoining(!joining)}>Add aircraft</button>`}
    ${!chore && score && html`<button onClick=${() => act({ is: "EndGame" })}>End the game</button>`}
  </div>`;

  return html`<section class="orders paper" aria-label="Rulings">
    <div class="latest ${players.some(Boolean) ? "steady" : ""}" role="status">
      ${latest.map((line) => html`<p class=${line.tone}><${Ruled} text=${line.text} /></p>`)}
    </div>
    ${chore ? html`<h3>${cards[involved[0]].name}: ${chore.label}</h3>` : pickers} ${parameters}
    ${umpiring && !must_answer && general}
    ${joining && html`<${TypePicker} types=${types} sides=${sides} onJoin=${join} />`}
  </section>`;
}
