// The dogfight's table: the cloth, the aircraft, and whatever the player is deciding.
import { useMemo } from "preact/hooks";
import { around, useCamera } from "wingroot/board/camera.js";
import { crewOf, OwnRingAt } from "wingroot/board/own-aircraft.js";
import { Choices } from "wingroot/table/choices.js";
import { useProgress } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { apart, Stage } from "wingroot/board/stage.js";
import { DeclaredLines, DeclaredList } from "./declared.js";
import { Effects, FLIGHT_MS } from "./effects.js";
import { enemiesOf, focusOn, forSpectator, keepingInSight } from "./focus.js";
import { FRAME, Ground } from "./ground.js";
import { ArrivalLabels, Names, Tails } from "./labels.js";
import { LineLabels } from "./lines.js";
import { MoveOrders } from "./move-orders.js";
import { Arcs, Ghost, Reach, Reticles, TargetLabels } from "./overlays.js";
import { Model, Post, Tracks, Wreck } from "./pieces.js";
import { Sheets } from "./sheets.js";
import { track } from "./tracks.js";
import { usePlanner } from "./planner.js";

/** @import { Aircraft, GameTypes, Preview, Rules, State } from "./server.js" */
/** @typedef {import("wingroot/table/game-module.js").BoardProps<GameTypes>} BoardProps */

// More enemy arcs than this would bury the table.
const MOST_ARCS = 3;

/**
 * The arcs that a plan brings into play: those of enemies who have moved, and its own.
 * @param {{view: State, rules: Rules, plan: Preview}} props
 */
function PlanArcs({ view, rules, plan }) {
  const mover = view.order[view.moved];
  const silent = [...view.bombing, ...view.breaking_off];
  const theirs = enemiesOf(view, mover)
    .filter((at) => view.order.slice(0, view.moved).includes(at) && !silent.includes(at))
    .slice(0, MOST_ARCS)
    .map(
      (at) =>
        html`<${Arcs} view=${view} rules=${rules} index=${at} place=${view.places[at]} look="theirs" />`,
    );
  const armed = plan.verdict === "legal" && !plan.can_bomb;
  return html`${theirs}
  ${armed && html`<${Arcs} view=${view} rules=${rules} index=${mover} place=${plan.end} look="mine" />`}`;
}

/** @param {{view: State, rules: Rules}} props */
function AimingArc({ view, rules }) {
  const { aircraft, facing } = view.aiming[0];
  const place = view.places[aircraft];
  if (view.aircraft[aircraft].post) return null;
  return html`<${Arcs}
    view=${view}
    rules=${rules}
    index=${aircraft}
    place=${place}
    look="mine"
    only=${facing}
  />`;
}

