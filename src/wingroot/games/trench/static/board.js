// The trench game's table: the front, the aircraft, and whatever the player is deciding.
import { useMemo } from "preact/hooks";
import { Aircraft, Shadow } from "wingroot/art/aircraft.js";
import { around, cornersOf, useCamera } from "wingroot/board/camera.js";
import { crewOf, OwnRingAt } from "wingroot/board/own-aircraft.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { apart, Stage } from "wingroot/board/stage.js";
import { Pointer, RowNumbers } from "hexes/bearings.js";
import { boundsOf, centre, outline, sameHex, towards } from "hexes/grid.js";
import { MoveOrders } from "hexes/move-orders.js";
import { Piece, Planned, poseOf, Reach, useFlight } from "hexes/overlays.js";
import { Track, TrackKey, Tracks } from "hexes/tracks.js";
import { useHexPlan } from "hexes/use-hex-plan.js";
import { setFaces } from "./attack-die.js";
import { AttackOrders, useAttack } from "./attack-orders.js";
import { Counter } from "./counters.js";
import { Effects } from "./effects.js";
import { emblemsOf } from "./emblems.js";
import { Ground } from "./ground.js";
import { Lines } from "./lines.js";
import { Scout } from "./scout.js";
import { Sheets } from "./sheets.js";
import { useEnemyTap } from "./use-enemy-tap.js";
import { Zone } from "./zone.js";

/** @import { BoardProps } from "wingroot/table/game-module.js" */
/** @import { GameTypes, Plan, State, Target } from "./server.js" */

// Pixels to a hex: enough to put a finger on.
const ZOOM = { least: 36, most: 64 };
// While others move, a smaller picture will do if it shows them too.
const WAITING_ZOOM = 22;
const NEAR_HEXES = 4.1;
const MODEL = "scale(0.56)";

/** @param {string} type */
const modelOf = (type) => html`<g transform=${MODEL}><${Aircraft} type=${type} side=${0} /></g>`;

/**
 * The mover and where it can go, and the targets too if there is room.
 * @param {BoardProps<GameTypes>} props @param {Plan[] | null} plans
 * @param {number[]} own The player's aircraft that are in the air, where others fly the rest.
 */
function focusOn({ view, story, playing, reviewing }, plans, own) {
  const scout = view.scout ? [centre(view.scout)] : [];
  const targets = [...view.targets.map((each) => centre(each.hex)), ...scout];
  if (reviewing) {
    const flown = story.flatMap((moment) => moment.view.aircraft.map((each) => centre(each.position.hex)));
    const all = around([...flown, ...targets], 1.2);
    return { ...ZOOM, must: all, wish: all };
  }
  const acted = playing ? story[story.length - 1].events.find((event) => "aircraft" in event) : undefined;
  const mover = acted?.aircraft ?? view.up;
  const { hex, facing } = view.aircraft[mover].position;
  if (own.length && !own.includes(mover)) {
    const must = around([centre(view.aircraft[own[0]].position.hex)], 1.5);
    const wish = around([...cornersOf(must), ...cornersOf(around([centre(hex)], 2))], 0);
    return { least: WAITING_ZOOM, most: ZOOM.least, must, wish };
  }
  // A long dive's widest swings may be left to a pan, rather than shrink every hex.
  const near = plans
    ? plans
        .filter((plan) => !plan.turns_and_slips || apart(centre(plan.end.hex), centre(hex)) < NEAR_HEXES)
        .map((plan) => centre(plan.end.hex))
    : [towards(hex, facing, playing || view.crossed.length ? -3 : 3), ...scout];
  const must = around([centre(hex), ...near], 0.8);
  return {
    ...ZOOM,
    must,
    wish: around([...cornersOf(must), ...cornersOf(around([centre(hex), ...targets], 0.8))], 0),
  };
}

