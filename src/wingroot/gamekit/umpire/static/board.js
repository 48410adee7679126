// An umpire's sheet: a card for each aircraft, and a button for each thing that can happen.
import { useState } from "preact/hooks";
import { loadGame } from "wingroot/api/games.js";
import { Boxes } from "wingroot/widgets/boxes.js";
import { useLoaded } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Rulings } from "./rulings.js";

/** @param {{card: import("./server.js").Card, picked: boolean, picture: import("preact").ComponentChildren}} props */
function AircraftCard({ card: { name, facts, tracks, alarms, cotton, stamp }, picked, picture }) {
  return html`<article class="record paper ${picked ? "picked" : ""}" aria-label=${name}>
    <h3>${name}</h3>
    ${tracks.map((track) => html`<${Boxes} ...${track} />`)}
    ${facts.map((fact) => html`<small><${Ruled} text=${fact} /></small>`)}
    ${alarms.map((alarm) => html`<p class="alarm"><${Ruled} text=${alarm} /></p>`)}
    ${cotton.length > 0 && html`<p class="cotton">Cotton: ${cotton.join(", ")}</p>`} ${picture}
    ${stamp && html`<strong class="stamp">${stamp}</strong>`}
  </article>`;
}

/** @param {import("./rulings.js").BoardProps} props */
export function Board(props) {
  const { story, rules, gameName, umpiring } = props;
  const { cards, chore } = story[story.length - 1].captions;
  const [picked, onPick] = useState(cards.length === 1 ? [0] : []);
  const hasPictures = cards.some((card) => card.picture);
  const [art] = useLoaded(
    async () => hasPictures && loadGame(gameName, "umpire.js", "umpire.css"),
    [hasPictures],
  );
  const highlighted = chore?.aircraft ?? picked;
  const records = cards.map((card, at) => {
    const picture = art && card.picture && html`<${art.Picture} picture=${card.picture} rules=${rules} />`;
    return html`<${AircraftCard} card=${card} picked=${highlighted.includes(at)} picture=${picture} />`;
  });
  return html`${umpiring && html`<${Rulings} ...${props} picked=${picked} onPick=${onPick} />`}
    <section class="records" aria-label="Aircraft" tabindex="0">${records}</section>`;
}
