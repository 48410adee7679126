// The latest rolls, laid over a corner of the board.
import { useEffect, useState } from "preact/hooks";
import { isBot } from "../widgets/frame.js";
import { html } from "../widgets/html.js";
import { Entry } from "./log.js";

/** @typedef {import("../api/types.js").Line} Line @typedef {import("../api/types.js").Moment} Moment */

const MOST_MOMENTS = 3;
const MOST_LINES = 4;
const MOST_DICE = 6;
const SHOWN_MS = 4500;

/** @param {Line} line */
const isSmallRoll = ({ tone, dice }) => !tone && !!dice && dice.length <= MOST_DICE;

/** The rolls and grave news since a person last acted. @param {Moment[]} story @param {string[]} seats */
function recentLines(story, seats) {
  const acted = story.findLastIndex((moment) => moment.side !== null && !isBot(seats[moment.side]));
  const from = Math.max(acted, story.length - MOST_MOMENTS, 0);
  const all = story
    .slice(from)
    .flatMap((moment, step) => moment.lines.map((line, at) => ({ line, key: `${from + step}.${at}` })));
  // Of two lines that read alike, the earlier turn's dice would be taken for this one's.
  /** @param {number} at */
  const isRepeated = (at) => all.slice(at + 1).some((later) => later.line.text === all[at].line.text);
  return all
    .filter(({ line }, at) => line.tone === "grave" || (isSmallRoll(line) && !isRepeated(at)))
    .slice(-MOST_LINES);
}

/** @param {{story: Moment[], seats: string[], marked: boolean}} props */
export function Tray({ story, seats, marked }) {
  const lines = recentLines(story, seats);
  // The dice are picked up again after a while, since they cover part of the table.
  const latest = lines.at(-1)?.line;
  const [cleared, clear] = useState(latest && story.length > 1 ? latest : undefined);
  useEffect(() => {
    const timer = setTimeout(() => clear(latest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  const fresh = lines.slice(lines.findIndex(({ line }) => line === cleared) + 1);
  return html`<ol class="tray" aria-hidden="true" inert>
    ${fresh.map(({ line, key }) => html`<${Entry} key=${key} line=${line} marked=${marked} bare />`)}
  </ol>`;
}
