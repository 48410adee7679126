// The umpire's controls: pick an aircraft, then what happens to it, then the numbers measured on the table.
import { useEffect, useState } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { ButtonGroup } from "./button-group.js";
import { Parameters } from "./parameters.js";
import { useTypes } from "./use-types.js";

/**
 * @typedef {import("wingroot/table/game-module.js").BoardProps<import("./server.js").GameTypes>} BoardProps
 * @typedef {import("./server.js").Card} Card
 * @typedef {import("./server.js").Offer} Offer
 */

/**
 * Picks the aircraft for one role, such as the target. Those that have an earlier role are left out.
 * @param {{cards: Card[], role: number, label: string, picked: number[], onPick: (picked: number[]) => void}} props
 */
function AircraftPicker({ cards, role, label, picked, onPick }) {
  const earlier = picked.slice(0, role);
  const buttons = cards.map(({ name, stamp }, at) => {
    if (earlier.includes(at)) return null;
    const pick = () => onPick([...earlier, at]);
    return html`<button class=${stamp ? "out" : ""} aria-pressed=${picked[role] === at} onClick=${pick}>
      ${name}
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

/** @param {{types: Record<string, unknown>, onJoin: (entry: import("./server.js").Entry) => void}} props */
function TypePicker({ types, onJoin }) {
  const buttons = Object.entries(types).map(
    ([name, type]) => html`<button onClick=${() => onJoin({ name, type })}>${name}</button>`,
  );
  return html`<div class="setting"><div class="words">${buttons}</div></div>`;
}

/** @param {{name: string}} props */
const NothingToDo = ({ name }) =>
  html`<small>${name} can do nothing just now. Override its sheet if you rule otherwise.</small>`;

/** @param {BoardProps & {picked: number[], onPick: (picked: number[]) => void}} props */
export function Rulings({ picked, onPick, story, question, info, act }) {
  const { captions, lines } = story[story.length - 1];
  // A chore is a procedure that the rules call for now, so the umpire has nothing to pick.
  const { cards, buttons, chore, end } = captions;
  const [wanted, setWanted] = useState("");
  const [joining, setJoining] = useState(false);
  const types = useTypes(info);
  const offers = buttons.filter((each) => each.roles.length && each.aircraft.includes(picked[0]));
  const offer = chore ?? (wanted ? offers.find((each) => each.procedure === wanted) : offers[0]);
  const involved = chore ? chore.aircraft : picked.slice(0, offer?.roles.length);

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
  const run = (procedure, aircraft, params = {}) => act({ is: "Run", procedure, picked: aircraft, params });

  const [firstRole = "Aircraft", ...otherRoles] = offer?.roles ?? [];
  const hasOtherOffers = offers.length > (offer ? 1 : 0);
  const pickers = html`
    <${AircraftPicker} cards=${cards} role=${0} label=${firstRole} picked=${picked} onPick=${pickFirst} />
    ${hasOtherOffers && html`<${ProcedurePicker} offers=${offers} chosen=${offer} onChoose=${setWanted} />`}
    ${picked.length > 0 && !offers.length && html`<${NothingToDo} name=${cards[picked[0]].name} />`}
    ${otherRoles.map(
      (label, at) =>
        html`<${AircraftPicker}
          cards=${cards}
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
      key="${offer.procedure} ${involved} ${story.length}"
      offer=${offer}
      onRun=${(params) => run(offer.procedure, involved, params)}
    />`;
  const forWholeTable = buttons
    .filter((each) => !each.roles.length)
    .map((each) => html`<button onClick=${() => run(each.procedure, [])}>${each.label}</button>`);
  const latest = lines.filter((line) => line.tone !== "heading");

  return html`<section class="orders paper" aria-label="Rulings">
    <div class="latest" role="status">
      ${latest.map((line) => html`<p class=${line.tone}><${Ruled} text=${line.text} /></p>`)}
    </div>
    ${chore ? html`<h3>${cards[involved[0]].name}: ${chore.label}</h3>` : pickers} ${parameters}
    <div class="row general">
      ${!chore && forWholeTable}
      <button onClick=${() => act(question?.choices[0].action)}>${chore ? "Pass over it" : end}</button>
      ${!chore && html`<button aria-pressed=${joining} onClick=${() => setJoining(!joining)}>Add aircraft</button>`}
    </div>
    ${joining && html`<${TypePicker} types=${types} onJoin=${join} />`}
  </section>`;
}
