// Setting a game up: a scenario to start from, the game's own form, who plays, and the switches.
import { useState } from "preact/hooks";
import { call, loadGame, startGame } from "./api.js";
import { SeatField } from "./fields.js";
import { Bar, Dead } from "./frame.js";
import { useAttempt, useLoaded } from "./hooks.js";
import { html } from "./html.js";
import { Rulebook, RulesButton, Ruled } from "./rulebook.js";

/** @typedef {import("./types.js").Box} Box @typedef {import("./types.js").GameModule} GameModule */

/** @param {{game: string}} props */
export function SetupPage({ game }) {
  const [loaded, fault] = useLoaded(async () => {
    const box = await call(`boxes/${game}`);
    return [box, await loadGame(box.board)];
  }, [game]);
  if (!loaded) return fault && html`<${Dead} why=${fault} />`;
  return html`<${Rulebook} box=${loaded[0]}>
    <${Bar} title="Set up"><${RulesButton} /><//>
    <${Setup} game=${game} box=${loaded[0]} module=${loaded[1]} />
  <//>`;
}

/** @param {{game: string, box: Box, module: GameModule}} props */
function Setup({ game, box, module }) {
  /** @type {{name: string, line?: string}[]} */
  const scenarios = box.setups;
  const [setup, setSetup] = useState(scenarios[0]);
  const [chosen, setChosen] = useState(/** @type {Record<number, string>} */ ({}));
  const [preset, setPreset] = useState("");
  const [flipped, setFlipped] = useState(/** @type {Record<string, unknown>} */ ({}));
  const rules = { ...box.presets[preset]?.changes, ...flipped };
  const seats = Array.from(
    { length: module.sideCount(setup) },
    (_, side) =>
      chosen[side] ?? (side ? box.bots[box.bots.length - 1] : box.bots.length ? "human" : "umpire"),
  );
  const [view, refusal] = useLoaded(() => call("trial", { game, setup, rules }), [setup, preset, flipped]);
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
        (each) =>
          html`<button aria-pressed=${each.name === setup.name} onClick=${() => setSetup(each)}>
            <b>${each.name}</b><small>${each.line}</small>
          </button>`,
      )}
    </div>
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
        onClick=${() => attempt(() => startGame({ game, setup, seats, rules }))}
      >
        Start the game
      </button>
    </footer>
  </main>`;
}
