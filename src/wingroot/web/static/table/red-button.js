// The red button: the one order that Enter gives.
import { useLayoutEffect } from "preact/hooks";

/** Keys typed here are not orders. */
export const TYPING = "input, select, textarea, dialog";
const RED = ":is(.orders, [data-orders]) .primary";

/** The focused element, if the player did not tab to it. Enter then still presses the red button. */
let focusedWithoutTab = /** @type {Element | null} */ (null);

const focusIsFree = () => [document.body, focusedWithoutTab].includes(document.activeElement);

/** Gives Enter back to the red button, wherever the player had tabbed to. */
export function focusOnOrders() {
  const button = document.querySelector(RED);
  if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  focusedWithoutTab = document.activeElement;
}

/** @param {KeyboardEvent} event */
function pressOnEnter(event) {
  if (event.key === "Tab") focusedWithoutTab = null;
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
  if (detail && target instanceof Element && !target.closest(TYPING))
    focusedWithoutTab = document.activeElement;
}

/** The focus ring shows what Enter will press. */
function followRed() {
  const focused = document.activeElement;
  if (focused === document.body || (focused === focusedWithoutTab && focused?.matches("button")))
    focusOnOrders();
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
