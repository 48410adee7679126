// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

/**
 * @minItems 3
 * @maxItems 3
 */
export type GroundTarget = [number, number, number | null];

export interface GameTypes {
  rules: Rules;
  setup: Setup;
  setupInput: SetupInput;
  view: State;
  action: Fly | Fire | Hold;
  actionInput: Fly | Fire | Hold;
  event:
    | NewRound
    | Arrived
    | Tailed
    | CriticalHit
    | Flew
    | Stalled
    | Withdrew
    | WentHome
    | Photographed
    | Bombed
    | Shot
    | Crashed
    | BecameAce
    | BreakOffRoll
    | HauledDown;
  captions: Captions;
  queries: {
    reach: {
      params: NoOptions;
      answer: [number, number][][];
    };
    path: {
      params: Pointed;
      answer: Preview;
    };
    preview: {
      params: Written;
      answer: Preview;
    };
  };
}
export interface Rules {
  jam_on_reroll: boolean;
  modifiers_per_gun: boolean;
  rounds: number;
  table: TableRules;
  moves: MoveRules;
  guns: GunRules;
  skill: SkillRules;
  points: Points;
  tailchase: TailChase;
  aircraft: {
    [k: string]: AircraftType;
  };
  scenarios: {
    [k: string]: Setup;
  };
}
export interface TableRules {
  width: number;
  depth: number;
  inset: number;
  margin: number;
  target_radius: number;
}
export interface MoveRules {
  least_leg: number;
  least_turn: number;
}
export interface GunRules {
  front_arc: number;
  rear_arc: number;
  bursts: number;
  jams_up_to: number;
  ace_kills: number;
}
export interface SkillRules {
  starting: number;
  per_kill: number;
}
export interface Points {
  downed: number;
  withdrawn: number;
  photograph: number;
  bombed: number;
}
export interface TailChase {
  no_about_turns: boolean;
  most_turning: number;
  head_on: boolean;
  head_on_percent: number;
  tailing: boolean;
  tail_range: number;
  tailed_turn: number;
  nimble_turn: number;
  nimble_cost: number;
  critical_hits: boolean;
  critical_damage: number;
  criticals: ("controls" | "engine" | "pilot")[];
  engine_loss: number;
  engine_least: number;
  controls_turn: number;
  wound_skill: number;
}
export interface AircraftType {
  name: string;
  short: string;
  structure: number;
  move: number;
  to_45: number | "n/a";
  to_90: number | "n/a";
  to_180: number | "n/a";
  over_180: number | "n/a";
  front: number;
  rear: number;
}
export interface Setup {
  name: string;
  sides: Side[];
  line?: string;
  width?: number | null;
  depth?: number | null;
  inset?: number | null;
  targets?: GroundTarget[];
  rounds?: number | null;
  lessons?: boolean;
  lines?: Lines | null;
  task?: Task | null;
}
export interface Side {
  name: string;
  pilots?: Pilot[];
  edge?: ("east" | "north" | "south" | "west") | null;
  posts?: Post[];
  marking?: ("cross" | "roundel") | null;
}
export interface Pilot {
  aircraft: string;
  name?: string;
  carries?: "bombs" | "camera" | "nothing";
  along?: number | null;
  place?: [number, number, number] | null;
  skill?: number | null;
  arrives?: number | null;
  worth?: number | null;
}
export interface Post {
  kind: "archie" | "balloon";
  /**
   * @minItems 2
   * @maxItems 2
   */
  place: [number, number];
  structure: number;
  name?: string;
  guns?: number;
  skill?: number;
  worth?: number;
  last_round?: number | null;
}
export interface Lines {
  at: number;
  own: Risks;
  enemy: Risks;
}
export interface Risks {
  needs: number;
  lost: number;
}
export interface Task {
  kind: "balloon" | "bomb" | "patrol" | "photograph";
  side: number;
}
export interface SetupInput {
  name: string;
  sides: Side[];
  line?: string;
  width?: number | null;
  depth?: number | null;
  inset?: number | null;
  targets?: GroundTarget[];
  rounds?: number | null;
  lessons?: boolean;
  lines?: LinesInput | null;
  task?: Task | null;
}
export interface LinesInput {
  at: number;
  own?: Risks;
  enemy?: Risks;
}
export interface State {
  table: Table;
  targets: Target[];
  aircraft: Aircraft[];
  places: Place[];
  round: number;
  order: number[];
  moved: number;
  bombing: number[];
  aiming: Guns[];
  declared: Declaration[];
  outcome: Outcome | null;
  ending: ("nothing left to do" | "round limit" | "sky clear") | null;
  tailed: Tail[];
  breaking_off: number[];
}
export interface Table {
  width: number;
  depth: number;
  sides: string[];
  edges: ("east" | "north" | "south" | "west")[];
  rounds: number | null;
  lessons: boolean;
  markings: (("cross" | "roundel") | null)[];
  lines: Lines | null;
  task: Task | null;
}
export interface Target {
  x: number;
  y: number;
  bombed: boolean;
  worth: number | null;
}
export interface Aircraft {
  name: string;
  type: string;
  side: number;
  structure: number;
  front_bursts: number;
  rear_bursts: number;
  load: "bombed" | "bombs" | "camera" | "nothing" | "photograph";
  kills: number;
  fate: "crashed" | "down" | "flying" | "hauled down" | "home" | "stalled" | "waiting" | "withdrawn";
  downed_by: number | null;
  post: PostType | null;
  starting_skill: number | null;
  arrives: number;
  worth: number | null;
  task_worth: number | null;
  criticals: ("controls" | "engine" | "pilot")[];
  own_side: boolean;
}
export interface PostType {
  kind: "archie" | "balloon";
  structure: number;
  guns: number;
  last_round: number | null;
}
export interface Place {
  x: number;
  y: number;
  heading: number;
}
export interface Guns {
  aircraft: number;
  facing: "front" | "rear";
  targets: number[];
}
export interface Declaration {
  aircraft: number;
  facing: "front" | "rear";
  target: number | null;
}
export interface Outcome {
  name: string;
  score: number;
}
export interface Tail {
  aircraft: number;
  by: number;
}
export interface Fly {
  is: "Fly";
  path: string;
  bomb?: boolean;
  stall?: boolean;
  break_off?: boolean;
}
export interface Fire {
  is: "Fire";
  target: number;
}
export interface Hold {
  is: "Hold";
}
export interface NewRound {
  is: "NewRound";
  round: number;
  order: Initiative[];
  rule: string;
}
export interface Initiative {
  aircraft: number;
  skill: number;
  faces: number[];
}
export interface Arrived {
  is: "Arrived";
  aircraft: number;
  early: boolean;
  rule: string;
}
export interface Tailed {
  is: "Tailed";
  aircraft: number;
  by: number;
  rule: string;
}
export interface CriticalHit {
  is: "CriticalHit";
  aircraft: number;
  face: number;
  hit: "controls" | "engine" | "pilot";
  repeat: boolean;
  rule: string;
}
export interface Flew {
  is: "Flew";
  aircraft: number;
  start: Place;
  legs: Leg[];
  rule: string;
}
export interface Leg {
  inches: number;
  turn?: number | null;
}
export interface Stalled {
  is: "Stalled";
  aircraft: number;
  rule: string;
}
export interface Withdrew {
  is: "Withdrew";
  aircraft: number;
  rule: string;
}
export interface WentHome {
  is: "WentHome";
  aircraft: number;
  photograph: boolean;
  rule: string;
}
export interface Photographed {
  is: "Photographed";
  aircraft: number;
  target: number;
  rule: string;
}
export interface Bombed {
  is: "Bombed";
  aircraft: number;
  target: number;
  rule: string;
}
export interface Shot {
  is: "Shot";
  aircraft: number;
  facing: "front" | "rear";
  target: number;
  structure: number;
  burst: Burst;
  rule: string;
  aspect: ("beam" | "head-on" | "tail") | null;
}
export interface Burst {
  guns: Gun[];
  inches: number;
  skill: number;
  damage: number;
  before_head_on: number | null;
}
export interface Gun {
  faces: number[];
  jammed: boolean;
}
export interface Crashed {
  is: "Crashed";
  aircraft: number;
  by: number;
  rule: string;
}
export interface BecameAce {
  is: "BecameAce";
  aircraft: number;
  rule: string;
}
export interface BreakOffRoll {
  is: "BreakOffRoll";
  aircraft: number;
  attempt: Attempt;
  needs: number;
  face: number;
  made: boolean;
  rule: string;
}
export interface Attempt {
  own_side: boolean;
  wrong_edge: boolean;
}
export interface HauledDown {
  is: "HauledDown";
  aircraft: number;
  rule: string;
}
export interface Captions {
  pilots: PilotCaption[];
  task: string;
}
export interface PilotCaption {
  skill: number;
  ace: boolean;
  move: number;
  turns: string;
  worth: number | null;
  hits: string[];
  note: string;
}
export interface NoOptions {}
export interface Pointed {
  x: number;
  y: number;
  heading?: number | null;
}
export interface Preview {
  path: string;
  legs: Leg[];
  verdict: "illegal" | "legal" | "stall";
  why: string;
  cost: string;
  left: number;
  end: Place;
  notes: string[];
  leaves: boolean;
  wrong_edge: Gamble | null;
  break_off: Gamble | null;
  can_bomb: boolean;
  shots: Sight[];
  threats: Sight[];
  on_tail_of: number[];
  tailed_by: number[];
  turn_keys: TurnKey[];
  unbombed: Preview | null;
}
export interface Gamble {
  text: string;
  odds: Chance[];
}
export interface Chance {
  label: string;
  exact: string;
  share: number;
  text: string;
}
export interface Sight {
  firer: number;
  facing: "front" | "rear";
  target: number;
  inches: number;
  odds: Chance[];
  mean: number;
  why_not: string;
  pending: boolean;
  head_on: boolean;
}
export interface TurnKey {
  degrees: number;
  legal: boolean;
}
export interface Written {
  path: string;
}
