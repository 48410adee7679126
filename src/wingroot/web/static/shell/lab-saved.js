// Named house rules: saving the form's changes, and what can be done with a saved set.
import { useEffect, useRef, useState } from "preact/hooks";
import { call, startGame } from "./api.js";
import { TextField } from "./fields.js";
import { useAttempt } from "./hooks.js";
import { html } from "./html.js";
import { listChanges, sameChanges } from "./lab-changes.js";
import { PrintKit } from "./print-kit.js";

/**
 * @typedef {import("./lab-changes.js").Changes} Changes
 * @typedef {{id: number, name: string, changes: Changes}} Named
 */

/** @param {{game: string, scenario: string, named: Named, loaded: boolean, onLoad: () => void, onGone: () => void}} props */
function SavedSet({ game, scenario, named, loaded, onLoad, onGone }) {
  const [attempt, trouble] = useAttempt();
  const [doomed, setDoomed] = useState(false);
  const path = `labs/${game}/house-rules/${named.id}`;
  const lines = listChanges(named.changes);
  return html`<li aria-label=${named.name}>
    <div class="row">
      <b>${named.name}</b>
      <button disabled=${loaded} onClick=${onLoad}>${loaded ? "Loaded" : "Load"}</button>
      <button onClick=${() => attempt(() => startGame({ game, scenario, rules: named.changes }))}>
        Play
      </button>
    </div>
    <small>${lines.slice(0, 3).join("; ")}${lines.length > 3 && `; and ${lines.length - 3} more`}</small>
    <div class="row links">
      ${
        doomed
          ? html`<button key="keep" onClick=${() => setDoomed(false)}>Keep them</button>
              <button onClick=${() => attempt(() => call(`${path}/delete`, {}).then(onGone))}>
                Delete for good
              </button>`
          : html`<a href="#/setup/${game}/${named.id}">Set up</a>
              <${PrintKit} game=${game} rules=${named.changes} />
              <a href="/api/${path}" download>Download</a>
              <button onClick=${() => setDoomed(true)}>Delete</button>`
      }
    </div>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
  </li>`;
}

/** @param {{game: string, scenario: string, kept: Named[], changes: Changes, onLoad: (changes: Changes) => void}} props */
export function SavedRules({ game, scenario, kept, changes, onLoad }) {
  const [sets, setSets] = useState(kept);
  const [name, setName] = useState("");
  const [attempt, trouble] = useAttempt();
  // What came of Save may be below the edge of its column.
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (trouble || sets !== kept)
      panel.current?.querySelector(".trouble, li")?.scrollIntoView({ block: "nearest" });
  }, [trouble, sets]);
  /** @param {Event} event */
  const save = (event) => {
    event.preventDefault();
    attempt(async () => {
      const named = await call(`labs/${game}/house-rules`, { name, rules: changes });
      setSets((old) => [named, ...old]);
      setName("");
    });
  };
  return html`<section ref=${panel} class="house-rules paper" aria-label="House rules">
    <h2>House rules</h2>
    <form class="fields" onSubmit=${save}>
      <${TextField} label="Name your changes to play with them" value=${name} onChange=${setName} />
      <button>Save</button>
    </form>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <ul>
      ${sets.map(
        (named) =>
          html`<${SavedSet}
            key=${named.id}
            ...${{ game, scenario, named }}
            loaded=${sameChanges(named.changes, changes)}
            onLoad=${() => onLoad(named.changes)}
            onGone=${() => setSets((old) => old.filter((each) => each !== named))}
          />`,
      )}
    </ul>
  </section>`;
}
