// The patrol's table: the chart, the cards, the aircraft and the orders.
import { useMemo, useState } from "preact/hooks";
import { around, useCamera } from "wingroot/board/camera.js";
import { useLoaded, useProgress } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { apart, Stage } from "wingroot/board/stage.js";
import { AircraftSheet, Dashboard } from "./aircraft-panel.js";
import { Cards } from "./cards.js";
import { Aeroplane, Borders, placeOf, Zones } from "./chart.js";
import { CHART, Sea } from "./coast.js";
import { Orders } from "./orders.js";

/** @import { BoardProps } from "wingroot/table/game-module.js" */
/** @import { Chart, GameTypes, Outlook } from "./server.js" */

const BOUNDS = { left: 0, top: 0, right: CHART.width, bottom: CHART.height };
const CROSSING_MS = 700;
const TAP_PIXELS = 36;

/** @typedef {{chart: Chart, outlook: Outlook, chosen: string, choose: (zone: string) => void}} ChartProps */

/** @param {BoardProps<GameTypes> & ChartProps} props */
function ChartTable({ view, story, playing, reviewing, question, chart, outlook, chosen, choose }) {
  const moment = story[story.length - 1];
  /** @param {string[]} names @param {number} margin */
  const area = (names, margin) =>
    around(
      names.map((name) => placeOf(chart, name)),
      margin,
    );
  const whole = [...view.track, ...outlook.route];
  const must = area(reviewing || !view.turn ? whole : outlook.route.slice(0, 2), 62);
  const focus = { must, wish: area(whole, 110), least: 0.72, most: 1.25 };
  const camera = useCamera({ bounds: BOUNDS, focus, cue: `${outlook.route} ${reviewing} ${!view.turn}` });
  const share = useProgress(moment, playing ? CROSSING_MS : 0);
  const ground = useMemo(() => html`<${Sea} /><${Borders} chart=${chart} />`, [chart]);
  const crossings = question?.choices.filter((each) => each.action.zone) ?? [];

  /** @param {import("wingroot/api/types.js").Point} at */
  function tap(at) {
    /** @param {string} name */
    const pixels = (name) => apart(placeOf(chart, name), at) * camera.scale;
    const [nearest] = crossings
      .map((each) => each.action.zone)
      .sort((one, other) => pixels(one) - pixels(other));
    choose(nearest && pixels(nearest) < TAP_PIXELS ? nearest : "");
  }

  const open = crossings.filter((each) => !each.why_not).map((each) => each.action.zone);
  const before = story[story.length - 2]?.view ?? view;
  const shaken = playing && moment.events.some((event) => event.is === "Struck");
  return html`<${Stage} camera=${camera} label="The chart" ground=${ground} onTap=${tap}>
    <${Zones} ...${{ camera, chart, view, outlook, open, chosen }} />
    <g class=${shaken ? "shaken" : ""}
      ><${Aeroplane} ...${{ camera, chart, view, before, outlook, share }}
    /></g>
  <//>`;
}

/** @param {BoardProps<GameTypes>} props */
export function Board(props) {
  const { view, rules, story, reviewing, ask } = props;
  const outlook = story[story.length - 1].captions;
  const [chart, fault] = useLoaded(() => ask("chart"), [view.turn > 0, reviewing]);
  const [tapped, setTapped] = useState({ view, zone: "" });
  const chosen = tapped.view === view ? tapped.zone : "";
  const choose = (/** @type {string} */ zone) => setTapped({ view, zone });
  const table = chart
    ? html`<${ChartTable} ...${{ ...props, chart, outlook, chosen, choose }} />`
    : html`<section class="board">${fault}</section>`;
  return html`${table}
    <${Dashboard} view=${view} outlook=${outlook} rules=${rules} />
    <${Cards} view=${view} cards=${outlook.cards} />
    ${!reviewing && html`<${Orders} ...${props} outlook=${outlook} chosen=${chosen} choose=${choose} />`}
    <${AircraftSheet} view=${view} outlook=${outlook} rules=${rules} />`;
}
