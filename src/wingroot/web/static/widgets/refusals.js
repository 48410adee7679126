// Showing a refusal beside its cause. The server names a field of the request, and each field knows its own path.
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf, Refusal } from "../api/transport.js";
import { useLoaded } from "./hooks.js";
import { html } from "./html.js";

/** @typedef {(string | number)[]} Path */

const ABOVE_FOOTER = { rootMargin: "0px 0px -20%" };

/** Gives the fields within it the refusal that stands, if any. */
export const Refusals = createContext(/** @type {Refusal | null} */ (null));

/** @param {unknown} error */
export const asRefusal = (error) => (error instanceof Refusal ? error : new Refusal(messageOf(error), 0));

/**
 * Has the server check a form each time that it changes.
 * @template T
 * @param {() => Promise<T>} check @param {unknown} sent All that the check sends.
 * @returns {[T | null, Refusal | null]} The last answer that was not a refusal, and the refusal that stands.
 */
export function useChecked(check, sent) {
  const passed = useRef(/** @type {T | null} */ (null));
  const [result] = useLoaded(() => check().catch(asRefusal), [JSON.stringify(sent)]);
  if (result instanceof Refusal) return [passed.current, result];
  return [(passed.current = result), null];
}

/** Whether the refusal is of this field, or of a part of it. @param {Refusal | null} refusal @param {Path} [path] */
export const blames = (refusal, path) => !!refusal && !!path?.every((step, at) => step === refusal.field[at]);

/** @param {Path} [path] */
export const useBlamed = (path) => blames(useContext(Refusals), path);

/** @param {Element | null} note */
const bringIntoView = (note) => note?.scrollIntoView({ block: "nearest" });

/**
 * Shows the refusal of a field. With `whole`, refusals of its parts are left out.
 * @param {{path?: Path, whole?: boolean}} props
 */
export function Refused({ path, whole = false }) {
  const refusal = useContext(Refusals);
  const note = useRef(/** @type {HTMLElement | null} */ (null));
  const mine = blames(refusal, path) && (!whole || refusal?.field.length === path?.length);
  const advice = mine && refusal?.advice;
  useEffect(() => {
    // The page must not scroll while the player is typing in another field.
    const typing = document.querySelector("input:focus:not([type=checkbox])");
    if (!typing || typing.ariaInvalid === "true") bringIntoView(note.current);
  }, [advice]);
  return advice && html`<p ref=${note} class="refused" role="alert">${advice}</p>`;
}

/** Goes beside a form's red button. It leads to a refused field that is out of view, or shows a refusal of no field. */
export function RefusalSummary() {
  const refusal = useContext(Refusals);
  const [note, setNote] = useState(/** @type {Element | null} */ (null));
  const [inView, setInView] = useState(true);
  useLayoutEffect(() => setNote(document.querySelector(".refused")));
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (seen) => setInView(seen[seen.length - 1].isIntersecting),
      ABOVE_FOOTER,
    );
    if (note) watcher.observe(note);
    return () => watcher.disconnect();
  }, [note]);
  if (!refusal) return null;
  if (!note) return html`<p class="trouble" role="alert">${refusal.advice}</p>`;
  const show = () => note.scrollIntoView({ block: "center" });
  return !inView && html`<button class="to-refused" onClick=${show}>Show what needs changing</button>`;
}