/** @param {BoardProps} props */
export function Board(props) {
  const { view, rules, story, playing, reviewing, question, hint, act } = props;
  const { table, targets, aircraft } = view;
  const moment = story[story.length - 1];
  const flight = playing ? moment.events.find((event) => event.is === "Flew") : undefined;
  const next = view.outcome ? undefined : (view.aiming[0]?.aircraft ?? view.order[view.moved]);
  const active = playing ? flight?.aircraft : next;

  const bounds = around(
    [
      { x: 0, y: 0 },
      { x: table.width, y: table.depth },
    ],
    FRAME + 0.15,
  );
  const before = story[story.length - 2]?.view ?? view;
  const crew = crewOf(
    props,
    aircraft.flatMap(({ side, post }) => (post ? [] : [side])),
  );
  const aloft = crew.own.filter((at) => aircraft[at].fate === "flying");
  const close = focusOn(flight ? { ...props, view: before } : props, active, bounds);
  const action = props.ownSides.length || reviewing ? close : forSpectator(close, view);
  const waiting = aloft.length > 0 && !reviewing && !question && !aloft.some((at) => at === active);
  const focus = waiting
    ? keepingInSight(
        action,
        aloft.map((at) => view.places[at]),
      )
    : action;
  // Another player's declaration is no reason to undo this one's panning and zooming.
  const cue = [view.round, view.moved, active, view.aiming[0]?.facing, playing, reviewing, waiting].join();
  const camera = useCamera({ bounds, focus, cue, upright: table.width > table.depth ? -90 : 0 });
  const planner = usePlanner(props, camera);
  const { plan, outlines } = planner;
  const aiming = question && view.aiming[0];

  const share = useProgress(moment, flight ? FLIGHT_MS : 0);
  const places = flight
    ? view.places.with(
        flight.aircraft,
        track(flight.start, flight.legs, share * (2 - share)).at(-1) ?? flight.start,
      )
    : view.places;

  const ground = useMemo(
    () => html`<${Ground} table=${table} targets=${targets} radius=${rules.table.target_radius} />`,
    [targets.map((each) => each.bombed).join()],
  );
  const tracks = useMemo(
    () => html`<${Tracks} story=${flight ? story.slice(0, -1) : story} view=${view} whole=${reviewing} />`,
    [story, flight, reviewing],
  );
  const sheets = useMemo(
    () => html`<${Sheets} ...${{ view, rules, active, crew }} captions=${moment.captions} />`,
    [view, active, JSON.stringify(crew)],
  );

  /** @param {import("wingroot/api/types.js").Point} at */
  function tap(at) {
    if (plan) return planner.point(at);
    const [target] = (aiming ? aiming.targets : [])
      .filter((each) => apart(places[each], at) < 1.2)
      .sort((one, other) => apart(places[one], at) - apart(places[other], at));
    if (target !== undefined) act({ is: "Fire", target });
  }

  /** @param {number} at */
  const goingDown = (at) => playing && before.aircraft[at].fate === "flying";
  /** @param {Aircraft} each */
  const down = (each) => each.fate === "crashed" || each.fate === "stalled";
  const scene = { camera, view, rules };

  /** @param {Aircraft} each @param {number} at */
  function wreck(each, at) {
    if (!down(each) || goingDown(at)) return null;
    return each.post ? post(each, at) : html`<${Wreck} aircraft=${each} place=${places[at]} />`;
  }
  /** @param {Aircraft} each @param {number} at */
  function post(each, at) {
    if (!each.post) return null;
    const look = !down(each) ? "" : goingDown(at) ? "falling" : "wreck";
    const where = { side: each.side, place: places[at], turn: camera.turn };
    return html`<${Post} key=${at} post=${each.post} ...${where} look=${look} />`;
  }
  /** @param {Aircraft} each @param {number} at */
  const present = (each, at) => each.fate === "flying" || goingDown(at);
  /** @param {Aircraft} each @param {number} at */
  function model(each, at) {
    const awaited = each.fate === "waiting" && !view.outcome;
    if (each.post || !(present(each, at) || awaited)) return null;
    const look = awaited ? "awaited" : down(each) ? "falling" : "";
    return html`<${Model} key=${at} aircraft=${each} place=${places[at]} look=${look} />`;
  }
  const chosen = question && active !== undefined && places[active];
  const radius = rules.table.target_radius;

  return html`<${Stage}
      camera=${camera}
      label="The table, round ${view.round}"
      ground=${ground}
      onGrab=${planner.grab}
      onTap=${tap}
    >
      ${aircraft.map(wreck)} ${tracks}
      ${plan && html`<${PlanArcs} view=${view} rules=${rules} plan=${plan} />`}
      ${aiming && html`<${AimingArc} view=${view} rules=${rules} />`}
      ${outlines && chosen && html`<${Reach} start=${chosen} outlines=${outlines} />`}
      ${chosen && html`<circle class="chosen" cx=${chosen.x} cy=${chosen.y} r="1.05" />`}
      <g>${aircraft.map((each, at) => present(each, at) && post(each, at))}</g>
      <g>${aloft.map((at) => html`<${OwnRingAt} camera=${camera} at=${places[at]} radius=${0.85} />`)}</g>
      <g><${DeclaredLines} view=${view} /></g>
      <g><${Tails} view=${view} /></g>
      <g>${aircraft.map(model)}</g>
      ${plan && html`<${Ghost} ...${scene} plan=${plan} wish=${planner.wish} />`}
      ${aiming && html`<${Reticles} camera=${camera} view=${view} />`}
      <g>${table.lines && html`<${LineLabels} camera=${camera} table=${table} x=${table.lines.at} />`}</g>
      <${TargetLabels} camera=${camera} targets=${targets} radius=${radius} />
      <g><${ArrivalLabels} camera=${camera} view=${view} /></g>
      <g><${Names} ...${scene} places=${places} pilots=${moment.captions.pilots} /></g>
      ${playing && html`<g key=${story.length}><${Effects} camera=${camera} moment=${moment} /></g>`}
    <//>
    ${planner.moving && html`<${MoveOrders} view=${view} rules=${rules} planner=${planner} act=${act} />`}
    ${
      aiming &&
      html`<section class="orders paper firing" aria-label="Orders">
        <h2>Declare fire</h2>
        <${Choices} choices=${question.choices} hint=${hint} act=${act} />
        <${DeclaredList} view=${view} />
      </section>`
    }
    ${!question && !reviewing && html`<section class="orders paper idle"><h2>Round ${view.round}</h2></section>`}
    ${sheets}`;
}
