// An aircraft, a post or a ground target, drawn at any size for the set-up page.
import { Aircraft, Shadow } from "wingroot/art/aircraft.js";
import { html } from "wingroot/widgets/html.js";
import { GroundTarget } from "./ground-target.js";
import { PostArt } from "./post-art.js";

/** @import { Place, Post } from "./server.js" */
/**
 * @typedef {object} Look With no side, it is a ground target.
 * @property {number} [side]
 * @property {string} [type]
 * @property {Post["kind"]} [post]
 * @property {boolean} [late] One that arrives in a later round is drawn faint.
 */

/** @param {Look & {place: Place, size: number}} props */
export function Figure({ side, type = "", post, late, place: { x, y, heading }, size }) {
  const art =
    side === undefined
      ? html`<${GroundTarget} />`
      : post
        ? html`<${PostArt} kind=${post} side=${side} />`
        : html`<g transform="translate(0.13 0.2) rotate(${heading})"><${Shadow} type=${type} /></g>
            <g transform="rotate(${heading})"><${Aircraft} type=${type} side=${side} /></g>`;
  return html`<g transform="translate(${x} ${y}) scale(${size})" opacity=${late ? 0.55 : 1}>${art}</g>`;
}

/** @param {Look} look */
export function Portrait(look) {
  return html`<svg class="portrait" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
    <${Figure} ...${look} place=${{ x: 0, y: 0, heading: 270 }} size=${1} />
  </svg>`;
}
