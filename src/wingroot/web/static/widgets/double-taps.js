// A double tap acts once. Its second half is dropped if the page has put something else under the finger,
// or if the control, or anything around it, is marked `data-once`.

const SAME_CONTROL_MS = 280;
// Nobody reads a new control and means to press it as fast as this.
const NEW_CONTROL_MS = 450;
const DRIFT_PX = 24;

/** @type {{control: Element, words: string, rect: DOMRect, tap: MouseEvent} | null} */
let last = null;

/** @param {Element} control */
const wordsOn = (control) => `${control.getAttribute("aria-label")} ${control.textContent}`;

/** @param {MouseEvent} tap @param {Element | null} control */
function isSecondHalf({ clientX: x, clientY: y, timeStamp }, control) {
  if (!last || Math.hypot(x - last.tap.clientX, y - last.tap.clientY) > DRIFT_PX) return false;
  const gap = timeStamp - last.tap.timeStamp;
  if (control === last.control && wordsOn(control) === last.words)
    return gap < SAME_CONTROL_MS && !!control.closest("[data-once]");
  const { left, right, top, bottom } = last.rect;
  const neighbour = x < left || x > right || y < top || y > bottom;
  const moved = last.control.getBoundingClientRect().top !== top;
  return gap < NEW_CONTROL_MS && (!neighbour || moved);
}

/** @param {MouseEvent} tap */
function dropSecondHalf(tap) {
  if (!tap.detail || !(tap.target instanceof Element)) return;
  const control = tap.target.closest("button, a");
  if (isSecondHalf(tap, control)) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  } else last = control && { control, words: wordsOn(control), rect: control.getBoundingClientRect(), tap };
}

addEventListener("click", dropSecondHalf, true);
addEventListener("keydown", () => (last = null), true);
