// The career's pages: signing on, and the logbook lying open.
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Flyleaf } from "./flyleaf.js";
import { Flights, RollOfHonour } from "./flights.js";

/** @import { LogbookProps } from "wingroot/pages/career.js" */
/** @import { Logbook as LogbookData, Plan } from "./server.js" */

const COVER = new URL("../patrol/cover.svg", import.meta.url).href;

const INTRODUCTION =
  "Fly patrol after patrol with one crew. Repairs and wounds take days, the fallen are replaced, " +
  "and the logbook closes when the pilot does not come back (K1).";

const TERMS = [
  {
    title: "The printed rules",
    cost: "Flown with care, over a third of flights lose the aircraft. Never turning back loses about half.",
    line: "The sheet's own odds. An engine can die without warning, and careers are short.",
  },
  {
    preset: "forgiving",
    title: "Forgiving",
    cost: "Flown with care, about one flight in ten loses the aircraft.",
    line: "House rules that let a failing engine get you home, for a crew that you mean to keep.",
  },
];

/** @param {{begin: (preset?: string) => void}} props */
export function NewCareer({ begin }) {
  return html`<section class="signing paper" aria-label="Signing on">
    <img src=${COVER} alt="" />
    <div>
      <p class="overline">Redcar, January 1918</p>
      <h2>Five men and a Handley Page</h2>
      <p>
        <${Ruled} text=${INTRODUCTION} />
      </p>
      <div class="terms">
        ${TERMS.map(
          ({ preset, title, cost, line }) =>
            html`<button onClick=${() => begin(preset)}><b>${title}</b> <em>${cost}</em> ${line}</button>`,
        )}
      </div>
    </div>
  </section>`;
}

/** @param {LogbookProps<LogbookData, Plan>} props */
export function Logbook(props) {
  const { logbook, games } = props.career;
  return html`<div class="logbook">
    <div class="leaf"><${Flyleaf} ...${props} /><${RollOfHonour} honours=${logbook.honours} /></div>
    <div class="leaf">
      <${Flights} logbook=${logbook} games=${games} />
    </div>
  </div>`;
}
