// What came of the latest mission: each pilot in turn, the dice for those who are down, and the front moving.
import { useEffect, useState } from "preact/hooks";
import { Badge } from "wingroot/art/liveries.js";
import { Die } from "wingroot/widgets/dice.js";
import { stillMotion } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { DiaryPage } from "./diary.js";
import { FrontMap } from "./front-map.js";
import { Medals, Portrait } from "./portraits.js";
import { killsText } from "./roster.js";

/** @import { Scene } from "./types.js" */

// One pilot is counted in at each beat, and then the front moves.
const BEAT_MS = 550;

/** @param {{pilot: import("./server.js").PilotCard, sortie: import("./server.js").Sortie, beat: number}} props */
function Return({ pilot, sortie: { report, die, fate }, beat }) {
  const deeds = [report.kills > 0 && killsText(report.kills), report.destroyed && "A target destroyed"];
  return html`<li
    class="return is-${pilot.condition} ${fate ? "down" : ""}"
    style=${{ "--after": `${beat * BEAT_MS}ms` }}
  >
    <${Portrait} pilot=${pilot} />
    <div>
      <b>${pilot.name}</b> <${Medals} pilot=${pilot} />
      <span class="deeds">${deeds.filter(Boolean).join(". ")}</span>
      <span class="fate">${fate || report.damaged ? pilot.status : "Home"}</span>
    </div>
    ${fate && die && html`<${Die} face=${die} />`}
  </li>`;
}

/** The front as it stood, until the pilots have been counted. @param {import("./server.js").Front} front @param {number} ms */
function useMovingFront(front, ms) {
  const [moved, setMoved] = useState(stillMotion);
  useEffect(() => {
    const timer = setTimeout(() => setMoved(true), ms);
    return () => clearTimeout(timer);
  }, []);
  const course = front.course.slice(0, -1);
  return moved ? front : { ...front, course, at: course.at(-1)?.front ?? 0 };
}

/** @param {{scene: Scene, extras: import("./diary.js").Extras, onRead: () => void}} props */
export function Aftermath({ scene: { mess, state, side }, extras, onRead }) {
  const last = state.diary.length - 1;
  const { sorties, scores } = state.diary[last];
  const sides = [side, 1 - side].map((whose) => ({ whose, flew: mess.squadrons[whose].diary[last].flew }));
  const counted = sides.flatMap(({ flew }) => flew);
  const score = `We scored ${scores[side]}, and they scored ${scores[1 - side]}.`;
  const ms = (counted.length + 1) * BEAT_MS;
  const front = useMovingFront(mess.front, ms);
  /** @param {import("./server.js").PilotCard} pilot */
  function returned(pilot) {
    const sortie = sorties.find(({ report }) => report.line === pilot.line);
    return sortie && html`<${Return} pilot=${pilot} sortie=${sortie} beat=${counted.indexOf(pilot)} />`;
  }
  return html`<section
    class="aftermath"
    aria-label="What came of it"
    data-orders
    style=${{ "--after": `${ms}ms` }}
  >
    <div class="blackboard">
      <h2>Mission ${last + 1}: who came back</h2>
      <div class="returns">
        ${sides.map(
          ({ whose, flew }) =>
            html`<ul>
              <li class="whose">
                <${Badge} side=${whose} /> ${mess.squadrons[whose].name}${flew.length ? "" : ": nobody flew"}
              </li>
              ${flew.map(returned)}
            </ul>`,
        )}
      </div>
    </div>
    <div class="framed paper">
      <${FrontMap} front=${front} side=${side} />
      <p class="later">
        <b>${mess.squadrons[side].diary[last].result}.</b> ${score}<br />
        The tour so far: ${mess.front.text}
      </p>
    </div>
    <div class="diary-book paper later">
      <${DiaryPage} entry=${mess.squadrons[side].diary[last]} extras=${extras} />
    </div>
    <div class="order-bar">
      <button class="primary" onClick=${onRead}>
        ${mess.stage === "over" ? "Turn to the last page" : "Carry on"}
      </button>
    </div>
  </section>`;
}
