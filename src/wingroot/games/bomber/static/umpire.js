// The picture on an umpire's card.
import { html } from "wingroot/widgets/html.js";
import { Cutaway } from "./cutaway.js";

/** @param {{picture: Parameters<typeof Cutaway>[0], rules: unknown}} props */
export const Picture = ({ picture }) => html`<${Cutaway} ...${picture} />`;
