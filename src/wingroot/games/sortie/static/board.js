// The raid's table: the map, the aircraft, and whatever the player is deciding.
import { useMemo, useState } from "preact/hooks";
import { useLoaded, useProgress } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Stage } from "wingroot/board/stage.js";
import { onward } from "wingroot/board/places.js";
import { flyingTime, Gunfire, placesAt } from "./effects.js";
import { Country, Scale } from "./map.js";
import { MoveOrders } from "./move-orders.js";
import { PlainOrders, TakeOffOrders, UnderOrders } from "./orders.js";
import { Approach, Ghost, Guns, Reach, Ruler, Waypoint } from "./overlays.js";
import { Airfields, lost, Model, parked, Tags, Tracks, underWay } from "./pieces.js";
import { Sheets } from "./sheets.js";
import { usePlan } from "./planner.js";
import { useStanding } from "./use-autopilot.js";
import { useView } from "./use-view.js";

/** @param {import("./types.js").BoardProps} props */
export function Board(props) {
  const { view, rules, story, playing, reviewing, hint, ask, act } = props;
  const moment = story[story.length - 1];
  /** @type {import("./types.js").Figures[]} */
  const figures = moment.captions;
  const [actor = 0] = view.queue;
  const [mine, here, own] = [view.aircraft[actor], view.places[actor], figures[actor]];

  const standing = useStanding(props);
  const { needed, held } = standing;
  const moving = needed && view.step === "move";
  const leaving = needed && mine.status === "waiting";
  const camera = useView(props, standing);
  const planner = usePlan(props, camera, own, moving);
  const { plan } = planner;
  const [fuel] = useLoaded(async () => (needed ? { view, needs: await ask("fuel") } : null), [view, needed]);
  const needs = fuel?.view === view ? fuel.needs : null;

  // A course set by hand overrules the hint of the time, and a later hint overrules it.
  const [course, setCourse] = useState(
    /** @type {{view: unknown, hint: unknown, heading: number} | null} */ (null),
  );
  const byHand = course?.view === view ? course : null;
  const advice = byHand?.hint === hint ? null : hint;
  const heading = advice?.action.heading ?? byHand?.heading ?? here.heading;
  /** @param {number} degrees */
  const onHeading = (degrees) => setCourse({ view, hint, heading: (Math.round(degrees) + 360) % 360 });

  /** @param {import("./types.js").Point} at */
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
    (planner.homeward || view.step === "declare" || needs?.[actor] >= mine.fuel - 1);
  const asked = { ...props, standing };

  return html`${!needed && held.some(Boolean) && html`<${UnderOrders} view=${view} standing=${standing} />`}
    <${Stage}
      camera=${camera}
      label="The map, turn ${view.turn}"
      ground=${html`<${Country} camera=${camera} size=${square} />`}
      onGrab=${planner.grab}
      onTap=${tap}
    >
      <${Airfields} camera=${camera} view=${seen} radius=${rules.raid.field / 2} />
      ${homing && html`<${Approach} camera=${camera} field=${{ x: view.depots[mine.side].x, y: 0 }} from=${here} inches=${own.approach} />`}
      ${tracks}
      ${held.map((order, at) => order?.to && (!needed || view.aircraft[at].side === mine.side) && html`<${Waypoint} camera=${camera} from=${places[at]} to=${order.to} />`)}
      ${leaving && html`<${Waypoint} camera=${camera} from=${here} to=${onward({ ...here, heading }, own.card.runway + own.card.per_phase)} /><${Ruler} from=${here} to=${onward({ ...here, heading }, own.card.runway)} look="course" />`}
      ${moving && view.aircraft.map((each, at) => each.side !== mine.side && each.status === "flying" && !view.queue.includes(at) && html`<${Guns} place=${places[at]} range=${figures[at].gun_range} half=${rules.guns.arc} look="theirs" />`)}
      ${moving && html`<${Reach} start=${here} figures=${own} changing=${!!plan?.action.levels} />`}
      ${needed && view.step === "fire" && html`<${Guns} place=${here} range=${own.gun_range} half=${rules.guns.arc} />`}
      ${plan && planner.far && html`<${Waypoint} camera=${camera} from=${plan.end} to=${planner.far} />`}
      ${plan && html`<${Ghost} camera=${camera} view=${view} plan=${plan} range=${own.gun_range} half=${rules.guns.arc} />`}
      <g>
        ${[...seen.aircraft.entries()]
          .sort(
            ([one, a], [other, b]) =>
              Number(underWay(a)) - Number(underWay(b)) ||
              Number(needed && one === actor) - Number(needed && other === actor),
          )
          .map(([at, each]) => {
            const place = parked(view, places, at, camera);
            const chosen = needed && at === actor;
            return html`<${Model}
              key=${at}
              camera=${camera}
              aircraft=${each}
              place=${chosen && leaving ? { ...place, heading } : place}
              look=${lost(each) ? "wreck" : chosen ? "chosen" : ""}
            />`;
          })}
      </g>
      <g><${Tags} camera=${camera} view=${seen} places=${places} figures=${figures} /></g>
      ${playing && !flying && html`<g key=${story.length}><${Gunfire} camera=${camera} moment=${moment} /></g>`}
      <${Scale} camera=${camera} />
    <//>
    ${moving && html`<${MoveOrders} view=${view} figures=${own} planner=${planner} standing=${standing} act=${act} />`}
    ${leaving && html`<${TakeOffOrders} ...${asked} hint=${advice} heading=${heading} onHeading=${onHeading} />`}
    ${needed && !moving && !leaving && html`<${PlainOrders} ...${asked} />`}
    ${!needed && !reviewing && html`<section class="orders paper idle" aria-busy="true"><h2>Turn ${view.turn}</h2></section>`}
    <${Sheets} view=${view} rules=${rules} figures=${figures} needs=${needs} standing=${standing} />`;
}
