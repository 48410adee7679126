// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

export interface GameTypes {
  rules: Rules;
  setup: Setup;
  setupInput: SetupInput;
  view: State;
  action: Wait | TakeOff | FlyOn | Land | Move | Fire | Hold;
  actionInput: Wait | TakeOff | FlyOnInput | Land | MoveInput | Fire | Hold;
  event: NewTurn | Revealed | Flew | Shot | Flak | BecameRaid | ShotDown | DepotDestroyed | Landed | RanDry;
  captions: Figures[];
  queries: {
    path: {
      params: Pointed;
      answer: Preview;
    };
    preview: {
      params: Given;
      answer: Preview;
    };
    autopilot: {
      params: StandingOrder;
      answer: Advice;
    };
    shots: {
      params: NoOptions;
      answer: Spot[];
    };
    fuel: {
      params: NoOptions;
      answer: (number | null)[];
    };
  };
  cards: {
    aircraft: Kind;
    form: KindForm;
    card: FullCard;
  };
}
export interface Rules {
  jet_climb_per_phase: boolean;
  straight_only_on_takeoff: boolean;
  card: CardRules;
  flying: FlyingRules;
  raid: RaidRules;
  guns: GunRules;
  points: Points;
  scenarios: {
    [k: string]: Scenario;
  };
}
export interface CardRules {
  mph_per_inch: number;
  extra_inches: number;
  attack_mph: number;
  longest_runway: number;
  first_hundred: number;
  further_hundred: number;
}
export interface FlyingRules {
  pivot: number;
  least_move: number;
  hover: number;
  climb_cost: number;
  climbs: Climbs;
}
export interface Climbs {
  airship: number;
  rotary: number;
  piston: number;
  jet: number;
  rocket: number;
}
export interface RaidRules {
  field: number;
  turns_apart: number;
  least_apart: number;
  least_endurance: number;
}
export interface GunRules {
  arc: number;
  least_range: number;
  range_share: number;
  levels: number;
  to_hit: number;
  close: number;
  close_share: number;
  astern: number;
  astern_arc: number;
  above: number;
  noe: number;
  speed: number;
  sitting: number;
  aircraft_hits: number;
  depot_hits: number;
  flak: number;
  turned_back: number;
}
export interface Points {
  depot_hit: number;
  depot_destroyed: number;
  depot_spared: number;
  lost: number;
  damaged: number;
}
export interface Scenario {
  name: string;
  sides: ScenarioSide[];
  line?: string;
  apart?: number | null;
}
export interface ScenarioSide {
  name: string;
  aircraft: (string | Kind)[];
  fuel?: number | null;
}
export interface Kind {
  name: string;
  class: "airship" | "jet" | "piston" | "rocket" | "rotary";
  max_mph: number;
  range_miles: number;
  vstol?: boolean;
}
export interface Setup {
  name: string;
  sides: Side[];
  line: string;
  apart: number | null;
}
export interface Side {
  name: string;
  aircraft: Kind[];
  fuel?: number | null;
}
export interface SetupInput {
  name: string;
  sides: Side[];
  line?: string;
  apart?: number | null;
}
export interface State {
  depots: Depot[];
  aircraft: Aircraft[];
  places: Place[];
  turn: number;
  phase: number;
  step: "declare" | "fire" | "move";
  first: number;
  queue: number[];
  declared: Declaration[];
  outcome: Outcome | null;
}
export interface Depot {
  side_name: string;
  x: number;
  hits: number;
  fell: number | null;
  present: boolean;
}
export interface Aircraft {
  name: string;
  kind: Kind;
  side: number;
  loaded: number;
  fuel: number;
  hits: number;
  status: "crashed" | "flying" | "landed" | "landing" | "shot down" | "taking off" | "waiting";
  attack: boolean;
  climbed: boolean;
  glide: number;
}
export interface Place {
  x: number;
  y: number;
  heading: number;
  level: number;
}
export interface Declaration {
  aircraft: number;
  action: Wait | TakeOff | FlyOn | Land | Move | Fire | Hold;
}
export interface Wait {
  is: "Wait";
}
export interface TakeOff {
  is: "TakeOff";
  heading: number;
}
export interface FlyOn {
  is: "FlyOn";
  attack: boolean;
}
export interface Land {
  is: "Land";
}
export interface Move {
  is: "Move";
  pivot: number;
  inches: number;
  levels: number;
}
export interface Fire {
  is: "Fire";
  target: number | null;
}
export interface Hold {
  is: "Hold";
}
export interface Outcome {
  name: string;
  score: number;
}
export interface FlyOnInput {
  is: "FlyOn";
  attack?: boolean;
}
export interface MoveInput {
  is: "Move";
  pivot: number;
  inches: number;
  levels?: number;
}
export interface NewTurn {
  is: "NewTurn";
  turn: number;
  rule: string;
}
export interface Revealed {
  is: "Revealed";
  orders: Declaration[];
  rolls: number[][];
  first: number;
  rule: string;
}
export interface Flew {
  is: "Flew";
  aircraft: number;
  phase: number;
  start: Place;
  end: Place;
  pivot: number;
  inches: number;
  rule: string;
}
export interface Shot {
  is: "Shot";
  aircraft: number;
  target: number | null;
  roll: number;
  needed: number;
  rule: string;
  hit: boolean;
  terms: Term[];
}
export interface Term {
  reason: "above" | "astern" | "close" | "faster" | "noe" | "sitting" | "slower" | "start";
  points: number;
}
export interface Flak {
  is: "Flak";
  aircraft: number;
  roll: number;
  needed: number;
  hit: boolean;
  rule: string;
}
export interface BecameRaid {
  is: "BecameRaid";
  rule: string;
}
export interface ShotDown {
  is: "ShotDown";
  aircraft: number;
  rule: string;
}
export interface DepotDestroyed {
  is: "DepotDestroyed";
  side: number;
  rule: string;
}
export interface Landed {
  is: "Landed";
  aircraft: number;
  rule: string;
}
export interface RanDry {
  is: "RanDry";
  aircraft: number;
  rule: string;
}
export interface Figures {
  card: Card;
  pivot: number;
  levels: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  inches: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  inches_changing: [number, number];
  gun_range: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  approach: [number, number];
  from_home: number;
  level: string;
  to_levels: [number, string][];
  why_level: string;
  straight_next: boolean;
  tasks: ("home" | "intercept" | "raid")[];
  role: string;
  finished: boolean;
}
export interface Card {
  name: string;
  per_turn: number;
  per_phase: number;
  attack_per_turn: number;
  attack_per_phase: number;
  runway: number;
  endurance: number;
}
export interface Pointed {
  x: number;
  y: number;
  level?: number | null;
}
export interface Preview {
  action: Move;
  words: string;
  end: Place;
  shots: Sight[];
  threats: Sight[];
  stranded: boolean;
  fuel: string;
}
export interface Sight {
  firer: number;
  target: number | null;
  odds: Chance[];
  working: string;
  why_not: string;
  pending: boolean;
}
export interface Chance {
  label: string;
  exact: string;
  share: number;
  text: string;
}
export interface Given {
  move: MoveInput;
}
export interface StandingOrder {
  task?: "home" | "intercept" | "raid";
  to?: Pointed | null;
  new?: boolean;
}
export interface Advice {
  action: (Wait | TakeOff | FlyOn | Land | Move | Fire | Hold) | null;
  stop: string;
  paused: boolean;
}
export interface NoOptions {}
export interface Spot {
  move: Move;
  end: Place;
  target: number | null;
  needed: number;
  under_fire: boolean;
}
export interface KindForm {
  name: string;
  speed: string;
  range: string;
  class: string;
  id?: number | null;
  vstol?: boolean;
}
export interface FullCard {
  name: string;
  per_turn: number;
  per_phase: number;
  attack_per_turn: number;
  attack_per_phase: number;
  runway: number;
  endurance: number;
  klass: string;
  vstol: boolean;
  max_mph: number;
  range_miles: number;
  working: Step[];
  take_off: string[];
  landing: string[];
  handling: Step[];
  cannot_fly: string;
  fight: Setup | null;
  no_fight: string;
}
export interface Step {
  rule: string;
  label: string;
  text: string;
}
