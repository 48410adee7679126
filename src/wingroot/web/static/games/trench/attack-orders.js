// The choice of attack: a column of odds for each number of guns or bombs, and the button that commits to one.
import { useEffect, useState } from "preact/hooks";
import { Choices, sameAction } from "../../shell/choices.js";
import { html } from "../../shell/html.js";
import { Ruled } from "../../shell/rulebook.js";

/** @typedef {import("../../shell/types.js").Choice} Choice */

/**
 * @param {object} props
 * @param {Choice[]} props.choices
 * @param {import("./types.js").Captions} props.captions
 * @param {import("./types.js").View} props.view
 * @param {import("../../shell/types.js").Hint | null} props.hint
 * @param {(action: object) => void} props.act
 */
export function AttackOrders({ choices, captions, view, hint, act }) {
  const attacks = choices.filter((choice) => choice.action?.is === "Attack");
  const others = choices.filter((choice) => !attacks.includes(choice));
  const [picked, pick] = useState(null);
  useEffect(() => void (hint && pick(hint.action)), [hint]);
  const chosen =
    attacks.find((choice) => sameAction(choice.action, picked)) ??
    attacks.toSorted(
      (one, other) =>
        captions.targets[other.action.target].points - captions.targets[one.action.target].points,
    )[0];
  const { target } = chosen.action;
  const columns = attacks.filter((choice) => choice.action.target === target);
  const labels = [...new Set(columns.flatMap(({ odds = [] }) => odds.map((each) => each.label)))];

  /** @param {number} at */
  const targetButton = (at) =>
    html`<button
      aria-pressed=${at === target}
      onClick=${() => pick(attacks.find((choice) => choice.action.target === at)?.action)}
    >
      ${captions.targets[at].name}, ${captions.targets[at].points} pt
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

  return html`<section class="orders attack-orders paper" aria-label="Orders">
    <h2>Over the ${captions.targets[target].name}</h2>
    <button class="primary" onClick=${() => act(chosen.action)}>${chosen.label}</button>
    ${view.crossed.length > 1 && html`<div class="row targets" role="group" aria-label="Target">${view.crossed.map(targetButton)}</div>`}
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
    <${Choices} choices=${others} hint=${hint} act=${act} lesser />
  </section>`;
}
