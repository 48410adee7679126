// The fields of one piece of a set-up.
import { Swing } from "wingroot/board/swing.js";
import { NumberField, SelectField, TextField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { Refused } from "wingroot/widgets/refusals.js";
import { Portrait } from "./figure.js";
import { lookOf, movedTo, POST_NAMES, swung, toTenths } from "./setup-pieces.js";
import { SWING } from "./setup-table.js";
import { handling } from "./sheets.js";

/** @import { AircraftType, Rules, Setup } from "./server.js" */
/** @import { AircraftPiece, Piece, Typed } from "./setup-pieces.js" */
/**
 * @template {Piece} [Kind=Piece]
 * @typedef {object} Props
 * @property {Kind} piece
 * @property {Setup} setup
 * @property {Rules} rules
 * @property {(change: Record<string, Typed>) => void} change
 */

export const LOADS = { nothing: "guns only", camera: "a camera", bombs: "bombs" };
const AXES = ["From west", "From north", "Heading"];

/** @param {Setup} setup */
export const unplaced = (setup) => (setup.sides.length === 2 ? "by dice" : "evenly");

/** @param {AircraftType} kind */
function figuresOf(kind) {
  const rear = kind.rear ? ` + ${kind.rear} rear` : "";
  return `Structure ${kind.structure} · guns ${kind.front}${rear} · ${handling(kind)}`;
}

/** What ties a field to one key of a piece. @param {Props} props @param {string} key */
const bound = ({ piece, change }, key) => ({
  path: [...piece.path, key],
  value: /** @type {Typed} */ (piece.entry)[key] ?? undefined,
  onChange: (/** @type {Typed} */ value) => change({ [key]: value }),
});

/** Typing one figure of a place that the rules chose keeps the others as they are shown. @param {Props} props */
function PlaceFields({ piece, setup, change }) {
  const { x, y, heading } = piece.place ?? { x: 0, y: 0, heading: 0 };
  /** @type {Typed[]} */
  const figures = piece.entry.place ?? [x, y, heading].map(toTenths);
  return figures.map(
    (figure, axis) =>
      html`<${NumberField}
        label=${AXES[axis]}
        path=${piece.is === "target" ? [...piece.path, axis] : [...piece.path, "place", axis]}
        value=${piece.entry.place ? (figure ?? undefined) : undefined}
        placeholder=${piece.entry.place ? "" : unplaced(setup)}
        onChange=${(/** @type {Typed} */ value) => change({ place: figures.with(axis, value), along: undefined })}
      />`,
  );
}

/** @param {Props<AircraftPiece>} props */
function AircraftFields(props) {
  const { piece, setup, rules, change } = props;
  const { entry, place } = piece;
  const kind = rules.aircraft[entry.aircraft];
  const types = Object.entries(rules.aircraft).map(([key, { name }]) => [key, name]);
  /** @param {number} hand */
  const swing = (hand) => place && change(movedTo(piece, swung(place, hand * SWING)));
  return html`<div class="fields">
      <${SelectField} label="Aircraft" options=${types} ...${bound(props, "aircraft")} />
      <${TextField} label="Name" placeholder="optional" ...${bound(props, "name")} />
    </div>
    <div class="fields">
      <${SelectField}
        label="Carries"
        options=${Object.entries(LOADS)}
        ...${bound(props, "carries")}
        value=${entry.carries ?? "nothing"}
      />
      <${NumberField} label="Skill" placeholder=${String(rules.skill.starting)} ...${bound(props, "skill")} />
      <${NumberField} label="Arrives in round" placeholder="1" ...${bound(props, "arrives")} />
      <${NumberField} label="Worth" placeholder="usual" ...${bound(props, "worth")} />
    </div>
    <div class="fields">
      <${PlaceFields} ...${props} />
      <div class="row">
        <${Swing} onSwing=${swing} disabled=${!place} />
        ${
          entry.place &&
          html`<button onClick=${() => change({ place: undefined })}>Place ${unplaced(setup)}</button>`
        }
      </div>
      ${
        !entry.place &&
        html`<${NumberField}
          label="Along its edge"
          placeholder=${unplaced(setup)}
          ...${bound(props, "along")}
        />`
      }
    </div>
    <small>
      ${kind && `${figuresOf(kind)}.`} Places are in inches, and a heading is in degrees clockwise from east.
      ${!!entry.skill && html`<b>Starting skill departs from Printed D18.</b>`}
    </small>`;
}

/** @param {Props} props */
function PostFields(props) {
  return html`<div class="fields">
      <${SelectField} label="Post" options=${Object.entries(POST_NAMES)} ...${bound(props, "kind")} />
      <${TextField} label="Name" placeholder="optional" ...${bound(props, "name")} />
    </div>
    <div class="fields"><${PlaceFields} ...${props} /></div>
    <div class="fields">
      <${NumberField} label="Structure" ...${bound(props, "structure")} />
      <${NumberField} label="Guns" placeholder="0" ...${bound(props, "guns")} />
      <${NumberField} label="Skill" placeholder="0" ...${bound(props, "skill")} />
      <${NumberField} label="Worth" placeholder="0" ...${bound(props, "worth")} />
    </div>`;
}

/** @param {Props} props */
function TargetFields(props) {
  return html`<div class="fields">
    <${PlaceFields} ...${props} />
    <${NumberField}
      label="Worth"
      placeholder="usual"
      ...${bound(props, "worth")}
      path=${[...props.piece.path, 2]}
    />
  </div>`;
}

/** @param {Props & {picked: boolean, remove: () => void, close: () => void}} props */
export function PieceCard({ picked, remove, close, ...props }) {
  const { piece, setup } = props;
  return html`<section class="paper piece-card" aria-label=${picked ? "Picked piece" : "Piece to change"}>
    <header>
      <${Portrait} ...${lookOf(piece)} />
      <h2>${piece.name} ${piece.side !== null && html`<small>${setup.sides[piece.side].name}</small>`}</h2>
      <button data-once onClick=${remove}>Remove</button>
      ${picked && html`<button onClick=${close}>Done</button>`}
    </header>
    ${piece.is === "aircraft" && html`<${AircraftFields} ...${props} piece=${piece} />`}
    ${piece.is === "post" && html`<${PostFields} ...${props} />`}
    ${piece.is === "target" && html`<${TargetFields} ...${props} />`}
    <${Refused} path=${piece.path} whole />
  </section>`;
}
