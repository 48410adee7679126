// The cards beside the set-up's table: one for each side and its pieces, and one for the ground and the clock.
import { Badge, useLiveries } from "wingroot/art/liveries.js";
import { changed, NumberField, SelectField, TextField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { Refused } from "wingroot/widgets/refusals.js";
import { Portrait } from "./figure.js";
import { clearSpot, newPilot, newPost } from "./setup-additions.js";
import { LOADS, unplaced } from "./setup-piece-card.js";
import { idOf, isUnplaced, lookOf } from "./setup-pieces.js";

/** @import { Post, Setup, Side, Table } from "./server.js" */
/** @import { FormProps, Piece, Typed } from "./setup-pieces.js" */
/**
 * @typedef {object} Editing
 * @property {Table} table
 * @property {Piece[]} pieces
 * @property {Piece | undefined} picked
 * @property {(piece: {id: string} | undefined, reveal?: boolean) => void} pick
 * @property {(piece: Piece) => void} remove
 * @typedef {FormProps & Editing} Props
 */

const EDGES = ["west", "east", "north", "south"].map((edge) => [edge, `the ${edge}`]);

/** Whatever sets a piece apart. @param {Piece} piece @param {Setup} setup */
function particulars(piece, setup) {
  const { is, entry } = piece;
  const own =
    is === "aircraft"
      ? [
          entry.carries && entry.carries !== "nothing" && LOADS[entry.carries],
          entry.skill && `skill ${entry.skill}`,
          (entry.arrives ?? 1) > 1 && `arrives in round ${entry.arrives}`,
          isUnplaced(piece) && `placed ${unplaced(setup)}`,
        ]
      : is === "post"
        ? [entry.structure && `structure ${entry.structure}`, entry.guns && `guns ${entry.guns}`]
        : [];
  return [...own, typeof entry.worth === "number" && `worth ${entry.worth}`].filter(Boolean).join(" · ");
}

/** @param {Props & {side: number | null}} props */
function PieceList({ setup, pieces, picked, pick, remove, side }) {
  /** @param {Piece} piece */
  const row = (piece) =>
    html`<li>
      <button aria-pressed=${piece === picked} onClick=${() => pick(piece, true)}>
        <${Portrait} ...${lookOf(piece)} /><b>${piece.name}</b> <small>${particulars(piece, setup)}</small>
      </button>
      <button data-once aria-label="Remove this ${piece.is}" onClick=${() => remove(piece)}>×</button>
    </li>`;
  return html`<ul class="piece-list">
    ${pieces.filter((piece) => piece.side === side).map(row)}
  </ul>`;
}

/** @param {Props & {side: number}} props */
export function SideCard(props) {
  const liveries = useLiveries();
  const { setup, rules, table, pieces, onChange, onRemove, seatPicker, pick, side } = props;
  const { name, edge, pilots = [], posts = [] } = setup.sides[side];
  const path = ["setup", "sides", side];
  /** @param {Partial<Side>} change */
  const change = (change) => onChange({ ...setup, sides: changed(setup.sides, side, change) });
  const addAircraft = () => {
    change({ pilots: [...pilots, newPilot(rules, setup.sides[side])] });
    pick({ id: idOf("aircraft", side, pilots.length) });
  };
  /** @param {Post["kind"]} kind */
  const addPost = (kind) => {
    change({ posts: [...posts, newPost(rules, kind, clearSpot(table, pieces, side))] });
    pick({ id: idOf("post", side, posts.length) });
  };
  const removeSide = () => {
    onRemove({ ...setup, sides: setup.sides.toSpliced(side, 1) }, name || "a side", side);
    pick(undefined);
  };
  const comesFrom = edge ?? table.edges[side];
  return html`<section
    class="paper side"
    style=${{ "--side": liveries[side].colour }}
    aria-label="Side ${side + 1}"
  >
    <div class="fields">
      <h2><${Badge} side=${side} /></h2>
      <${TextField}
        label="Side"
        path=${[...path, "name"]}
        value=${name}
        onChange=${(/** @type {string} */ name) => change({ name })}
      />
      ${seatPicker(side)}
      <${SelectField}
        label="Comes from"
        value=${comesFrom ?? ""}
        options=${comesFrom ? EDGES : [["", "a free edge"], ...EDGES]}
        onChange=${(/** @type {Typed} */ edge) => change({ edge: edge || undefined })}
      />
    </div>
    <${PieceList} ...${props} />
    <div class="row additions">
      <${Refused} path=${[...path, "pilots"]} whole />
      <${Refused} path=${[...path, "posts"]} whole />
      <button onClick=${addAircraft}>Add an aircraft</button>
      <button onClick=${() => addPost("balloon")}>Add a balloon</button>
      <button onClick=${() => addPost("archie")}>Add Archie</button>
      ${setup.sides.length > 2 && html`<button data-once onClick=${removeSide}>Remove this side</button>`}
    </div>
  </section>`;
}

/** @param {Props} props */
export function GroundCard(props) {
  const { setup, rules, table, pieces, onChange, pick } = props;
  const targets = setup.targets ?? [];
  /** @param {string} label @param {"width" | "depth" | "inset" | "rounds"} key @param {number} usual */
  const figure = (label, key, usual) =>
    html`<${NumberField}
      label=${label}
      path=${["setup", key]}
      value=${setup[key] ?? undefined}
      placeholder=${String(usual)}
      onChange=${(/** @type {Typed} */ value) => onChange({ ...setup, [key]: value })}
    />`;
  const addTarget = () => {
    onChange({ ...setup, targets: [...targets, [...clearSpot(table, pieces), null]] });
    pick({ id: idOf("target", null, targets.length) });
  };
  return html`<section class="paper ground-card" aria-label="Ground and rounds">
    <div class="fields">
      ${figure("Round limit", "rounds", rules.rounds)} ${figure("Width, inches", "width", rules.table.width)}
      ${figure("Depth", "depth", rules.table.depth)}
      ${figure("Start this far in", "inset", rules.table.inset)}
    </div>
    ${targets.length > 0 && html`<${PieceList} ...${props} side=${null} />`}
    <div class="row additions">
      <${Refused} path=${["setup", "targets"]} whole />
      <button onClick=${addTarget}>Add a ground target</button>
    </div>
  </section>`;
}
