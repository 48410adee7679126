// Building a dogfight: the table and its pieces, the picked piece's fields, and the sides.
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Liveried, LIVERIES } from "wingroot/art/liveries.js";
import { numberedFlights } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { blames, Refusals } from "wingroot/widgets/refusals.js";
import { withNewSide } from "./setup-additions.js";
import { GroundCard, SideCard } from "./setup-lists.js";
import { PieceCard } from "./setup-piece-card.js";
import { isUnplaced, movedTo, piecesOf, withChange, without } from "./setup-pieces.js";
import { SetupTable } from "./setup-table.js";

/** @import { Place, Table } from "./server.js" */
/** @import { FormProps, Piece, Typed } from "./setup-pieces.js" */

// A size that is half typed, or wild, is not worth painting. The server says which sizes are allowed.
const PAINTED = { least: 10, most: 150 };

/** The table as typed, which can be drawn even while the set-up is refused. @param {FormProps} props @returns {Table} */
function tableOf({ setup, rules, view }) {
  /** @param {"width" | "depth"} key */
  const span = (key) => {
    const typed = setup[key] ?? rules.table[key];
    return typed >= PAINTED.least && typed <= PAINTED.most ? typed : (view?.table ?? rules.table)[key];
  };
  const edges = view?.table.edges.slice(0, setup.sides.length) ?? [];
  return {
    width: span("width"),
    depth: span("depth"),
    sides: [],
    edges,
    rounds: null,
    lessons: false,
    markings: [],
    lines: null,
    task: null,
  };
}

/** @param {FormProps} props */
export function SetupForm(props) {
  const { setup, rules, view, onChange, onRemove } = props;
  const refusal = useContext(Refusals);
  const cards = useRef(/** @type {HTMLElement | null} */ (null));
  const [choice, setChoice] = useState({ id: "", reveal: false });
  useEffect(() => {
    if (choice.reveal) cards.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [choice]);

  const table = tableOf(props);
  const pieces = piecesOf(setup, rules, view);
  const picked = pieces.find(({ id }) => id === choice.id);
  const refused = pieces.find(({ path }) => blames(refusal, path));

  /** @param {{id: string} | undefined} piece @param {boolean} [reveal] Whether to scroll to its fields. */
  const pick = (piece, reveal = false) => setChoice({ id: piece?.id ?? "", reveal });
  /** Changing a piece picks it, so that a refused one's card stays once it is mended. @param {Piece} piece @param {Record<string, Typed>} change */
  const edit = (piece, change) => {
    onChange(withChange(setup, piece, change));
    pick(piece);
  };
  /** @param {Piece} piece @param {Place} place */
  const move = (piece, place) => edit(piece, movedTo(piece, place));
  /** @param {Piece} piece */
  const remove = (piece) => {
    const left = without(setup, piece);
    if (piece.is === "aircraft") onRemove(left, piece.name, piece.side, piece.at);
    else onRemove(left, piece.name);
    pick(undefined);
  };
  /** @param {Piece} piece */
  const card = (piece) =>
    html`<${PieceCard}
      key=${piece.id}
      ...${{ piece, setup, rules }}
      picked=${piece === picked}
      change=${(/** @type {Record<string, Typed>} */ change) => edit(piece, change)}
      remove=${() => remove(piece)}
      close=${() => pick(undefined)}
    />`;

  const diced = pieces.some(isUnplaced) && setup.sides.length === 2;
  const editing = { table, pieces, picked, pick, remove };
  const open = [...new Set([refused, picked])].filter((piece) => !!piece);
  const form = html`<div class="dogfight composer">
    <div class="bench">
      <${SetupTable} ...${editing} ...${{ refused, move }} radius=${rules.table.target_radius} />
      <div class="piece-cards" ref=${cards}>
        <p class="how" hidden=${open.length > 0}>
          Play it as it stands, or make it your own: drag a piece to move it, and tap it for its figures.
          ${diced && "An aircraft that is placed by dice may start elsewhere on its line."}
          <span>With keys, the arrows move a piece, and Q and E swing its nose.</span>
        </p>
        ${open.map(card)}
      </div>
    </div>
    <div class="side-cards">
      ${setup.sides.map((_, side) => html`<${SideCard} ...${props} ...${editing} side=${side} />`)}
      ${
        setup.sides.length < LIVERIES.length &&
        html`<button onClick=${() => onChange(withNewSide(setup, rules))}>Add a side</button>`
      }
      <${GroundCard} ...${props} ...${editing} />
    </div>
  </div>`;
  return html`<${Liveried} markings=${setup.sides.map(({ marking }) => marking)}>${form}<//>`;
}

/** @type {import("wingroot/table/game-module.js").GameModule<import("./server.js").GameTypes>["flights"]} */
export const flights = (setup, rules) => {
  const aircraft = piecesOf(setup, rules, null).filter(({ is }) => is === "aircraft");
  const names = setup.sides.map((_, at) =>
    aircraft.filter(({ side }) => side === at).map(({ name }) => name),
  );
  return numberedFlights(names);
};
