// Keyboard shortcuts at the table.
import { useLayoutEffect } from "preact/hooks";
import { focusOnOrders, TYPING } from "./red-button.js";

/**
 * Listens for keys that are not being typed into a field or a dialog. A handler returns true if it used one.
 * @param {(event: KeyboardEvent) => boolean} handle
 */
export function useKeys(handle) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const listen = (event) => {
      const typing = event.target instanceof Element && event.target.closest(TYPING);
      if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey && handle(event)) {
        event.preventDefault();
        focusOnOrders();
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
