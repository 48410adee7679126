// The aircraft's sheet: the cutaway, how she handles now, her crew, and the rolls behind the latest damage.
import { Boxes } from "wingroot/widgets/boxes.js";
import { Throws } from "wingroot/widgets/dice.js";
import { stillMotion } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Cutaway } from "./cutaway.js";

/**
 * @import { Moment } from "wingroot/table/game-module.js"
 * @import { Captions, Condition, Crewman, Figure, GameTypes } from "./server.js"
 */

/** @typedef {ReturnType<typeof latestDamage>} Damage */

/** All that was rolled since the last move began. @param {Moment<GameTypes>[]} story */
export function latestDamage(story) {
  const since = story.slice(
    Math.max(
      1,
      story.findLastIndex((moment) => moment.events.some((event) => event.is === "Flew")),
    ),
  );
  const happened = since.flatMap((moment) => moment.events);
  const hits = happened.filter((event) => event.is === "Hit");
  const drivenOff = happened.some((event) => event.is === "Defended" && event.driven_off);
  const { harmless } = story[story.length - 1].captions;
  const harmful = hits.filter(({ chain }) => chain.some(({ came }) => !harmless.includes(came)));
  // Each event has one line. Once there are hits to tell, the fighter's approach is left to the log.
  const lines = since.flatMap(({ lines, events }) =>
    lines.filter((line, at) => {
      const kind = events.at(at - lines.length)?.is;
      if (kind === "Sighted") return !hits.length;
      return line.dice || line.tone === "grave" || kind === "Corkscrewed";
    }),
  );
  return { hits, harmful, drivenOff, lines };
}

/** @param {string} text */
const cause = (text) => html`<small><${Ruled} text=${text} bare /></small>`;

/** @param {{figures: Figure[]}} props */
export const Handling = ({ figures }) =>
  html`<dl class="handling" aria-label="Handling">
    ${figures.map(
      ({ name, value, sound, causes }) =>
        html`<div class=${value === sound ? "" : "worse"}>
          <dt>${name}</dt>
          <dd><b>${value}</b>${value !== sound && html`<s>${sound}</s>`}${causes.map(cause)}</dd>
        </div>`,
    )}
  </dl>`;

/** @param {{crew: Crewman[]}} props */
export const Crew = ({ crew }) =>
  html`<ul class="crew" aria-label="Crew">
    ${crew.map(
      ({ name, post, hits, boxes, state, job }) =>
        html`<li>
          <p><b>${name}</b> <small>${post}</small></p>
          <${Boxes} label="Hits left" left=${Math.max(0, boxes - hits)} of=${boxes} />
          <small class=${["fit", "safe"].includes(state) ? "" : "hurt"}
            >${[...new Set([state, job])].filter(Boolean).join(", ")}</small
          >
        </li>`,
    )}
  </ul>`;

/**
 * `note` stands in until dice are rolled.
 * @param {{condition: Condition, captions: Captions, damage: Damage, note: string}} props
 */
export function DamageSheet({ condition, captions, damage, note }) {
  const { parts, smoke, crew, figures, fuel, full_fuel, fuel_words } = captions;
  const lasting = smoke.map(({ text }) => html`<b><${Ruled} text=${text} /></b>`);
  return html`<section class="sheets paper" aria-label="The aircraft">
    <${Handling} figures=${figures} />
    <div class="drawing"><${Cutaway} ...${{ condition, parts, smoke, crew }} struck=${damage.harmful} /></div>
    <${Crew} crew=${crew} />
    <div class="fuel">
      <${Boxes} label="Fuel" left=${Math.max(0, fuel)} of=${full_fuel} /><small
        ><${Ruled} text=${fuel_words}
      /></small>
    </div>
    <ol class="chains" aria-label="This turn's rolls" tabindex="0">
      ${smoke.length > 0 && html`<li class="lasting">${lasting}</li>`}
      ${damage.lines.map(
        ({ text, dice, tone }) =>
          html`<li class=${tone}>
            <span><${Ruled} text=${text} /></span>${dice && html`<${Throws} throws=${dice} />`}
          </li>`,
      )}
      ${
        !damage.lines.length &&
        html`<li class="faint">
          <span><${Ruled} text=${note} /></span>
        </li>`
      }
    </ol>
  </section>`;
}

/** @param {Damage} damage */
function hitWords({ hits, harmful }) {
  if (!hits.length) return "Aircraft";
  const taken = `${hits.length} hit${hits.length > 1 ? "s" : ""}`;
  if (!harmful.length) return `${taken}, no harm`;
  return harmful.length < hits.length ? `${taken}, ${harmful.length} harmful` : `${taken}, harm done`;
}

/**
 * For a phone, where the sheet is out of sight: what is wrong, and a way to it.
 * @param {{captions: Captions, damage: Damage}} props
 */
export function Strip({ captions: { parts, smoke, crew, fuel }, damage }) {
  const wrong = [
    ...smoke.map((each) => each.text),
    ...crew
      .filter((each) => !["fit", "safe"].includes(each.state))
      .map((each) => `${each.name} ${each.state}`),
    ...parts.filter((each) => each.out).map((each) => `${each.name} out`),
    ...parts
      .filter((each) => each.hits && !each.out)
      .sort((one, other) => one.most - one.hits - (other.most - other.hits))
      .map((each) => `${each.name} ${each.hits} of ${each.most}`),
  ];
  const show = () =>
    document
      .querySelector(".bomber .sheets")
      ?.scrollIntoView({ behavior: stillMotion() ? "auto" : "smooth" });
  const harm = damage.harmful.length;
  return html`<button class="strip ${harm ? "hit" : ""}" key=${harm} onClick=${show}>
    <span>Fuel ${fuel} · ${wrong.join(" · ") || "Nothing burning or out"}</span>
    <b>${damage.drivenOff && html`Fighter driven off<br />`}${hitWords(damage)} ↓</b>
  </button>`;
}
