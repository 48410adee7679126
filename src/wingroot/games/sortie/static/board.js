// The raid's table: the map, the aircraft, and whatever the player is deciding.
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLoaded, useProgress } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { crewOf } from "wingroot/board/own-aircraft.js";
import { Pin, Stage } from "wingroot/board/stage.js";
import { FlakBursts, flyingTime, Gunfire, hangingFlak, placesAt } from "./effects.js";
import { Labels, Leaders } from "./labels.js";
import { Country, Scale } from "./map.js";
import { MoveOrders } from "./move-orders.js";
import { PlainOrders, TakeOffOrders, UnderOrders } from "./orders.js";
import { Approach, EnemyGuns, Ghost, GoodShots, Guns, Reach, TakeOffRun, Waypoint } from "./overlays.js";
import { Airfields, Models, Tracks, underWay } from "./pieces.js";
import { sceneOf, useOverlaid } from "./scene.js";
import { Sheets } from "./sheets.js";
import { usePlanner } from "./planner.js";
import { takesOrders, useAutopilot } from "./use-autopilot.js";
import { useGoodShots } from "./use-good-shots.js";
import { useView } from "./use-view.js";

/** @import { BoardProps, Point } from "./types.js" */
/** @import { Scene } from "./scene.js" */

/** @param {BoardProps} props */
export function Board(props) {
  const { view, rules, story, question, playing, reviewing, hint, ask, act, hurried, onHurry } = props;
  const moment = story[story.length - 1];
  const figures = moment.captions;
  const [actor = 0] = view.queue;
  const [mine, here, own] = [view.aircraft[actor], view.places[actor], figures[actor]];

  const autopilot = useAutopilot(props);
  const { needed, held } = autopilot;
  const aloft = figures.filter((_, at) => underWay(view.aircraft[at]));
  const quiet = aloft.length > 0 && aloft.every(({ finished }) => finished);
  // Skipping ends where the player is needed.
  useEffect(() => {
    if (needed && hurried) onHurry(false);
  }, [needed]);
  const moving = needed && view.step === "move";
  const leaving = needed && mine.status === "waiting";
  const crew = crewOf(
    props,
    view.aircraft.map(({ side }) => side),
  );
  const camera = useView(props, autopilot, crew);
  const allSpots = useGoodShots(props, moving);
  const planner = usePlanner(props, camera, {
    figures: own,
    moving,
    spots: allSpots,
    paused: autopilot.paused,
  });
  const { plan } = planner;
  const [fuel] = useLoaded(async () => (needed ? { view, needs: await ask("fuel") } : null), [view, needed]);
  const needs = fuel?.view === view ? fuel.needs : null;

  // A course set by hand overrules the hint of the time, and a later hint overrules it.
  // It outlasts the declarations of other players, which change the view.
  const takeOff = `${view.turn} ${actor}`;
  const [steered, setSteered] = useState(
    /** @type {{takeOff: string, hint: unknown, heading: number} | null} */ (null),
  );
  const byHand = steered?.takeOff === takeOff ? steered : null;
  const advice = byHand?.hint === hint ? null : hint;
  const heading = advice?.action.heading ?? byHand?.heading ?? here.heading;
  /** @param {number} degrees */
  const onHeading = (degrees) => setSteered({ takeOff, hint, heading: (Math.round(degrees) + 360) % 360 });

  /** @param {Point} at */
  function tap(at) {
    if (plan) planner.point(at);
    else if (leaving) onHeading((Math.atan2(at.y - here.y, at.x - here.x) * 180) / Math.PI);
  }

  const share = useProgress(moment, playing ? flyingTime(moment) : 0);
  const flying = share < 1;
  const places = flying ? placesAt(moment, share) : view.places;
  // Hits and losses show when the flying is done.
  const seen = flying ? (story.at(-2)?.view ?? view) : view;
  const tracks = useMemo(
    () =>
      html`<${Tracks} story=${flying && story.length > 1 ? story.slice(0, -1) : story} whole=${reviewing} />`,
    [story, flying, reviewing],
  );
  const square = Math.max(view.depots[1].x / 4, ...figures.map(({ card }) => card.per_turn / 2));
  const homing =
    needed &&
    mine.status === "flying" &&
    (planner.task === "home" || view.step === "declare" || (needs?.[actor] ?? 0) >= mine.fuel - 1);
  const chosen = needed ? actor : undefined;
  const spots = allSpots.filter(({ end }) => end.level === plan?.end.level);
  const shots = playing && !flying ? moment.events.filter((event) => event.is === "Shot") : [];
  const flak = flying ? [] : hangingFlak(story);
  const overlaid = useOverlaid(camera, reviewing);
  const subject = {
    camera,
    view: seen,
    rules,
    places,
    figures,
    square,
    chosen,
    plan,
    spots,
    shots,
    flak,
    homing,
  };
  const scene = camera.scale > 0 && sceneOf(subject, overlaid);
  /** @param {(scene: Scene) => import("wingroot/api/types.js").Markup} draw */
  const inPixels = (draw) => scene && html`<${Pin} camera=${camera} at=${scene.middle}>${draw(scene)}<//>`;
  const asked = needed && question && { ...props, question, autopilot, figures: own };
  const half = rules.guns.arc;
  const field = { x: view.depots[mine.side].x, y: 0 };
  const course = { ...here, heading };
  const waypoints = held.map((order, at) => {
    if (!order?.to || (needed && view.aircraft[at].side !== mine.side)) return null;
    return html`<${Waypoint} camera=${camera} from=${places[at]} to=${order.to} />`;
  });
  const idle = html`<section class="orders paper idle" aria-busy="true"><h2>Turn ${view.turn}</h2></section>`;

  const flight = view.aircraft.filter(({ side }) => props.ownSides.includes(side));
  const spent = flight.length > 0 && !flight.some(takesOrders);
  const watching = !needed && !reviewing && (held.some(Boolean) || spent);

  return html`${watching && html`<${UnderOrders} ...${{ view, autopilot, quiet, hurried, onHurry }} />`}
    <${Stage}
      camera=${camera}
      label="The map, turn ${view.turn}"
      ground=${html`<${Country} camera=${camera} size=${square} />`}
      onGrab=${planner.grab}
      onTap=${tap}
    >
      ${inPixels(({ towns }) => html`<${Labels} labels=${towns} />`)}
      <${Airfields} camera=${camera} view=${seen} radius=${rules.raid.field / 2} />
      ${homing && html`<${Approach} field=${field} inches=${own.approach} />`} ${tracks} ${waypoints}
      ${leaving && html`<${TakeOffRun} camera=${camera} from=${course} card=${own.card} />`}
      ${moving && html`<${EnemyGuns} view=${view} figures=${figures} half=${half} />`}
      ${moving && html`<${Reach} start=${here} figures=${own} changing=${!!plan?.action.levels} />`}
      ${needed && view.step === "fire" && html`<${Guns} place=${here} range=${own.gun_range} half=${half} />`}
      ${plan && planner.far && html`<${Waypoint} camera=${camera} from=${plan.end} to=${planner.far} />`}
      ${plan && html`<${Ghost} ...${{ camera, view, plan, half }} range=${own.gun_range} />`}
      ${inPixels(({ labels }) => html`<${Leaders} labels=${labels} />`)}
      ${inPixels(
        (scene) =>
          html`<${Models}
            ...${{ camera, scene, places, chosen }}
            aircraft=${seen.aircraft}
            own=${reviewing ? [] : crew.own}
            heading=${leaving ? heading : undefined}
          />`,
      )}
      <${GoodShots} camera=${camera} spots=${spots} />
      <g key=${story.length}><${Gunfire} ...${{ camera, view, shots }} /></g>
      ${inPixels(({ models }) => html`<${FlakBursts} models=${models} flak=${flak} />`)}
      ${inPixels(({ labels }) => html`<${Labels} labels=${labels} />`)}
      <${Scale} camera=${camera} />
    <//>
    ${moving && html`<${MoveOrders} ...${{ view, planner, autopilot, act }} figures=${own} spots=${allSpots} />`}
    ${asked && leaving && html`<${TakeOffOrders} ...${{ ...asked, heading, onHeading }} hint=${advice} />`}
    ${asked && !moving && !leaving && html`<${PlainOrders} ...${asked} />`} ${!needed && !reviewing && idle}
    <${Sheets}
      crew=${crew}
      view=${view}
      rules=${rules}
      figures=${figures}
      needs=${needs}
      autopilot=${autopilot}
    />`;
}
