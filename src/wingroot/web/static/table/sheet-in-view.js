// The strip of record sheets scrolls to the player's own aircraft, or else to the one whose turn it is.
import { useEffect, useRef } from "preact/hooks";

// Enough of the sheet before it to show that there is one.
const PEEK_PIXELS = 24;

/** @param {HTMLElement | null} strip */
export const sheetToShow = (strip) =>
  [".own.active", ".own", ".active"].map((each) => strip?.querySelector(each)).find(Boolean);

/** @param {unknown} active Changes when another sheet is `.active`. @returns The strip's ref. */
export function useSheetInView(active) {
  const strip = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const element = /** @type {HTMLElement} */ (strip.current);
    // It is called at once, and again when the phone is turned. `scrollIntoView` would move the page too.
    const watcher = new ResizeObserver(() => {
      const sheet = sheetToShow(element)?.getBoundingClientRect();
      const { left, top } = element.getBoundingClientRect();
      if (sheet) element.scrollBy(sheet.left - left - PEEK_PIXELS, sheet.top - top - PEEK_PIXELS);
    });
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [active]);
  return strip;
}
