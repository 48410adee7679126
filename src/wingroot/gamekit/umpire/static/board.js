// An umpire's sheet: a card for each aircraft, and a button for each thing that can happen.
import { useEffect, useState } from "preact/hooks";
import { loadGame } from "wingroot/api/transport.js";
import { Boxes } from "wingroot/widgets/boxes.js";
import { useLoaded } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Settings } from "./ruling.js";
import { useTypes } from "./use-types.js";

/** @typedef {import("./types.js").Panel} Panel @typedef {import("wingroot/table/game-module.js").BoardProps} BoardProps */

/** @param {{card: import("./types.js").Card, role?: string, picture: import("wingroot/api/types.js").Markup}} props */
function Sheet({ card: { name, facts, tracks, alarms, cotton, stamp }, role, picture }) {
  return html`<article class="record paper ${role ? "picked" : ""}" aria-label=${name}>
    <h3>${name}</h3>
    ${tracks.map((track) => html`<${Boxes} ...${track} />`)}
    ${facts.map((fact) => html`<small><${Ruled} text=${fact} /></small>`)}
    ${alarms.map((alarm) => html`<p class="alarm"><${Ruled} text=${alarm} /></p>`)}
    ${cotton.length > 0 && html`<p class="cotton">Cotton: ${cotton.join(", ")}</p>`} ${picture}
    ${stamp && html`<strong class="stamp">${stamp}</strong>`}
  </article>`;
}

/** @param {BoardProps & {panel: Panel, picked: number[], pick: (picked: number[]) => void}} props */
function Desk({ panel: { cards, buttons, chore, end }, picked, pick, story, question, box, act }) {
  const [wanted, want] = useState("");
  const [joining, setJoining] = useState(false);
  const types = useTypes(box);
  const open = buttons.filter((each) => each.roles.length && each.aircraft.includes(picked[0]));
  const offer = chore ?? (wanted ? open.find((each) => each.procedure === wanted) : open[0]);
  const who = chore ? chore.aircraft : picked.slice(0, offer?.roles.length);
  const last = story[story.length - 1].lines.filter((line) => line.tone !== "heading");

  /** @param {number} role @param {string} label */
  const chooser = (role, label) =>
    html`<div class="setting" role="group" aria-label=${label}>
      <small>${label}</small>
      <div class="words">
        ${cards.map((card, at) => !picked.slice(0, role).includes(at) && html`<button class=${card.stamp ? "out" : ""} aria-pressed=${picked[role] === at} onClick=${() => (pick([...picked.slice(0, role), at]), role || want(""))}>${card.name}</button>`)}
      </div>
    </div>`;
  /** @param {string} procedure @param {number[]} picked @param {object} [params] */
  const run = (procedure, picked, params = {}) => act({ is: "Run", procedure, picked, params });
  // After a shot, "Stalls" must not slide under the umpire's thumb as the red button.
  useEffect(() => void (offer && !chore && want(offer.procedure)), [offer?.procedure, picked[0], wanted]);

  return html`<section class="orders paper" aria-label="Rulings">
    <div class="latest" role="status">
      ${last.map((line) => html`<p class=${line.tone}><${Ruled} text=${line.text} /></p>`)}
    </div>
    ${
      chore
        ? html`<h3>${cards[who[0]].name}: ${chore.label}</h3>`
        : html`${chooser(0, offer?.roles[0] ?? "Aircraft")}
          ${
            open.length > (offer ? 1 : 0) &&
            html`<div class="setting" role="group" aria-label="What happens">
              <small>What happens</small>
              <div class="words">
                ${open.map((each) => html`<button aria-pressed=${each === offer} onClick=${() => want(each.procedure)}>${each.label}</button>`)}
              </div>
            </div>`
          }
          ${picked.length > 0 && !open.length && html`<small>${cards[picked[0]].name} can do nothing just now. Override its sheet if you rule otherwise.</small>`}
          ${offer?.roles.slice(1).map((role, at) => chooser(at + 1, role))}`
    }
    ${offer && who.length === offer.roles.length && html`<${Settings} key="${offer.procedure} ${who} ${story.length}" offer=${offer} run=${(/** @type {object} */ params) => run(offer.procedure, who, params)} />`}
    <div class="row general">
      ${!chore && buttons.map((each) => !each.roles.length && html`<button onClick=${() => run(each.procedure, [])}>${each.label}</button>`)}
      <button onClick=${() => act(question?.choices[0].action)}>${chore ? "Pass over it" : end}</button>
      ${!chore && html`<button aria-pressed=${joining} onClick=${() => setJoining(!joining)}>Add aircraft</button>`}
    </div>
    ${joining && html`<div class="setting"><div class="words">${Object.entries(types).map(([name, type]) => html`<button onClick=${() => (setJoining(false), act({ is: "Join", entry: { name, type } }))}>${name}</button>`)}</div></div>`}
  </section>`;
}

/** @param {BoardProps} props */
export function Board(props) {
  const { story, rules, question, gameName, umpiring } = props;
  /** @type {Panel} */
  const panel = story[story.length - 1].captions;
  const [picked, pick] = useState(panel.cards.length === 1 ? [0] : []);
  const drawn = panel.cards.some((card) => card.picture);
  const [art] = useLoaded(async () => drawn && loadGame(gameName, "umpire.js", "umpire.css"), [drawn]);
  const chosen = panel.chore?.aircraft ?? picked;
  return html`${umpiring && html`<${Desk} ...${props} question=${question} panel=${panel} picked=${picked} pick=${pick} />`}
    <section class="records" aria-label="Aircraft" tabindex="0">
      ${panel.cards.map((card, at) => html`<${Sheet} card=${card} role=${chosen.includes(at) ? "picked" : ""} picture=${art && card.picture && html`<${art.Picture} picture=${card.picture} rules=${rules} />`} />`)}
    </section>`;
}
