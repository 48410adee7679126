// One pilot, taken down from the wall: his record, his aircraft, and his name to change.
import { useState } from "preact/hooks";
import { Aircraft } from "wingroot/art/aircraft.js";
import { Dialog } from "wingroot/widgets/dialog.js";
import { TextField } from "wingroot/widgets/fields.js";
import { useAttempt } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Medal, Portrait } from "./portraits.js";
import { memberOf } from "./roster.js";

/** @typedef {{scene: import("./types.js").Scene, pilot: import("./server.js").PilotCard, onClose: () => void}} Props */

/** @param {{type: string, name: string, side: number}} props */
export const Machine = ({ type, name, side }) =>
  html`<figure class="machine">
    <svg viewBox="-1.1 -0.7 2.2 1.9" aria-hidden="true">
      <g transform="rotate(-90)"><${Aircraft} type=${type} side=${side} /></g>
    </svg>
    <figcaption>${name}</figcaption>
  </figure>`;

/** @param {Props} props */
function Renaming({ scene: { orders }, pilot, onClose }) {
  const [name, setName] = useState(pilot.name);
  const [attempt, trouble] = useAttempt();
  /** @param {Event} event */
  function rename(event) {
    event.preventDefault();
    if (name === pilot.name) onClose();
    else attempt(() => orders.amend({ is: "Rename", pilot: pilot.id, name }).then(onClose));
  }
  return html`<form class="fields" onSubmit=${rename}>
    <${TextField} label="His name" value=${name} longest=${30} onChange=${setName} />
    <button>Keep this name</button>
    ${trouble && html`<p class="refused" role="alert"><${Ruled} text=${trouble} /></p>`}
  </form>`;
}

/** @param {Props} props */
export function PilotSheet({ scene, pilot, onClose }) {
  const member = memberOf(scene.game, pilot.line);
  return html`<${Dialog} title="${pilot.rank} ${pilot.name}" onClose=${onClose}>
    <div class="pilot-sheet">
      <${Portrait} pilot=${pilot} />
      <div>
        <p><b>${pilot.status}</b></p>
        <p>${pilot.record}</p>
        <p><${Ruled} text=${pilot.skill_why} /></p>
        ${pilot.medals.map((medal) => html`<p><${Medal} medal=${medal} /> ${medal.name}</p>`)}
        ${member && html`<p>Flown by ${member}.</p>`}
      </div>
      <${Machine} type=${pilot.aircraft_key} name=${pilot.aircraft} side=${pilot.side} />
    </div>
    ${scene.tour.may_rename.includes(pilot.line) && html`<${Renaming} scene=${scene} pilot=${pilot} onClose=${onClose} />`}
  <//>`;
}
