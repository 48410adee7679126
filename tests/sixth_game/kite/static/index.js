import { Choices } from "wingroot/table/choices.js";
import { html } from "wingroot/widgets/html.js";

export const Board = ({ view, question, hint, act }) =>
  html`<section class="board paper">${view.yards} yards of line are out.</section>
    ${
      question &&
      html`<section class="orders paper">
        <${Choices} choices=${question.choices} hint=${hint} act=${act} />
      </section>`
    }`;

export const SetupForm = ({ seatPicker }) => html`<div class="paper">${seatPicker(0)}</div>`;
export const sideCount = () => 1;
export const pace = () => 0;
