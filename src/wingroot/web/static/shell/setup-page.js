// Setting a game up: a scenario to start from, the game's own form, who plays, and the switches.
import { useState } from "preact/hooks";
import { call, loadGame, startGame } from "./api.js";
import { SeatField, SelectField } from "./fields.js";
import { Bar, Dead } from "./frame.js";
import { useAttempt, useLoaded } from "./hooks.js";
import { html } from "./html.js";
import { PrintKit } from "./print-kit.js";
import { Rulebook, RulesButton, Ruled } from "./rulebook.js";

/** @typedef {import("./types.js").GameModule} GameModule */

/** @param {{game: string, houseRules: number}} props `houseRules` is the id of a saved set, or 0. */
export function SetupPage({ game, houseRules }) {
  const [wanted, setWanted] = useState(houseRules);
  const [loaded, fault] = useLoaded(async () => {
    const box = await call(`boxes/${game}?house_rules=${wanted}`);
    return [box, await loadGame(box.board), wanted];
  }, [game, wanted]);
  if (!loaded || fault) return fault && html`<${Dead} why=${fault} />`;
  return html`<${Rulebook} box=${loaded[0]}>
    <${Bar} title="Set up"><${RulesButton} /><//>
    <${Setup}
      game=${game}
      box=${loaded[0]}
      module=${loaded[1]}
      house_rules=${loaded[2]}
      onHouseRules=${setWanted}
    />
  <//>`;
}

/** @param {{game: string, box: import("./lab-page.js").Box, module: GameModule, house_rules: number, onHouseRules: (id: number) => void}} props */
function Setup({ game, box, module, house_rules, onHouseRules }) {
  const named = box.house_rules.find((each) => each.id === house_rules);
  /** @type {{name: string, line?: string}[]} */
  const scenarios = box.setups;
  // A scenario is held by its place until it is edited, so that it follows a change of house rules.
  const [picked, setSetup] = useState(/** @type {number | (typeof scenarios)[0]} */ (0));
  const setup = typeof picked === "number" ? (scenarios[picked] ?? scenarios[0]) : picked;
  const [chosen, setChosen] = useState(/** @type {Record<number, string>} */ ({}));
  const [preset, setPreset] = useState("");
  const [flipped, setFlipped] = useState(/** @type {Record<string, unknown>} */ ({}));
  const rules = { ...box.presets[preset]?.changes, ...flipped };
  const seats = Array.from(
    { length: module.sideCount(setup) },
    (_, side) =>
      chosen[side] ?? (side ? box.bots[box.bots.length - 1] : box.bots.length ? "human" : "umpire"),
  );
  const [view, refusal] = useLoaded(
    () => call("trial", { game, setup, rules, house_rules }),
    [setup, preset, flipped, house_rules],
  );
  const [attempt, trouble] = useAttempt();

  /** @param {number} side */
  const seatPicker = (side) =>
    html`<${SeatField}
      seat=${seats[side]}
      bots=${box.bots}
      linked=${seats.length > 1}
      onChange=${(/** @type {string} */ seat) => setChosen({ ...chosen, [side]: seat })}
    />`;

  return html`<main class="setup">
    <div class="scenarios" hidden=${scenarios.length < 2} role="group" aria-label="Scenario">
      ${scenarios.map(
        (each, at) =>
          html`<button aria-pressed=${each.name === setup.name} onClick=${() => setSetup(at)}>
            <b>${each.name}</b><small>${each.line}</small>
          </button>`,
      )}
    </div>
    ${
      box.house_rules.length > 0 &&
      html`<div class="house-choice row paper">
        <${SelectField}
          label="House rules"
          value=${String(house_rules)}
          options=${[["0", "None"], ...box.house_rules.map(({ id, name }) => [String(id), name])]}
          onChange=${(/** @type {string} */ id) => onHouseRules(Number(id))}
        />
        ${named && box.bots.length > 0 && html`<${PrintKit} game=${game} rules=${named.changes} />`}
      </div>`
    }
    <${module.SetupForm}
      setup=${setup}
      rules=${box.rules}
      box=${box}
      view=${view}
      onChange=${setSetup}
      seatPicker=${seatPicker}
    />
    ${Object.entries(box.presets).map(
      ([name, { line }]) =>
        html`<label class="tick paper"
          ><input
            type="checkbox"
            checked=${preset === name}
            onChange=${() => setPreset(preset === name ? "" : name)}
          /><span><b>The ${name} preset.</b> ${line}</span></label
        >`,
    )}
    ${
      box.switches.length > 0 &&
      html`<details class="paper switches">
        <summary>Other ways to read the sheet</summary>
        ${box.switches.map(({ key, id, usual, other }) => {
          const now = flipped[key] ?? box.rules[key];
          return html`<label class="tick">
            <input
              type="checkbox"
              checked=${now !== usual}
              onChange=${() => setFlipped({ ...flipped, [key]: !now })}
            />
            <span><${Ruled} text="${other} (${id})" /></span>
          </label>`;
        })}
      </details>`
    }
    <footer>
      ${(refusal || trouble) && html`<p class="trouble" role="alert">${refusal || trouble}</p>`}
      <button
        class="primary"
        disabled=${!!refusal}
        onClick=${() => attempt(() => startGame({ game, setup, seats, rules, house_rules }))}
      >
        Start the game
      </button>
    </footer>
  </main>`;
}
