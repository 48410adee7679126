// The browser tab's title and icon, which call a player back from another tab.
import { useLayoutEffect } from "preact/hooks";

/** @param {string} title @param {string} icon */
function label(title, icon) {
  document.title = title;
  const { href } = new URL(`../${icon}.svg`, import.meta.url);
  document.querySelector("link[rel=icon]")?.setAttribute("href", href);
}

/** @param {string} title @param {boolean} yourMove */
export function useTabTitle(title, yourMove) {
  // A plain effect waits for a frame, and a hidden tab draws none.
  useLayoutEffect(() => {
    const words = [yourMove && "Your move", title, "Wingroot"].filter(Boolean).join(" · ");
    label(words, yourMove ? "icon-your-move" : "icon");
    return () => label("Wingroot", "icon");
  }, [title, yourMove]);
}
