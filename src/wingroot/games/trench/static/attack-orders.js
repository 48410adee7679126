// The choice of attack: a column of odds for each number of guns or bombs, and the button that commits to one.
import { useState } from "preact/hooks";
import { sameAction } from "wingroot/table/choices.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";

/** @import { Choice } from "wingroot/api/types.js" */
/** @import { BoardProps } from "wingroot/table/game-module.js" */
/** @import { Captions, GameTypes, State } from "./server.js" */

/**
 * The selected order: the player's own pick, or else the hint, or else the question's first choice.
 * @param {BoardProps<GameTypes>} props
 */
export function useAttack({ view, question, hint }) {
  const [own, setOwn] = useState(/** @type {{view: unknown, hint: unknown, action: object} | null} */ (null));
  const choices = question?.choices ?? [];
  const wanted = own && own.view === view && own.hint === hint ? own.action : hint?.action;
  const chosen = choices.find((choice) => sameAction(choice.action, wanted)) ?? choices[0];
  const attacks = choices.filter((choice) => choice.action?.is === "Attack");
  /** @param {object} action */
  const pick = (action) => setOwn({ view, hint, action });
  return {
    chosen,
    attacks,
    hold: choices.find((choice) => choice.action?.is === "HoldFire"),
    /** @type {number} */
    target: chosen?.action.target ?? attacks[0]?.action.target,
    pick,
    /** Changes the target, and keeps the weapon. @param {number} target */
    aim: (target) => pick({ ...(attacks.includes(chosen) ? chosen : attacks[0]).action, target }),
  };
}

/**
 * @param {object} props
 * @param {ReturnType<typeof useAttack>} props.attack
 * @param {Captions} props.captions
 * @param {State} props.view
 * @param {BoardProps<GameTypes>["act"]} props.act
 */
export function AttackOrders({ attack: { chosen, attacks, hold, target, pick, aim }, captions, view, act }) {
  const columns = attacks.filter((choice) => choice.action.target === target);
  const labels = [...new Set(columns.flatMap(({ odds = [] }) => odds.map((each) => each.label)))];

  /** @param {number} at */
  const targetButton = (at) =>
    html`<button aria-pressed=${at === target} onClick=${() => aim(at)}>
      ${captions.targets[at].name}
      <small>column ${view.targets[at].hex[0]}, ${captions.targets[at].points} pt</small>
    </button>`;

  /** @param {Choice} choice @param {string} label */
  function cell(choice, label) {
    const chance = choice.odds?.find((each) => each.label === label);
    return html`<td
      class=${choice === chosen ? "chosen" : ""}
      title=${chance && `Exactly ${chance.exact}`}
      onClick=${() => pick(choice.action)}
    >
      ${chance?.text ?? "–"}<span class="meter"
        ><i style=${{ width: `${(chance?.share ?? 0) * 100}%` }}
      /></span>
    </td>`;
  }

  const holdButton =
    hold && html`<button title=${hold.detail} onClick=${() => act(hold.action)}>${hold.label}</button>`;
  const targetPicker = html`<div class="row targets" role="group" aria-label="Target">
    ${view.crossed.map(targetButton)}
  </div>`;

  return html`<section class="orders attack-orders paper" aria-label="Orders">
    <h2>Over the ${captions.targets[target].name}</h2>
    <div class="row go">
      <button class="primary" onClick=${() => act(chosen.action)}>${chosen.label}</button>
      ${hold !== chosen && holdButton}
    </div>
    ${view.crossed.length > 1 && targetPicker}
    <table aria-label="The odds of each attack">
      <tr>
        <td />
        ${columns.map(
          ({ action }) =>
            html`<th scope="col">
              <button aria-pressed=${action === chosen.action} onClick=${() => pick(action)}>
                <b>${action.count}</b>
                <span>${action.count > 1 ? action.weapon : action.weapon.slice(0, -1)}</span>
              </button>
            </th>`,
        )}
      </tr>
      ${labels.map(
        (label) =>
          html`<tr>
            <th scope="row">${label}</th>
            ${columns.map((choice) => cell(choice, label))}
          </tr>`,
      )}
    </table>
    ${chosen.detail && html`<small><${Ruled} text=${chosen.detail} /></small>`}
  </section>`;
}
