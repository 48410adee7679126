// The choice of attack or shot: a column of odds for each number of guns or bombs, and the button that commits to one.
import { useState } from "preact/hooks";
import { sameAction } from "wingroot/table/choices.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";

/** @import { Choice } from "wingroot/api/types.js" */
/** @import { BoardProps } from "wingroot/table/game-module.js" */
/** @import { Captions, GameTypes, Hex } from "./server.js" */

/** Forward guns come first, then those with the observer's, then bombs. @param {any} order */
const rank = ({ weapon, rear = 0, count }) => (weapon === "bombs" ? 1000 : rear * 100) + count;

/** @param {any} order */
function arms({ weapon = "guns", rear = 0, count }) {
  if (rear) return count > rear ? `with ${rear} rear` : "rear";
  return count > 1 ? weapon : weapon.slice(0, -1);
}

/** @typedef {{target?: number, name: string, note: string, hex: Hex}} Aim With no `target`, it is the scout. */

/**
 * The selected order: the player's own pick, or else the hint, or else the question's first choice.
 * @param {BoardProps<GameTypes>} props
 * @param {Captions} captions
 */
export function useAttack({ view, question, hint }, captions) {
  const [own, setOwn] = useState(/** @type {{view: unknown, hint: unknown, action: object} | null} */ (null));
  const choices = question?.choices ?? [];
  const wanted = own && own.view === view && own.hint === hint ? own.action : hint?.action;
  const chosen = choices.find((choice) => sameAction(choice.action, wanted)) ?? choices[0];
  const attacks = choices.filter((choice) => ["Attack", "Shoot"].includes(choice.action?.is));
  /** @type {Aim[]} */
  const aims = view.crossed.map((target) => {
    const [{ name, points }, { hex }] = [captions.targets[target], view.targets[target]];
    return { target, name, note: `column ${hex[0]}, ${points} pt`, hex };
  });
  if (view.sighted && view.scout) aims.push({ name: "scout", note: "dead ahead", hex: view.scout });
  /** @param {Aim | undefined} aim */
  const ordersAt = (aim) => attacks.filter(({ action }) => action.target === aim?.target);
  const aimed = attacks.includes(chosen) ? chosen : attacks[0];
  const aim = aims.find(({ target }) => target === aimed?.action.target) ?? aims[0];
  /** @param {object} action */
  const pick = (action) => setOwn({ view, hint, action });
  return {
    chosen,
    aims,
    aim,
    columns: ordersAt(aim).toSorted((one, other) => rank(one.action) - rank(other.action)),
    hold: choices.find((choice) => choice.action?.is === "HoldFire"),
    pick,
    /** Changes the target, and keeps the weapon if it can. @param {Aim} other */
    aimAt: (other) => {
      const orders = ordersAt(other);
      pick((orders.find(({ action }) => rank(action) === rank(aimed.action)) ?? orders[0]).action);
    },
  };
}

/**
 * @param {object} props
 * @param {ReturnType<typeof useAttack>} props.attack
 * @param {BoardProps<GameTypes>["act"]} props.act
 */
export function AttackOrders({ attack: { chosen, aims, aim, columns, hold, pick, aimAt }, act }) {
  const labels = [...new Set(columns.flatMap(({ odds = [] }) => odds.map((each) => each.label)))];

  /** @param {Aim} each */
  const targetButton = (each) =>
    html`<button aria-pressed=${each === aim} onClick=${() => aimAt(each)}>
      ${each.name}<small>${each.note}</small>
    </button>`;

  /** @param {Choice} choice @param {string} label */
  function cell(choice, label) {
    const chance = choice.odds?.find((each) => each.label === label);
    return html`<td
      class=${choice === chosen ? "chosen" : ""}
      title=${chance && `Exactly ${chance.exact}`}
      onClick=${() => pick(choice.action)}
    >
      ${chance?.text.replace("under ", "<").replace("over ", ">") ?? "–"}<span class="meter"
        ><i style=${{ width: `${(chance?.share ?? 0) * 100}%` }}
      /></span>
    </td>`;
  }

  const holdButton =
    hold && html`<button title=${hold.detail} onClick=${() => act(hold.action)}>${hold.label}</button>`;
  const targetPicker = html`<div class="row targets" role="group" aria-label="Target">
    ${aims.map(targetButton)}
  </div>`;

  return html`<section class="orders attack-orders paper" aria-label="Orders">
    <h2>${aim.target === undefined ? "The scout in your sights" : `Over the ${aim.name}`}</h2>
    <div class="row go">
      <button class="primary" onClick=${() => act(chosen.action)}>${chosen.label}</button>
      ${hold !== chosen && holdButton}
    </div>
    ${aims.length > 1 && targetPicker}
    <table aria-label="The odds of each attack">
      <tr>
        <td />
        ${columns.map(
          ({ action }) =>
            html`<th scope="col">
              <button aria-pressed=${action === chosen.action} onClick=${() => pick(action)}>
                <b>${action.count}</b>
                <span>${arms(action)}</span>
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
    ${!!hold?.odds?.length && html`<small>If you hold fire: ${hold.odds.map(({ label, text }) => `${label.toLowerCase()} ${text}`).join("; ")}.</small>`}
  </section>`;
}
