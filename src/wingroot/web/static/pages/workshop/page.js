// The workshop: the scenarios and types of aircraft that the club has made for one game.
import { useState } from "preact/hooks";
import { startGame } from "../../api/games.js";
import { call, download } from "../../api/transport.js";
import { askFirst } from "../../widgets/ask-first.js";
import { DownloadLink } from "../../widgets/download-link.js";
import { SelectField } from "../../widgets/fields.js";
import { Bar, Dead } from "../../widgets/frame.js";
import { useAttempt, useLoaded } from "../../widgets/hooks.js";
import { html } from "../../widgets/html.js";
import { useDraft } from "../../widgets/use-draft.js";
import { ImportFile } from "../import-file.js";
import { asTyped, TypeForm } from "./type-form.js";

/**
 * @import { Design, EntryForm, WorkshopView } from "../../api/server.js"
 * @typedef {{game: string, view: WorkshopView, reload: () => void}} Bench
 */

/** @param {{game: string}} props */
export function WorkshopPage({ game }) {
  const [changes, setChanges] = useState(0);
  const [view, fault] = useLoaded(() => call("get_workshop", { game }), [changes]);
  if (!view) return fault && html`<${Dead} why=${fault} />`;
  const bench = { game, view, reload: () => setChanges((count) => count + 1) };
  return html`<${Bar} title="${view.title}: the workshop" />
    <main class="workshop">
      ${fault && html`<p class="trouble" role="alert">${fault}</p>`}
      <${SavedScenarios} ...${bench} />
      ${view.type_form && html`<${Types} ...${bench} form=${view.type_form} />`}
      <footer class="row">
        <${ImportFile} onRules=${bench.reload} />
        ${view.cards && html`<a class="button" href="#/cards/${game}">Your own aircraft</a>`}
      </footer>
    </main>`;
}

/** @param {Bench & {design: Design, line: string, children?: import("../../api/types.js").Markup}} props */
function DesignRow({ game, view, reload, design, line, children }) {
  const [attempt, trouble] = useAttempt();
  const params = { game, number: design.id };
  // A refusal to delete may not hold once another design has come or gone.
  const [triedAmong, setTriedAmong] = useState(0);
  const readable = "name" in design.entry;
  const remove = async () => {
    const detail = "Games that were begun with it keep their own copy.";
    if (
      await askFirst({ question: `Delete ${design.name}?`, detail, yes: "Delete for good", no: "Keep it" })
    ) {
      setTriedAmong(view.designs.length);
      attempt(() => call("delete_design", params).finally(reload));
    }
  };
  return html`<li aria-label=${design.name}>
    <div>
      <b>${design.name}</b> <span class="label house">house</span>
      <small>${readable && line}</small>
      ${design.trouble && html`<p role="note"><i>Not in use. ${design.trouble}</i></p>`}
    </div>
    <div class="row">
      ${readable && children}
      ${readable && html`<${DownloadLink} class="button" save=${() => download("download_design", params)}>Download<//>`}
      <button onClick=${remove}>Delete</button>
    </div>
    ${trouble && triedAmong === view.designs.length && html`<p class="trouble" role="alert">${trouble}</p>`}
  </li>`;
}

/** @param {Bench} bench */
function SavedScenarios(bench) {
  const { game, view } = bench;
  const [attempt, trouble] = useAttempt();
  /** @param {string} key */
  const uses = (key) =>
    html`<button onClick=${() => attempt(() => startGame({ game, scenario: key }))}>Play</button>
      <a class="button" href="#/scenario/${game}/${key}">Edit</a>`;
  return html`<section class="paper" aria-label="Your scenarios">
    <h2>Your scenarios</h2>
    <p>
      Start from any set-up, change it, ask whether it is fair, and save it. A download is a rules file for a
      clubmate to import.
    </p>
    <ul>
      ${view.designs
        .filter((each) => each.section === "scenarios")
        .map(
          (design) =>
            html`<${DesignRow} key=${design.id} ...${bench} design=${design} line=${design.entry.line ?? ""}>
              ${!design.trouble && uses(design.key)}
            <//>`,
        )}
    </ul>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <div class="row"><a class="button" href="#/setup/${game}">Build a scenario</a></div>
  </section>`;
}

/** @param {EntryForm} form @param {Design} design */
const figuresOf = ({ fields }, { entry }) =>
  fields
    .filter((field) => field.kind !== "text" && String(entry[field.key]) !== field.default)
    .map(({ key, label }) => `${label}: ${entry[key]}`)
    .join(" · ");

/** @param {Bench & {form: EntryForm}} props */
function Types({ form, ...bench }) {
  const { game, view, reload } = bench;
  const [draft, keep] = useDraft(
    `workshop/${game}/type`,
    /** @type {import("./type-form.js").TypeDraft | null} */ (null),
  );
  /** @param {string} key */
  const copy = (key) => keep({ number: 0, typed: asTyped({ ...view.types[key], name: "", short: "" }) });
  const onSaved = () => {
    keep(undefined);
    reload();
  };
  const starters = html`<div class="fields">
    <button onClick=${() => keep({ number: 0, typed: {} })}>Add a type</button>
    <${SelectField}
      label="Or copy the figures of"
      value=""
      options=${[["", "choose a type"], ...Object.entries(view.types).map(([key, { name }]) => [key, name])]}
      onChange=${copy}
    />
  </div>`;
  return html`<section class="paper" aria-label="Your aircraft">
    <h2>Your aircraft</h2>
    <p>A type that you add can fly in any set-up of this game.</p>
    <ul>
      ${view.designs
        .filter((each) => each.section === "aircraft")
        .map(
          (design) =>
            html`<${DesignRow} key=${design.id} ...${bench} design=${design} line=${figuresOf(form, design)}>
              <button
                disabled=${!!draft}
                onClick=${() => keep({ number: design.id, typed: asTyped(design.entry) })}
              >
                Edit
              </button>
            <//>`,
        )}
    </ul>
    ${draft ? html`<${TypeForm} ...${{ game, form, draft, keep, onSaved }} />` : starters}
  </section>`;
}
