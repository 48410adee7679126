// The red button: the one order that Enter gives.
import { useLayoutEffect } from "preact/hooks";

/** Keys typed here are not orders. */
export const TYPING = "input, select, textarea, dialog";
const RED = ".orders .primary";

/** What has the focus by a tap, or because it was handed on: the player did not tab to it. */
let unchosen = /** @type {Element | null} */ (null);

const focusIsFree = () => [document.body, unchosen].includes(document.activeElement);

/** Gives Enter back to the red button, wherever the player had tabbed to. */
export function focusOnOrders() {
  const button = document.querySelector(RED);
  if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  unchosen = document.activeElement;
}

/** @param {KeyboardEvent} event */
function pressOnEnter(event) {
  if (event.key === "Tab") unchosen = null;
  const typing = event.target instanceof Element && event.target.closest(TYPING);
  if (event.key !== "Enter" || typing) return;
  if (event.repeat) return event.preventDefault();
  if (!focusIsFree()) return;
  event.preventDefault();
  const button = document.querySelector(RED);
  if (button instanceof HTMLElement) button.click();
}

/** @param {MouseEvent} event */
function noteTap({ detail, target }) {
  if (detail && target instanceof Element && !target.closest(TYPING)) unchosen = document.activeElement;
}

/** The focus ring shows what Enter will press. */
function followRed() {
  const held = document.activeElement;
  if (held === document.body || (held === unchosen && held?.matches("button"))) focusOnOrders();
}

/** Makes Enter press the red button, unless the player is typing or has tabbed to something else. */
export function useRedButton() {
  useLayoutEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    addEventListener("keydown", pressOnEnter, { signal });
    addEventListener("click", noteTap, { signal });
    const changes = new MutationObserver(followRed);
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["class", "disabled"],
    });
    followRed();
    return () => {
      ended.abort();
      changes.disconnect();
    };
  }, []);
}
