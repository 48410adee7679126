// The pair of buttons that turn a planned move's nose.
import { html } from "../widgets/html.js";

const HANDS = /** @type {const} */ ([
  [-1, "left", "Q"],
  [1, "right", "E"],
]);

/** @param {{onSwing: (hand: 1 | -1) => void, disabled?: boolean}} props */
export function Swing({ onSwing, disabled }) {
  return HANDS.map(
    ([hand, side, key]) =>
      html`<button
        aria-label="Nose ${side}"
        title="Nose ${side} (${key})"
        disabled=${disabled}
        onClick=${() => onSwing(hand)}
      >
        <svg class="swing" viewBox="-10 -10 20 20">
          <path transform="scale(${-hand} 1)" d="M5 8V2Q5-4-2-4H-7M-3-8L-7-4-3 0" />
        </svg>
      </button>`,
  );
}
