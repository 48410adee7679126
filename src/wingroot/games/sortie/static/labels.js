// All the words on the map. They are laid out together, so that none covers another, a model or a control.
import { LIVERIES, Marking } from "wingroot/art/liveries.js";
import { numberOf } from "wingroot/art/numeral.js";
import { range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { gapTo, nearestOf, roomFor, widthOf } from "./room.js";

/**
 * @import { Aircraft } from "./server.js"
 * @import { Point } from "./types.js"
 * @import { Box, Screen } from "./room.js"
 * @typedef {object} Label
 * @property {Point} at What it names, in pixels.
 * @property {number} drop How far below that it would like to be.
 * @property {number} width
 * @property {number} height
 * @property {unknown} drawing Centred on 0, 0.
 * @property {string} [leader] The colour of a line to what it names.
 * @property {Point[]} [rivals] What it must not seem to name.
 * @property {boolean} [always] Out of sight, it waits at the screen's edge with an arrow.
 * @typedef {Label & {box: Box, away: boolean}} Placed
 */

const TYPE = 11;
const TAG_HEIGHT = 17;
const LONGEST_NAME = 16;
const ARROW = 14;
const LEVELS = 6;
const PLAINLY_NEARER = 8;
const LONGEST_LEADER = 80;

/** Words alone. @param {string} words @param {Point} at @param {number} drop @param {string} look @returns {Label} */
export function note(words, at, drop, look, size = TYPE) {
  const drawing = html`<text class=${look} y=${size * 0.33} style=${{ fontSize: size }}>${words}</text>`;
  return { at, drop, width: widthOf(words, size) + 4, height: size * 1.4, drawing };
}

/** A long name is cut short, but keeps its number. @param {string} name */
export function shortened(name) {
  const [letters, number] = [[...name], numberOf(name)];
  if (letters.length <= LONGEST_NAME) return name;
  const start = letters.slice(0, LONGEST_NAME - 4).join("");
  return `${start.trim()}…${number ? ` #${number}` : ""}`;
}

/**
 * An aircraft's name, and its level as a word, a colour and a flight of steps.
 * @param {Aircraft} aircraft
 * @param {Point} at
 * @param {{level: number, word: string, toMove: boolean, brief: boolean, inches?: number}} state
 *   A `brief` tag has just the number. One that is out of sight says how many `inches` off it is.
 * @returns {Label}
 */
export function tag({ name, side, hits }, at, { level, word, toMove, brief, inches }) {
  const number = brief && numberOf(name);
  const off = inches ? ` · ${Math.round(inches)}″` : "";
  const words = `${number ? `#${number}` : shortened(name)}${" ✕".repeat(Math.min(hits, 3))}${off}`;
  const [left, right] = [widthOf(words, TYPE) + 22, widthOf(word, TYPE) + 30];
  const steps = range(LEVELS).map(
    (step) =>
      html`<path
        class=${step < level ? "step" : "step above"}
        d="M${left + 4 + step * 3} 14h2v${-3 - step * 1.6}h-2z"
      />`,
  );
  const { colour } = LIVERIES[side];
  const drawing = html`<g
    class="tag level-${level} ${toMove ? "to-move" : ""}"
    transform="translate(${-(left + right) / 2} ${-TAG_HEIGHT / 2})"
  >
    <rect class="card" width=${left + right} height=${TAG_HEIGHT} rx="3" />
    <rect class="height" x=${left} width=${right} height=${TAG_HEIGHT} rx="3" />
    <rect class="rim" width=${left + right} height=${TAG_HEIGHT} rx="3" stroke=${colour} />
    <g transform="translate(9 ${TAG_HEIGHT / 2})"><${Marking} side=${side} size=${11} /></g>
    <text x=${left / 2 + 7} y="12.5" style=${{ fill: colour }}>${words}</text>
    ${steps}<text class="word" x=${left + 10 + right / 2} y="12.5">${word}</text>
  </g>`;
  return { at, drop: 8, width: left + right, height: TAG_HEIGHT, drawing, leader: colour, always: true };
}

/** Whether a label in `box` is close to what it names, and plainly nearer to that than to any rival. @param {Label} label @param {Box} box */
function unmistakable({ at, rivals = [] }, box) {
  const gap = gapTo(box, at);
  return gap < LONGEST_LEADER && rivals.every((rival) => gapTo(box, rival) > gap + PLAINLY_NEARER);
}

/**
 * The earlier labels get the better places. On a crowded screen one may cover a model, but never `controls`.
 * @param {Label[]} labels @param {Box[]} controls @param {Box[]} models @param {Screen} screen
 */
export function placed(labels, controls, models, screen) {
  /** @type {Placed[]} */
  const done = [];
  for (const label of labels) {
    const { at, drop, width, height } = label;
    const away = !screen.shows(at);
    if (away && !label.always) continue;
    const wanted = { x: at.x, y: at.y + drop, width: width + (away ? ARROW + 4 : 0), height };
    const taken = [...controls, ...done.map(({ box }) => box)];
    const all = [...taken, ...models];
    const beside =
      label.rivals && !away ? roomFor(wanted, all, screen, (box) => unmistakable(label, box)) : null;
    const box = beside ?? roomFor(wanted, all, screen) ?? roomFor(wanted, taken, screen);
    if (box) done.push({ ...label, box, away });
  }
  return done;
}

/** They lie under the models, so that each runs right up to its own. @param {{labels: Placed[]}} props */
export function Leaders({ labels }) {
  return labels.map(({ at, box, away, leader }) => {
    if (away || !leader) return null;
    const from = nearestOf(box, at);
    return html`<line class="leader" stroke=${leader} x1=${from.x} y1=${from.y} x2=${at.x} y2=${at.y} />`;
  });
}

/** Drawn in pixels, from the middle of the screen. @param {{labels: Placed[]}} props */
export function Labels({ labels }) {
  return labels.map(({ at, box, away, drawing }) => {
    const towards = (Math.atan2(at.y - box.y, at.x - box.x) * 180) / Math.PI;
    const hand = at.x < box.x ? -1 : 1;
    const turned = `translate(${(hand * (box.width - ARROW)) / 2} 0) rotate(${towards})`;
    return html`<g class="caption" transform="translate(${box.x} ${box.y})">
      <g transform="translate(${away ? -hand * (ARROW / 2 + 2) : 0} 0)">${drawing}</g>
      ${away && html`<path class="pointer" d="M7 0L-5-5-2 0-5 5z" transform=${turned} />`}
    </g>`;
  });
}
