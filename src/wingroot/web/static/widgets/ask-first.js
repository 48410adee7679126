// The question before something that cannot be taken back.
import { render } from "preact";
import { html } from "./html.js";

/**
 * Enter, Escape and leaving the page all say no.
 * @param {{question: string, detail?: string, yes: string, no?: string}} words `yes` names the action.
 * @returns {Promise<boolean>}
 */
export function askFirst({ question, detail, yes, no = "Cancel" }) {
  if (document.querySelector(".ask-first")) return Promise.resolve(false);
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "ask-first paper";
  dialog.setAttribute("aria-label", question);
  const refuse = () => dialog.close();
  render(
    html`<h2>${question}</h2>
      ${detail && html`<p>${detail}</p>`}
      <div class="row">
        <button onClick=${() => dialog.close("yes")}>${yes}</button>
        <button class="primary" autofocus onClick=${refuse}>${no}</button>
      </div>`,
    dialog,
  );
  addEventListener("hashchange", refuse);
  dialog.showModal();
  return new Promise((answer) =>
    dialog.addEventListener("close", () => {
      removeEventListener("hashchange", refuse);
      dialog.remove();
      answer(dialog.returnValue === "yes");
    }),
  );
}
