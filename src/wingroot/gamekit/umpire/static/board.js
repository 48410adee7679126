// An umpire's sheet: a card for each aircraft, and a button for each thing that can happen.
import { useState } from "preact/hooks";
import { loadGame } from "wingroot/api/games.js";
import { Badge } from "wingroot/art/liveries.js";
import { Boxes } from "wingroot/widgets/boxes.js";
import { useLoaded } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Rulings } from "./rulings.js";

/**
 * @param {object} props
 * @param {import("./server.js").Card} props.card
 * @param {boolean} props.picked
 * @param {import("preact").ComponentChildren} props.side
 * @param {string} [props.player]
 * @param {import("preact").ComponentChildren} props.picture
 */
function AircraftCard({
  card: { name, facts, tracks, alarms, cotton, stamp },
  picked,
  side,
  player,
  picture,
}) {
  return html`<article class="record paper ${picked ? "picked" : ""}" aria-label=${name}>
    <h3>${name} ${side}</h3>
    ${player && html`<small class="player">${player}</small>`}
    ${tracks.map((track) => html`<${Boxes} ...${track} />`)}
    ${facts.map((fact) => html`<small><${Ruled} text=${fact} /></small>`)}
    ${alarms.map((alarm) => html`<p class="alarm"><${Ruled} text=${alarm} /></p>`)}
    ${cotton.length > 0 && html`<p class="cotton">Cotton: ${cotton.join(", ")}</p>`} ${picture}
    ${stamp && html`<strong class="stamp">${stamp}</strong>`}
  </article>`;
}

/** @param {{tallies: import("./server.js").Tally[]}} props */
function Score({ tallies }) {
  const rows = tallies.map(({ name, points, items }, side) => {
    const scored = items.map(([what, worth]) => `${what} +${worth}`).join(" · ");
    return html`<p><${Badge} side=${side} /> <b>${name} ${points}</b> <small>${scored}</small></p>`;
  });
  return html`<div class="score paper" role="group" aria-label="Score">${rows}</div>`;
}

/** @param {{task: string, layout: string[]}} props */
const Mission = ({ task, layout }) =>
  html`<div class="score paper" role="group" aria-label="The mission">
    <p>
      <b><${Ruled} text=${task} /></b>
    </p>
    <small><${Ruled} text=${layout.join(" ")} /></small>
  </div>`;

/** @param {import("./rulings.js").BoardProps} props */
export function Board(props) {
  const { story, rules, gameName, umpiring, reviewing, mine, players } = props;
  const { cards, chore, score, task, layout } = story[story.length - 1].captions;
  const own = umpiring ? [] : mine.filter((at) => at < cards.length);
  const [chosen, onPick] = useState(cards.length === 1 ? [0] : []);
  const picked = own.length && !own.includes(chosen[0]) ? [own[0]] : chosen;
  const hasPictures = cards.some((card) => card.picture);
  const [art] = useLoaded(
    async () => hasPictures && loadGame(gameName, "umpire.js", "umpire.css"),
    [hasPictures],
  );
  const highlighted = chore?.aircraft ?? picked;
  const records = cards.map((card, at) => {
    const picture = art && card.picture && html`<${art.Picture} picture=${card.picture} rules=${rules} />`;
    const number = score?.sides[at] ?? 0;
    const side = score && html`<small><${Badge} side=${number} /> ${score.tallies[number].name}</small>`;
    return html`<${AircraftCard}
      card=${card}
      side=${side}
      player=${own.includes(at) ? "Yours" : players[at] && `Flown by ${players[at]}`}
      picked=${highlighted.includes(at)}
      picture=${picture}
    />`;
  });
  const ordered = [...own.map((at) => records[at]), ...records.filter((_, at) => !own.includes(at))];
  const stakes = task
    ? html`<${Mission} task=${task.words} layout=${layout} />`
    : score && html`<${Score} tallies=${score.tallies} />`;
  const entering = (umpiring || own.length > 0) && !reviewing;
  return html`${entering && html`<${Rulings} ...${props} picked=${picked} onPick=${onPick} />`}
    <section class="records" aria-label="Aircraft" tabindex="0">${!reviewing && stakes}${ordered}</section>`;
}
