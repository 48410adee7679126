// The instruments, the damage plan, and the crew at their posts.
import { Boxes } from "wingroot/widgets/boxes.js";
import { html } from "wingroot/widgets/html.js";
import { DamagePlan } from "./handley-page.js";
import { Altimeter, FuelGauge } from "./instruments.js";
import { Portrait } from "wingroot/art/portraits.js";
import { AREAS, POST_NAMES, POSTS } from "./names.js";

/** @import { Outlook, Rules, State } from "./server.js" */

/** @typedef {{view: State, outlook: Outlook, rules: Rules}} Props */

/** @param {Props} props */
export function Dashboard({ view, outlook, rules }) {
  const { turns_left, fuel_home, burn } = outlook;
  const aloft = view.phase !== "over";
  const warning = fuel_home >= view.fuel ? "short" : "";
  const toGetHome = html`<span class=${warning}>With these dice, about ${fuel_home} to get home</span>`;
  return html`<section class="dashboard" aria-label="Instruments">
    <${Altimeter} feet=${view.feet} />
    <${FuelGauge} gallons=${view.fuel} full=${rules.aircraft.gallons} needed=${fuel_home} />
    <p>
      <b>${view.feet.toLocaleString("en")} ft · ${view.fuel} gallons</b>
      ${aloft && html`<span>${turns_left} turn${turns_left === 1 ? "" : "s"} left at ${burn} a turn</span>`}
      ${aloft && fuel_home > 0 && toGetHome}
    </p>
  </section>`;
}

/** @param {Props} props */
export function AircraftSheet({ view, outlook, rules }) {
  const hits = Object.fromEntries(AREAS.map((area, at) => [area, view.hits[at]]));
  return html`<section class="sheets paper" aria-label="Aircraft and crew" tabindex="0">
    <h2>${view.serial}</h2>
    <${DamagePlan} hits=${hits} boxes=${rules.aircraft.boxes} />
    <${Boxes} label="Bomb sticks" left=${view.sticks} of=${rules.aircraft.sticks} round />
    <ul class="crew">
      ${view.crew.map(({ name, health }, at) => {
        const facts = [
          POST_NAMES[at],
          health !== "fit" && health,
          health !== "dead" && outlook.guns_out.includes(POSTS[at]) && "gun out",
        ];
        return html`<li class=${health}>
          <${Portrait} name=${name} post=${POSTS[at]} health=${health} />
          <span><b>${name}</b><small>${facts.filter(Boolean).join(" · ")}</small></span>
        </li>`;
      })}
    </ul>
  </section>`;
}
