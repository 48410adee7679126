// Picking pilots from the wall: a team for the mission, or a line for a new aircraft.
import { html } from "wingroot/widgets/html.js";
import { useDraft } from "wingroot/widgets/use-draft.js";
import { listed, Roster } from "./roster.js";

/** @import { Scene } from "./types.js" */

/**
 * Until a pilot is tapped, the red button offers the suggestion.
 * @param {object} props
 * @param {Scene} props.scene
 * @param {number[]} props.open
 * @param {number} props.least
 * @param {number} props.most
 * @param {number[] | undefined} props.suggested
 * @param {(names: string) => string} props.words For the button that confirms these names.
 * @param {(lines: number[]) => object} props.action
 */
function Picker({ scene, open, least, most, suggested, words, action }) {
  const { game, mess, side, orders } = scene;
  const [draft, keep] = useDraft(`tour/${game.id}/picked`, { asked: 0, lines: /** @type {number[]} */ ([]) });
  const picked = draft.asked === game.asked ? draft.lines.filter((line) => open.includes(line)) : [];
  const lines = picked.length ? picked : suggested;
  /** One too many takes the place of the earliest. @param {number} line */
  function toggle(line) {
    const now = picked.includes(line) ? picked.filter((each) => each !== line) : [...picked, line];
    keep({ asked: game.asked, lines: now.slice(-most) });
  }
  /** @param {number[]} some */
  const label = (some) =>
    words(
      listed(some.map((line) => mess.squadrons[side].roster.find((each) => each.line === line)?.name ?? "")),
    );
  const short = lines ? least - lines.length : Math.max(least, 1);
  const picking = { open, picked, suggested: picked.length ? [] : (suggested ?? []) };
  return html`<${Roster} scene=${scene} side=${side} picking=${picking} onTap=${toggle} />
    <p class="advice">${orders.advice && `Suggested: ${orders.advice}`}</p>
    <div class="order-bar">
      ${picked.length > 0 && html`<button onClick=${() => keep(undefined)}>Start again</button>`}
      ${
        least === 0 &&
        lines?.length !== 0 &&
        html`<button disabled=${!orders.ready} onClick=${() => orders.act(action([]))}>${label([])}</button>`
      }
      <button
        class="primary"
        disabled=${!orders.ready || short > 0}
        onClick=${() => orders.act(action(lines ?? []))}
      >
        ${lines && short <= 0 ? label(lines) : `Pick ${short}${picked.length ? " more" : ""}`}
      </button>
    </div>`;
}

/** @param {{scene: Scene, needed: import("./server.js").TeamNeeded}} props */
export function TeamPicker({ scene, needed: { least, most } }) {
  const fit = scene.mess.squadrons[scene.side].roster.filter((pilot) => pilot.fit);
  return html`<${Picker}
    scene=${scene}
    open=${fit.map((pilot) => pilot.line)}
    least=${least}
    most=${most}
    suggested=${scene.orders.suggestion?.lines}
    words=${(/** @type {string} */ names) => `Send ${names || "nobody"}`}
    action=${(/** @type {number[]} */ lines) => ({ is: "NameTeam", lines })}
  />`;
}

/** @param {{scene: Scene, refit: import("./server.js").RefitNeeded}} props */
export function RefitPicker({ scene, refit }) {
  const { orders } = scene;
  return html`<${Picker}
    scene=${scene}
    open=${refit.lines}
    least=${1}
    most=${1}
    suggested=${orders.suggestion ? [orders.suggestion.line] : undefined}
    words=${(/** @type {string} */ name) => `Give ${name} the ${refit.aircraft}`}
    action=${(/** @type {number[]} */ [line]) => ({ is: "Refit", line })}
  />`;
}
