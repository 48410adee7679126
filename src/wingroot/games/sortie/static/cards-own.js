// One of the player's own cards, which can be edited or removed. Either can be undone where the card lies.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { useDraft } from "wingroot/widgets/use-draft.js";
import { BLANK, Fields, request } from "./cards-forms.js";
import { FlightCard, tenths } from "./cards-face.js";
import { Answers } from "./cards-result.js";

/**
 * @typedef {import("./cards-face.js").Entry & {id: number}} Entry
 * @typedef {import("wingroot/pages/cards.js").CardsProps<Entry>} Props
 * @typedef {import("./cards-forms.js").Typed} Typed
 */

/** @param {Entry} entry @returns {Typed} */
const typedOf = ({ card }) => ({
  ...BLANK,
  name: card.name,
  speed: String(tenths(card.max_mph)),
  range: String(tenths(card.range_miles)),
  class: card.klass,
  vstol: card.vstol,
});

/** @param {import("./cards-forms.js").Typing & Props & {entry: Entry, close: (was?: object) => void}} props */
function Editor({ entry, typed, setTyped, stored, change, close }) {
  const [attempt, trouble] = useAttempt();
  const [question, setQuestion] = useState(
    /** @type {import("wingroot/pages/cards.js").Question | null} */ (null),
  );
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => form.current?.scrollIntoView({ block: "nearest" }), [trouble, question]);
  const save = (answers = {}) =>
    attempt(async () => {
      const [figures, options] = request(typed);
      const answer = await change("save_aircraft", { ...figures, id: entry.id }, { ...options, ...answers });
      if ("question" in answer) setQuestion(answer);
      else if ("was" in answer) close(answer.was);
    });
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    save();
  };
  /** @param {string} option @param {string} value */
  const answer = (option, value) => save({ [option]: value });
  return html`<form ref=${form} class="editor paper" aria-label="Edit ${entry.card.name}" onSubmit=${submit}>
    <h2>Edit ${entry.card.name}</h2>
    <${Fields} ...${{ typed, setTyped }} classes=${stored.classes} />
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    ${
      question &&
      html`<p>${question.question}</p>
        <${Answers} ...${question} answer=${answer} />`
    }
    <div class="row">
      <button class="primary">Save</button>
      <button type="button" onClick=${() => close()}>Cancel</button>
    </div>
  </form>`;
}

/**
 * `hold` keeps a removed card on the page.
 * @param {Props & {entry: Entry, hold: (entry: Entry, holding: boolean) => void}} props
 */
export function OwnCard(props) {
  const { entry, hold, change, fly } = props;
  const { id } = entry;
  const [typed, setTyped] = useDraft(`cards/sortie/${id}`, /** @type {Typed | null} */ (null));
  const [last, setLast] = useState(/** @type {{removed?: boolean, was?: object}} */ ({}));
  const [attemptRemoval, removalTrouble] = useAttempt();
  const [attemptUndo, undoTrouble] = useAttempt();
  // Once the server has the card again, there is no need to hold it.
  useLayoutEffect(() => {
    if (!last.removed && props.stored.own.includes(entry)) hold(entry, false);
  }, [entry]);
  if (typed) {
    /** @param {object} [was] */
    const close = (was) => {
      setTyped(undefined);
      if (was) setLast({ was });
    };
    return html`<${Editor} ...${{ ...props, typed, setTyped, close }} />`;
  }
  const remove = () =>
    attemptRemoval(async () => {
      const { was } = await change("remove_aircraft", { first: id, last: id });
      hold(entry, true);
      setLast({ removed: true, was: was ?? entry.aircraft });
    });
  const undo = () =>
    attemptUndo(async () => {
      await change("restore_aircraft", { id, was: last.was });
      setLast({});
    });
  const undone = html`<p class="undo" role="status">
    <span>${last.removed ? `${entry.card.name} is removed.` : "Your changes are saved."}</span>
    <button onClick=${undo}>Undo</button>
  </p>`;
  const trouble = removalTrouble || undoTrouble;
  return html`<${FlightCard}
    ...${{ entry, fly }}
    removed=${last.removed}
    note=${last.was && undone}
    fault=${trouble}
  >
    <button onClick=${() => setTyped(typedOf(entry))}>Edit</button>
    <button data-once onClick=${remove}>Remove</button>
  <//>`;
}
