// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

/**
 * @minItems 2
 * @maxItems 2
 */
export type Hex = [number, number];

export interface GameTypes {
  rules: Rules;
  setup: Setup;
  setupInput: SetupInput;
  view: State;
  action: Move | Attack | Shoot | HoldFire;
  actionInput: MoveInput | AttackInput | Shoot | HoldFire;
  event:
    | Sited
    | Flew
    | Attacked
    | Shot
    | FiredOn
    | ScoutRolled
    | Chased
    | HeldFire
    | Hit
    | Unjammed
    | BreakOffRoll
    | Finished;
  captions: Captions;
  queries: {
    reach: {
      params: NoOptions;
      answer: Plan[];
    };
    preview: {
      params: Given;
      answer: Plan;
    };
  };
}
export interface Rules {
  observer_strafes: boolean;
  die: DieRules;
  arms: ArmsRules;
  flight: FlightRules;
  damage: DamageRules;
  front: FrontRules;
  enemy: EnemyRules;
  mission: MissionRules;
  hexes: HexRules;
  aircraft: {
    [k: string]: AircraftType;
  };
  scenarios: {
    [k: string]: Setup;
  };
}
export interface DieRules {
  faces: ("A/J" | "Blank" | "D" | "Target")[];
}
export interface ArmsRules {
  bursts: number;
  clears_on: number;
  bombs: number;
  bombers: string[];
}
export interface FlightRules {
  scout_move: number;
  under_move: number;
  scout_fastest: number;
  slow_fastest: number;
  scout: HandlingRules;
  slow: HandlingRules;
}
export interface HandlingRules {
  slowest: number;
  turn: number;
  slip: number;
  climb: number;
  dive_bonus: number;
}
export interface DamageRules {
  dice: number;
  areas: ("cockpit" | "engine" | "fuselage" | "tail" | "wings")[];
  wings: number;
  fuselage: number;
  tail: number;
  engine: number;
  cockpit: number;
  crippled_percent: number;
  turn_penalty: number;
  steepest: number;
  speed_penalty: number;
  speed_floor: number;
}
export interface FrontRules {
  columns: number;
  rows: number;
  column_dice: number;
  column_plus: number;
  entry_level: number;
  post_dice: number;
  post_hits_on: number;
  post_reach: number;
  post_ceiling: number;
  post_damage: number;
  post_range: number;
  bay: TargetRules;
  post: TargetRules;
  battery: TargetRules;
}
export interface TargetRules {
  count: number;
  points: number;
  row: number;
}
export interface EnemyRules {
  comes: boolean;
  arrives_on: number;
  steps: number;
  range: number;
  dice: number;
  hits_on: number;
  shot_range: number;
  points: number;
}
export interface MissionRules {
  fuel: number;
  loss: number;
  goal: number;
  flight_goal: number;
  short_handed: number;
  bonus: number;
}
export interface HexRules {
  ceiling: number;
  steepest: number;
  late_percent: number;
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
  aircraft: string[];
  line: string;
  pilots: string[];
  lines: Lines | null;
  task: number | null;
  marking: "cross" | "roundel";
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
export interface SetupInput {
  name: string;
  aircraft: string[];
  line?: string;
  pilots?: string[];
  lines?: LinesInput | null;
  task?: number | null;
  marking?: "cross" | "roundel";
}
export interface LinesInput {
  at: number;
  own?: Risks;
  enemy?: Risks;
}
export interface State {
  map: Map;
  aircraft: Aircraft[];
  targets: Target[];
  turn: number;
  up: number;
  crossed: number[];
  outcome: Outcome | null;
  alerted: boolean;
  scout: Hex | null;
  sighted: boolean;
  lines: Lines | null;
  task: number | null;
  marking: "cross" | "roundel";
}
export interface Map {
  columns: number;
  rows: number;
}
export interface Aircraft {
  name: string;
  condition: Condition;
  position: Position;
  status: "astray" | "down" | "flying" | "home" | "out of fuel" | "shot down";
  kills: number;
}
export interface Condition {
  kind: string;
  guns: Gun[];
  bombs: number;
  damage: number[];
}
export interface Gun {
  bursts: number;
  jammed: boolean;
  rear: boolean;
}
export interface Position {
  hex: Hex;
  facing: number;
  level: number;
  run: number;
}
export interface Target {
  kind: "battery" | "bay" | "post";
  hex: Hex;
  points: number;
  destroyed_by: number | null;
}
export interface Outcome {
  name: string;
  score: number;
}
export interface Move {
  is: "Move";
  steps: string;
  levels: number;
}
export interface Attack {
  is: "Attack";
  target: number;
  weapon: "bombs" | "guns";
  count: number;
  rear: number;
}
export interface Shoot {
  is: "Shoot";
  count: number;
}
export interface HoldFire {
  is: "HoldFire";
}
export interface MoveInput {
  is: "Move";
  steps: string;
  levels?: number;
}
export interface AttackInput {
  is: "Attack";
  target: number;
  weapon: "bombs" | "guns";
  count: number;
  rear?: number;
}
export interface Sited {
  is: "Sited";
  target: number;
  faces: number[];
  rule: string;
}
export interface Flew {
  is: "Flew";
  aircraft: number;
  start: Position;
  move: Move;
  path: Hex[];
  end: Position;
  speed: number;
  rule: string;
}
export interface Attacked {
  is: "Attacked";
  aircraft: number;
  target: number;
  weapon: "bombs" | "guns";
  faces: number[];
  results: ("A/J" | "Blank" | "D" | "Target")[];
  rule: string;
  rear: number;
}
export interface Shot {
  is: "Shot";
  aircraft: number;
  scout: Hex;
  faces: number[];
  results: ("A/J" | "Blank" | "D" | "Target")[];
  rule: string;
}
export interface FiredOn {
  is: "FiredOn";
  aircraft: number;
  firer: "posts" | "scout";
  sources: Hex[];
  faces: number[];
  hits: number;
  rule: string;
}
export interface ScoutRolled {
  is: "ScoutRolled";
  face: number;
  faces: number[];
  hex: Hex | null;
  rule: string;
}
export interface Chased {
  is: "Chased";
  aircraft: number;
  path: Hex[];
  rule: string;
}
export interface HeldFire {
  is: "HeldFire";
  aircraft: number;
  rule: string;
}
export interface Hit {
  is: "Hit";
  aircraft: number;
  general: number;
  area: "cockpit" | "engine" | "fuselage" | "tail" | "wings";
  faces: number[];
  extra: number;
  total: number;
  strength: number;
  crippled: boolean;
  rule: string;
}
export interface Unjammed {
  is: "Unjammed";
  aircraft: number;
  faces: number[];
  cleared: number;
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
export interface Finished {
  is: "Finished";
  aircraft: number;
  status: "astray" | "down" | "flying" | "home" | "out of fuel" | "shot down";
  rule: string;
}
export interface Captions {
  aircraft: AircraftCaption[];
  targets: TargetCaption[];
  faces: ("A/J" | "Blank" | "D" | "Target")[];
  points: number;
  goal: number;
  fuel: number;
  full_fuel: number;
  covered: Hex[];
  hunted: Hex[];
  posts: string;
  scout: string;
  lines: string;
}
export interface AircraftCaption {
  name: string;
  type: string;
  status: "astray" | "down" | "flying" | "home" | "out of fuel" | "shot down";
  areas: AreaCaption[];
  guns: Gun[];
  full_bursts: number;
  bombs: number;
  full_bombs: number;
  handling: string;
  where: string;
}
export interface AreaCaption {
  area: "cockpit" | "engine" | "fuselage" | "tail" | "wings";
  rolls: number[];
  damage: number;
  strength: number;
  cripples_at: number;
  crippled: boolean;
  effect: string;
}
export interface TargetCaption {
  name: string;
  points: number;
  stands: boolean;
  extra: number;
  no_attack: string;
}
export interface NoOptions {}
export interface Plan {
  action: Move;
  written: string;
  words: string;
  cost: string;
  path: Hex[];
  end: Position;
  exit: ("astray" | "home") | null;
  turns_and_slips: number;
  marks: Mark[];
}
export interface Mark {
  kind: "attack" | "danger" | "good";
  text: string;
  odds?: Chance[];
  target?: Hex | null;
}
export interface Chance {
  label: string;
  exact: string;
  share: number;
  text: string;
}
export interface Given {
  move?: MoveInput | null;
  typed?: string;
  proposer?: "hint" | "player" | "suggestion";
}
