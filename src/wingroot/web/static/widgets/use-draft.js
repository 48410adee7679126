// Typed work that has not been sent yet. Each tab keeps its own, through Back and a reload.
import { useState } from "preact/hooks";

/**
 * Like `useState`, for a value that JSON can hold. Setting `undefined` forgets the draft.
 * @template T
 * @param {string} name Which form, and whose: "setup/dogfight". It stays the same while the form is shown.
 * @param {T} blank The value while there is no draft.
 * @returns {[T, (draft: T | undefined) => void]}
 */
export function useDraft(name, blank) {
  const key = `wingroot-draft/${name}`;
  const [draft, setDraft] = useState(
    () => /** @type {T | undefined} */ (JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined),
  );
  /** @param {T | undefined} next */
  const keep = (next) => {
    setDraft(next);
    if (next === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(next));
  };
  return [draft ?? blank, keep];
}
