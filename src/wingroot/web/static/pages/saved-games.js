// Lists of saved games and careers, each of which can be opened, named, exported, deleted or brought back.
import { useState } from "preact/hooks";
import { gameFile } from "../api/games.js";
import { call, download } from "../api/transport.js";
import { DownloadLink } from "../widgets/download-link.js";
import { Dialog } from "../widgets/dialog.js";
import { TextField } from "../widgets/fields.js";
import { useAttempt } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";

/**
 * @import { GameUpdate, Saved, SavedCareer, SavedTour } from "../api/server.js"
 * @typedef {object} Row
 * @property {"game" | "career" | "tour"} kind
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {string} players
 * @property {string} line
 * @property {boolean} damaged
 * @property {boolean} [yourMove]
 */

/** @param {string[]} seats */
function players(seats) {
  if (seats.includes("umpire")) return "at a real table";
  if (seats.includes("friend")) return "by link";
  const people = seats.filter((seat) => seat === "human").length;
  const bots = [...new Set(seats.filter((seat) => seat !== "human"))].join(" and ");
  if (!people) return `played by ${bots}`;
  return people > 1 ? "hot-seat" : bots ? `against the ${bots}` : "solo";
}

/** @param {Saved} saved @returns {Row} */
export const gameRow = ({ id, game, title, seats, played, damaged, your_move }) => ({
  yourMove: your_move,
  kind: "game",
  id,
  game,
  title,
  players: damaged ? "" : `, ${players(seats)}`,
  line: new Date(played * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  damaged,
});

/** @param {SavedCareer} saved @returns {Row} */
export const careerRow = ({ id, game, standing }) => ({
  kind: "career",
  id,
  game,
  title: standing?.title ?? "A career",
  players: "",
  line: standing?.line ?? "",
  damaged: !standing,
});

/** @param {SavedTour} saved @returns {Row} */
export const tourRow = ({ id, game, title, standing, damaged, your_move }) => ({
  yourMove: your_move,
  kind: "tour",
  id,
  game,
  title,
  players: "",
  line: standing,
  damaged,
});

/** @param {Row} row */
const exportRow = ({ kind, id }) =>
  kind !== "career" ? download("export_game", { game_id: id }) : download("export_career", { career_id: id });
/** @param {Row} row @param {GameUpdate} change A career can only be deleted or brought back. */
const updateRow = ({ kind, id }, change) =>
  kind !== "career"
    ? call("update_game", { game_id: id }, change)
    : call("update_career", { career_id: id }, { deleted: !!change.deleted });
/** @param {Row} row */
const isNamed = ({ kind, damaged }) => kind !== "career" && !damaged;

/**
 * @param {object} props
 * @param {Row} props.row
 * @param {(row: Row, change: GameUpdate) => void} props.update
 * @param {string} props.trouble
 * @param {() => void} props.onClose
 */
function SaveDialog({ row, update, trouble, onClose }) {
  const [title, setTitle] = useState(row.title);
  /** @param {Event} event */
  function rename(event) {
    event.preventDefault();
    update(row, { title });
  }
  const nameForm = html`<form onSubmit=${rename}>
    <${TextField} label="Name" value=${title} longest=${80} onChange=${setTitle} />
  </form>`;
  return html`<${Dialog} title=${isNamed(row) ? `Saved ${row.kind}` : row.title} onClose=${onClose}>
    ${isNamed(row) && nameForm}
    ${
      row.damaged &&
      html`<p>This ${row.kind} is damaged, and cannot be opened. Export saves all that is stored of it.</p>`
    }
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <div class="row">
      ${isNamed(row) && html`<button class="primary" onClick=${rename}>Keep this name</button>`}
      <${DownloadLink} class="button" save=${() => exportRow(row)}>Export<//>
      <button onClick=${() => update(row, { deleted: true })}>Delete</button>
    </div>
    <small>A deleted ${row.kind} can be brought back from the foot of the first screen.</small>
  <//>`;
}

export const YourMove = () => html`<b class="your-move">Your move</b>`;

/** @param {{row: Row, deleted?: boolean, onChoose: () => void, onBringBack: () => void}} props */
function SavedRow({ row, deleted, onChoose, onBringBack }) {
  const page = `#/${row.kind === "game" ? "table" : row.kind}/${row.id}`;
  const label = `${isNamed(row) ? "Name, export" : "Export"} or delete ${row.title}`;
  return html`<li class="saved-row paper">
    <a href=${deleted || row.damaged ? null : page} onClick=${row.damaged && !deleted ? onChoose : null}>
      <img src=${gameFile(row.game, "cover.svg")} alt="" />
      <span>
        <b>${row.title}</b>${row.players}
        <small
          >${row.yourMove && !deleted && html`<${YourMove} />`}${row.damaged && html`<b class="damaged">Damaged. </b>`}${row.line}</small
        >
      </span>
    </a>
    ${
      deleted
        ? html`<button onClick=${onBringBack}>Bring back</button>`
        : html`<button aria-label=${label} onClick=${onChoose}>…</button>`
    }
  </li>`;
}

/**
 * @param {object} props
 * @param {string} props.heading
 * @param {Row[]} props.rows
 * @param {boolean} [props.deleted]
 * @param {number} props.most
 * @param {() => void} props.onMore
 * @param {() => void} props.onChange
 */
export function SavedList({ heading, rows, deleted, most, onMore, onChange }) {
  const [chosen, choose] = useState(/** @type {Row | null} */ (null));
  const [attempt, trouble] = useAttempt();
  const [gone, setGone] = useState(/** @type {Row | null} */ (null));
  const justDeleted = gone && !rows.some((row) => row.id === gone.id) ? gone : null;
  if (!rows.length && !justDeleted) return null;
  /** @param {Row} row @param {GameUpdate} change */
  const update = (row, change) =>
    attempt(async () => {
      await updateRow(row, change);
      choose(null);
      setGone(change.deleted ? row : null);
      onChange();
    });
  const dialog =
    chosen &&
    html`<${SaveDialog} row=${chosen} update=${update} trouble=${trouble} onClose=${() => choose(null)} />`;
  return html`<section class="saved" aria-label=${heading} data-once>
      <h2>${heading}</h2>
      ${trouble && !chosen && html`<p class="trouble" role="alert">${trouble}</p>`}
      ${
        justDeleted &&
        html`<p class="just-deleted paper">
          <span>Deleted: ${justDeleted.title}</span>
          <button onClick=${() => update(justDeleted, { deleted: false })}>Undo</button>
        </p>`
      }
      <ul>
        ${rows
          .slice(0, most)
          .map(
            (row) =>
              html`<${SavedRow}
                key=${row.id}
                row=${row}
                deleted=${deleted}
                onChoose=${() => choose(row)}
                onBringBack=${() => update(row, { deleted: false })}
              />`,
          )}
      </ul>
      ${rows.length > most && html`<button onClick=${onMore}>Show more</button>`}
    </section>
    ${dialog}`;
}
