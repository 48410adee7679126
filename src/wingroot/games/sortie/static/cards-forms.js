// Where cards are made: from two typed figures, or from a list.
import { useRef } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";
import { useDraft } from "wingroot/widgets/use-draft.js";

/**
 * @typedef {import("wingroot/pages/cards.js").CardsProps<unknown>} Props
 * @typedef {typeof BLANK} Typed
 * @typedef {{typed: Typed, setTyped: (typed: Typed) => void}} Typing
 */

export const BLANK = {
  name: "",
  speed: "",
  range: "",
  class: "piston",
  vstol: false,
  speed_unit: "mph",
  range_unit: "miles",
};

/** The figures and their options, as the server takes them. @param {Typed} typed */
export const request = ({ speed_unit, range_unit, name, ...figures }) =>
  /** @type {const} */ ([
    /** @satisfies {import("./server.js").KindForm} */ ({ ...figures, name: name.trim() || "My aircraft" }),
    { speed_unit, range_unit },
  ]);

/** @param {string} klass */
const className = (klass) => (klass === "rotary" ? "rotary (helicopter)" : klass);

/**
 * An aircraft's fields, followed by the form's buttons.
 * @param {Typing & {classes: string[], children?: unknown}} props
 */
export function Fields({ typed, setTyped, classes, children }) {
  /** @param {Exclude<keyof Typed, "vstol">} key */
  const bound = (key) => ({
    value: typed[key],
    onInput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      setTyped({ ...typed, [key]: target.value }),
  });
  /** @param {string[]} words */
  const options = (words) => words.map((each) => html`<option value=${each}>${each}</option>`);
  /** @param {string} label @param {"speed" | "range"} key @param {string} example @param {string[]} units */
  const figure = (label, key, example, units) =>
    html`<div class="figure">
      <label>
        ${label}
        <input type="text" inputmode="decimal" placeholder="e.g. ${example}" required ...${bound(key)} />
      </label>
      <select aria-label="Unit of ${key}" ...${bound(`${key}_unit`)}>
        ${options(units)}
      </select>
    </div>`;
  const tick = () => setTyped({ ...typed, vstol: !typed.vstol });
  return html`<div class="fields">
      ${figure("Top speed at sea level", "speed", "290", ["mph", "km/h", "knots"])}
      ${figure("Range", "range", "600", ["miles", "km", "nmi"])}
    </div>
    <div class="fields">
      <label>Name<input type="text" maxlength="80" placeholder="My aircraft" ...${bound("name")} /></label>
      <label>
        Class
        <select ...${bound("class")}>
          ${classes.map((each) => html`<option value=${each}>${className(each)}</option>`)}
        </select>
      </label>
      <label class="tick"><input type="checkbox" checked=${typed.vstol} onChange=${tick} />V/STOL</label>
      ${children}
    </div>`;
}

/** @param {{classes: string[], send: Props["send"]}} props */
export function AircraftForm({ classes, send }) {
  const [typed, setTyped] = useDraft("cards/sortie", BLANK);
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    send(...request(typed));
  };
  return html`<form class="paper" aria-label="One aircraft" onSubmit=${submit}>
    <h2>Two figures make a card</h2>
    <${Fields} ...${{ typed, setTyped, classes }}><button class="primary" data-once>Make the card</button><//>
  </form>`;
}

/** @param {{hovering: boolean, send: Props["send"]}} props */
export function ListPicker({ hovering, send }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{target: HTMLInputElement}} event */
  const chosen = ({ target }) => {
    for (const file of target.files ?? []) send(file);
    target.value = "";
  };
  return html`<section class="list-drop ${hovering ? "hovering" : ""}" aria-label="A list of aircraft">
    <h2>Or drop in a whole list</h2>
    <p>A CSV file or a spreadsheet, with columns for name, class, speed and range.</p>
    <button onClick=${() => input.current?.click()}>Choose a file</button>
    <input
      ref=${input}
      type="file"
      accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
      multiple
      hidden
      onChange=${chosen}
    />
  </section>`;
}
