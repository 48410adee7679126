// A squadron's photographs, each with its pilot's state today.
import { flownBy, playedByLink } from "wingroot/table/players.js";
import { html } from "wingroot/widgets/html.js";
import { Medals, Portrait } from "./portraits.js";

/**
 * @import { PilotCard } from "./server.js"
 * @import { Scene } from "./types.js"
 * @typedef {object} Picking
 * @property {number[]} open The lines that may be picked.
 * @property {number[]} picked
 * @property {number[]} suggested
 */

/** @param {number} kills */
export const killsText = (kills) => `${kills || "No"} ${kills === 1 ? "kill" : "kills"}`;

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** The member who holds a line, if it is not the commander's. @param {Scene["game"]} game @param {number} line */
export function memberOf(game, line) {
  const member = game.seats.slice(game.sides.length).some(({ pilots }) => pilots.includes(line));
  return member && playedByLink(game) ? flownBy(game, line) : "";
}

/** @param {{pilot: PilotCard, member: string, tag: string}} props */
function Frame({ pilot, member, tag }) {
  return html`<span class="photo">
      <${Portrait} pilot=${pilot} />
      <span class="ribbons"><${Medals} pilot=${pilot} /></span>
      ${pilot.fit && html`<span class="skill" title=${pilot.skill_why}>skill <b>${pilot.skill}</b></span>`}
      ${tag && html`<span class="tag">${tag}</span>`}
    </span>
    <b class="name">${pilot.name}</b>
    <small>${pilot.aircraft} · ${killsText(pilot.kills).toLowerCase()}</small>
    <small class="state">${pilot.status}</small>
    ${member && html`<small class="member">${member}</small>`}`;
}

/**
 * @param {object} props
 * @param {Scene} props.scene
 * @param {number} props.side
 * @param {Picking} [props.picking]
 * @param {(line: number) => void} props.onTap
 */
export function Roster({ scene: { game, mess }, side, picking, onTap }) {
  /** @param {PilotCard} pilot */
  function photograph(pilot) {
    const { line } = pilot;
    const picked = picking?.picked.includes(line);
    const flying = mess.teams[side].includes(line);
    const tag = picked ? "Picked" : flying ? "Flying" : picking?.suggested.includes(line) ? "Suggested" : "";
    return html`<li key=${line}>
      <button
        class="frame is-${pilot.condition} ${pilot.fit ? "" : "away"} ${tag.toLowerCase()}"
        aria-pressed=${picked}
        disabled=${picking && !picking.open.includes(line)}
        data-once
        onClick=${() => onTap(line)}
      >
        <${Frame} pilot=${pilot} member=${memberOf(game, line)} tag=${tag} />
      </button>
    </li>`;
  }
  return html`<ul class="photographs" aria-label=${mess.squadrons[side].name}>
    ${mess.squadrons[side].roster.map(photograph)}
  </ul>`;
}
