// Named house rules: saving the form's changes, and what can be done with a saved set.
import { useEffect, useRef, useState } from "preact/hooks";
import { startGame } from "../../api/games.js";
import { call, download } from "../../api/transport.js";
import { DownloadLink } from "../../widgets/download-link.js";
import { askFirst } from "../../widgets/ask-first.js";
import { TextField } from "../../widgets/fields.js";
import { useAttempt } from "../../widgets/hooks.js";
import { html } from "../../widgets/html.js";
import { sameChanges } from "./changes.js";
import { describeChanges } from "./form.js";
import { PrintKit } from "../print-kit.js";
import { asRefusal, blames, Refusals } from "../../widgets/refusals.js";
import { useDraft } from "../../widgets/use-draft.js";

/**
 * @typedef {import("./changes.js").Changes} Changes
 * @import { Named } from "../../api/server.js"
 */

/**
 * @param {object} props
 * @param {string} props.game
 * @param {string} props.scenario
 * @param {Named} props.named
 * @param {string[]} props.lines
 * @param {boolean} props.loaded
 * @param {() => void} props.onLoad
 * @param {() => void} props.onGone
 */
function SavedSet({ game, scenario, named, lines, loaded, onLoad, onGone }) {
  const [attempt, trouble] = useAttempt();
  const params = { game, number: named.id };
  // A damaged set can only be deleted.
  const empty = sameChanges(named.changes, {});
  const remove = async () => {
    const detail = "Games that were begun with them keep their own copy.";
    if (
      await askFirst({ question: `Delete ${named.name}?`, detail, yes: "Delete for good", no: "Keep them" })
    )
      attempt(() => call("delete_house_rules", params).then(onGone));
  };
  return html`<li aria-label=${named.name}>
    <div class="row">
      <b>${named.name}</b>
      ${
        !empty &&
        html`<button disabled=${loaded} onClick=${onLoad}>${loaded ? "Loaded" : "Load"}</button>
          <button onClick=${() => attempt(() => startGame({ game, scenario, house_rules: named.id }))}>
            Play
          </button>`
      }
    </div>
    <small>${lines.slice(0, 3).join("; ")}${lines.length > 3 && `; and ${lines.length - 3} more`}</small>
    ${named.notices.map((notice) => html`<p role="note"><i>${notice}</i></p>`)}
    <div class="row links">
      ${
        !empty &&
        html`<a href="#/setup/${game}/${named.id}">Set up</a>
          <${PrintKit} game=${game} rules=${named.changes} />
          <${DownloadLink} save=${() => download("download_house_rules", params)}>Download<//>`
      }
      <button onClick=${remove}>Delete</button>
    </div>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
  </li>`;
}

/**
 * @param {object} props
 * @param {string} props.game
 * @param {string} props.scenario
 * @param {import("./form.js").Section[]} props.sections
 * @param {Named[]} props.kept
 * @param {Changes} props.changes
 * @param {(changes: Changes) => void} props.onLoad
 */
export function SavedRules({ game, scenario, sections, kept, changes, onLoad }) {
  const [sets, setSets] = useState(kept);
  const [name, setName] = useDraft(`lab/${game}/name`, "");
  const [attempt] = useAttempt();
  const [refusal, setRefusal] = useState(
    /** @type {import("../../api/transport.js").Refusal | null} */ (null),
  );
  useEffect(() => setRefusal(null), [name, changes]);
  // What came of Save may be below the edge of its column.
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (refusal || sets !== kept)
      panel.current?.querySelector(".trouble, .refused, li")?.scrollIntoView({ block: "nearest" });
  }, [refusal, sets]);
  /** @param {Event} event */
  const save = (event) => {
    event.preventDefault();
    attempt(() =>
      call("save_house_rules", { game }, { name, rules: changes }).then(
        (named) => {
          setSets((old) => [named, ...old]);
          setName(undefined);
        },
        (error) => setRefusal(asRefusal(error)),
      ),
    );
  };
  const trouble =
    refusal &&
    !blames(refusal, ["name"]) &&
    (blames(refusal, ["rules"]) ? "One of your changes must be mended first." : refusal.advice);
  return html`<section ref=${panel} class="house-rules paper" aria-label="House rules">
    <h2>House rules</h2>
    <form class="fields" onSubmit=${save}>
      <${Refusals.Provider} value=${refusal}
        ><${TextField}
          label="Name your changes to play with them"
          path=${["name"]}
          value=${name}
          onChange=${setName}
      /><//>
      <button>Save</button>
    </form>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <ul>
      ${sets.map(
        (named) =>
          html`<${SavedSet}
            key=${named.id}
            ...${{ game, scenario, named }}
            lines=${describeChanges(sections, named.changes)}
            loaded=${sameChanges(named.changes, changes)}
            onLoad=${() => onLoad(named.changes)}
            onGone=${() => setSets((old) => old.filter((each) => each !== named))}
          />`,
      )}
    </ul>
  </section>`;
}