/** @param {BoardProps<GameTypes>} props */
export function Board(props) {
  const { view, rules, story, playing, reviewing, question, act } = props;
  const moment = story[story.length - 1];
  const { captions } = moment;
  setFaces(captions.faces);
  // The ground and the counters stay as they were until a moment has been played.
  const earlier = playing ? story[story.length - 2] : undefined;
  const before = earlier?.view ?? view;
  const { covered } = earlier?.captions ?? captions;
  const flier = view.aircraft[view.up];
  const attacking = question && (view.crossed.length > 0 || view.sighted);

  const planner = useHexPlan(props, question && !attacking ? flier.position : null);
  const plotting = useEnemyTap(planner, view, captions);
  const flight = useFlight(moment, playing);
  const cue = useMemo(() => ({}), [planner.plans, reviewing, !question && moment, attacking]);
  const crew = crewOf(
    props,
    view.aircraft.map(() => 0),
  );
  const aloft = crew.own.filter((at) => before.aircraft[at].status === "flying");
  const camera = useCamera({ bounds: boundsOf(view.map), focus: focusOn(props, planner.plans, aloft), cue });

  const active = view.outcome ? undefined : before.up;
  const ground = useMemo(
    () => html`<${Ground} view=${before} rules=${rules} covered=${covered} />`,
    [before],
  );
  const sheets = useMemo(
    () => html`<${Sheets} captions=${captions} active=${active} crew=${crew} />`,
    [captions, active, JSON.stringify(crew)],
  );
  const attack = useAttack(props, captions);

  /** @param {import("wingroot/api/types.js").Point} at */
  function tap(at) {
    if (!attacking) return plotting.tap(at, camera.scale);
    const aim = attack.aims.find(({ hex }) => apart(centre(hex), at) < 0.6);
    if (aim) attack.aimAt(aim);
  }

  const emblems = emblemsOf(view.aircraft);
  const names = view.aircraft.map(({ name }) => name);
  const flown = { story, playing, bold: reviewing };
  const tracks = emblems.length
    ? html`<${Tracks} ...${flown} camera=${camera} emblems=${emblems} />`
    : html`<${Track} ...${flown} />`;
  /** @param {number} at */
  const poseAt = (at) => (flight?.aircraft === at ? flight.pose : poseOf(view.aircraft[at].position));
  /** @param {State["aircraft"][number]} aircraft @param {number} at */
  function piece({ name, condition: { kind }, position }, at) {
    const { status } = before.aircraft[at];
    if (status === "home" || status === "astray" || status === "down") return null;
    const line = view.aircraft
      .slice(0, at)
      .filter((other) => sameHex(other.position.hex, position.hex)).length;
    return html`<${Piece}
      key=${at}
      camera=${camera}
      pose=${poseAt(at)}
      model=${modelOf(kind)}
      shadow=${status === "flying" && html`<g transform=${MODEL}><${Shadow} type=${kind} /></g>`}
      look=${status === "flying" ? "" : "wreck"}
      tag=${emblems.length ? { name, emblem: emblems[at], line } : undefined}
    />`;
  }
  /** @param {Target} target @param {number} at */
  const counter = (target, at) => html`<${Counter} target=${target} name=${captions.targets[at].name} />`;
  const standing = before.targets.filter((each) => each.destroyed_by === null);
  const pieces = view.aircraft.map(piece);
  const title = `${flier.name}, move ${view.turn}`;
  const notice =
    plotting.notice &&
    html`<div class="mark danger" role="alert">
      <p><${Ruled} text=${plotting.notice} /></p>
    </div>`;

  return html`<${Stage} camera=${camera} label="The front" ground=${ground} onTap=${tap}>
      ${tracks}
      <${Reach} planner=${planner} />
      <g
        >${view.lines && html`<${Lines} camera=${camera} columns=${view.map.columns} enemyRow=${view.lines.at} />`}</g
      >
      <${Zone} hexes=${covered} look="posts" />
      ${!playing && html`<${Zone} hexes=${captions.hunted} look="hunted" />`}
      <${RowNumbers} camera=${camera} rows=${view.map.rows} />
      ${question && html`<path class="mover" d=${outline(flier.position.hex, 0.92)} />`}
      ${attacking && html`<path class="crossed-target" d=${outline(attack.aim.hex, 1.2)} />`}
      <g>${before.targets.map(counter)}</g>
      ${standing.map(({ hex, points }) => html`<${Pointer} camera=${camera} hex=${hex} label=${points} />`)}
      <${Scout} camera=${camera} moment=${moment} hex=${before.scout} playing=${playing} />
      <g>${aloft.map((at) => html`<${OwnRingAt} camera=${camera} at=${poseAt(at)} radius=${0.5} />`)}</g>
      <g>${[...pieces.filter((_, at) => at !== active), active !== undefined && pieces[active]]}</g>
      <${Planned} camera=${camera} planner=${planner} model=${modelOf(flier.condition.kind)} />
      ${playing && html`<g key=${story.length}><${Effects} camera=${camera} moment=${moment} /></g>`}
    <//>
    ${reviewing && emblems.length > 0 && html`<${TrackKey} names=${names} emblems=${emblems} />`}
    ${planner.start && html`<${MoveOrders} planner=${planner} title=${title} act=${act} urgent>${notice}<//>`}
    ${attacking && html`<${AttackOrders} ...${{ attack, act }} />`}
    ${!question && !reviewing && html`<section class="orders paper idle"><h2>Move ${before.turn}</h2></section>`}
    ${sheets}`;
}
