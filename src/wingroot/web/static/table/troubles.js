// What floats over the table when the server is lost, or has refused something.
import { html } from "../widgets/html.js";
import { Ruled } from "../widgets/rulebook.js";

const LOST = "Wingroot is not answering. Every move is saved, and the game goes on as soon as it is back.";

/** @param {{connection: import("./use-game.js").Connection}} props */
export function Troubles({ connection: { lost, trouble, setTrouble } }) {
  const dismiss = html`<button onClick=${() => setTrouble("")}>Carry on</button>`;
  return [
    lost && html`<p class="trouble notice" role="alert">${LOST}</p>`,
    trouble &&
      html`<p class="trouble notice" role="alert">
        <span><${Ruled} text=${trouble} /></span>${dismiss}
      </p>`,
  ];
}
