// Dice with pips.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { html } from "./html.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** How the game being played draws a die with faces of its own. */
export const OwnDice = createContext(
  /** @type {import("../table/game-module.js").GameModule["OwnDie"]} */ (undefined),
);

/** @param {{face: number}} props */
export function Die({ face }) {
  const pips = PIPS[face - 1];
  return html`<svg class="die" viewBox="0 0 24 24" role="img" aria-label="a ${face}">
    <rect x="1" y="1" width="22" height="22" rx="5" />
    ${
      pips
        ? pips.map(
            (at) => html`<circle cx=${6.5 + (at % 3) * 5.5} cy=${6.5 + Math.floor(at / 3) * 5.5} r="2.1" />`,
          )
        : html`<text x="12" y="16.5">${face}</text>`
    }
  </svg>`;
}

/**
 * A die of the game's own if it has a `kind`, and otherwise one with pips.
 * @param {{face: number, kind?: string}} props
 */
export function AnyDie({ face, kind }) {
  const Own = useContext(OwnDice);
  return kind && Own ? html`<${Own} face=${face} kind=${kind} />` : html`<${Die} face=${face} />`;
}

/** @param {{throws: import("../api/types.js").Throw[]}} props */
export function Throws({ throws }) {
  return html`<span class="throws">
    ${throws.map(({ faces, label, kind, spoilt }) => {
      const dice = faces.map((face) => html`<${AnyDie} face=${face} kind=${kind} />`);
      const caption = label && html`<small>${label}</small>`;
      return html`<span class="throw ${spoilt ? "spoilt" : ""}"> ${dice}${caption} </span>`;
    })}
  </span>`;
}
