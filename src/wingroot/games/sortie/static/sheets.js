// A record sheet for each aircraft, with a box for each turn of fuel.
import { Badge, LIVERIES } from "wingroot/art/liveries.js";
import { FlownBy, ownFirst, sheetClass } from "wingroot/board/own-aircraft.js";
import { Boxes } from "wingroot/widgets/boxes.js";
import { html } from "wingroot/widgets/html.js";
import { useSheetInView } from "wingroot/table/sheet-in-view.js";
import { lost } from "./pieces.js";
import { doing } from "./use-autopilot.js";

/** @import { Figures, Rules, StandingOrder, State } from "./server.js" */
/** @import { Autopilot } from "./use-autopilot.js" */

/**
 * @param {object} props
 * @param {State} props.view
 * @param {Rules} props.rules
 * @param {Figures[]} props.figures
 * @param {(number | null)[] | null} props.needs The turns that each needs to get down, when they are known.
 * @param {Autopilot} props.autopilot
 * @param {import("wingroot/board/own-aircraft.js").Crew} props.crew
 */
export function Sheets({ view, rules, figures, needs, autopilot, crew }) {
  const [actor, most] = [view.queue[0], rules.guns.aircraft_hits];
  const strip = useSheetInView(autopilot.needed && actor);
  /** @param {StandingOrder} order @param {number} at */
  const stopButton = (order, at) =>
    html`<button title="It is ${doing(order)}" onClick=${() => autopilot.cancel(at)}>
      Stop ${doing(order)}
    </button>`;
  return html`<section class="sheets" ref=${strip} aria-label="Aircraft" tabindex="0">
    ${ownFirst([...view.aircraft.keys()], crew).map((at) => {
      const aircraft = view.aircraft[at];
      const { name, side, fuel, loaded, hits, status } = aircraft;
      const { card, level, from_home, gun_range, role } = figures[at];
      const need = status === "flying" ? needs?.[at] : undefined;
      const turns = need ? `: down in ${need} ${need === 1 ? "turn" : "turns"}` : "";
      const wayDown = need === null ? ": no way down in time" : turns;
      const over = lost(aircraft) || status === "landed";
      const order = side === view.aircraft[actor]?.side && autopilot.needed && autopilot.held[at];
      return html`<article
        key=${at}
        class=${sheetClass(crew, at, autopilot.needed && at === actor)}
        style=${{ "--side": LIVERIES[side].colour }}
        aria-label=${name}
      >
        <header>
          <h3><${Badge} side=${side} /> ${name}</h3>
          ${!over && html`<small class="height level-${view.places[at].level}">${status === "flying" ? level : status}</small>`}
        </header>
        <${FlownBy} crew=${crew} at=${at} />
        <${Boxes} label="Fuel" left=${fuel} of=${loaded} />
        <${Boxes} label="Hits left" left=${Math.max(0, most - hits)} of=${most} />
        <small class=${need === null || (need && need >= fuel) ? "bad" : ""}>
          ${from_home}″ out${wayDown}
        </small>
        <small>
          ${order ? stopButton(order, at) : `${role} · ${card.per_phase}″ · guns ${gun_range}″`}
        </small>
        ${over && html`<strong class="stamp">${status}</strong>`}
      </article>`;
    })}
  </section>`;
}
