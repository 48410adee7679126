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
  action: Move | BaleOut | Jettison | CrashLand | FightFire | ManGuns | ActionsCorkscrew | Drop | Hold;
  actionInput:
    MoveInput | BaleOut | Jettison | CrashLand | FightFire | ManGuns | ActionsCorkscrew | DropInput | Hold;
  event:
    | Flew
    | Hit
    | Persisted
    | Briefed
    | NewTurn
    | Jettisoned
    | EventsFlak
    | Bombed
    | Held
    | Sighted
    | Defended
    | Raked
    | Corkscrewed
    | Strayed
    | Ended
    | Fared;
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
  leaks_by_wing: boolean;
  table: Table;
  aircraft: Aircraft;
  raid: Raid;
  targets: {
    [k: string]: TargetSite;
  };
  flak: SettingsFlak;
  fighter: Fighter;
  corkscrew: SettingsCorkscrew;
  sections: Sections;
  escape: Escape;
  astray: Astray;
  score: Scoring;
  hexes: HexRules;
  weapons: Weapons;
  crew: Crew;
  controls: Controls;
  oxygen: Oxygen;
  cabin_fire: CabinFire;
  bomb_bay: BombBay;
  structure: Structure;
  elevator: Elevator;
  rudder: Rudder;
  flaps: Flaps;
  engine: Engine;
  engine_fire: EngineFire;
  tank: Tank;
  tank_fire: TankFire;
  cables: Cables;
  scenarios: {
    [k: string]: Setup;
  };
}
export interface Table {
  "2": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "3": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "4": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "5": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "6": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "7": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "8": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "9": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "10": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "11": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
  "12": (
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root"
  )[];
}
export interface Aircraft {
  slowest: number;
  fastest: number;
  turn: number;
  slip: number;
  climb: number;
  dive_bonus: number;
  extinguishers: number;
  fuel: number;
  fuel_per_leak: number;
  pilotless_dive: number;
}
export interface Raid {
  columns: number;
  rows: number;
  level: number;
  coast: number;
  bombs: number[];
}
export interface TargetSite {
  name: string;
  row: number;
  column: number;
  column_dice: number;
  worth: number;
  worth_dice: number;
}
export interface SettingsFlak {
  scattered: number;
  row_offset: number;
  reach: number;
  dice: number[];
  hits_on: number;
  hit_die: number;
}
export interface Fighter {
  attacks_on: number;
  in_cloud: number;
  approach: ("below" | "front" | "port" | "rear" | "starboard")[];
  driven_off: number;
  hit_dice: number;
  hit_die: number;
}
export interface SettingsCorkscrew {
  allowed: boolean;
  fuel: number;
  hits: number;
}
export interface Sections {
  front: ("bay" | "nose" | "port wing" | "starboard wing" | "tail" | "waist")[];
  side: ("bay" | "near wing" | "nose" | "tail" | "waist")[];
  rear: ("bay" | "nose" | "port wing" | "starboard wing" | "tail" | "waist")[];
  below: ("bay" | "nose" | "port wing" | "starboard wing" | "tail" | "waist")[];
}
export interface Escape {
  bale_out: number;
  crash_landing: number;
  lowest_jump: number;
}
export interface Astray {
  home_on: number;
  needs_pilot: boolean;
}
export interface Scoring {
  aircraft: number;
  dead: number;
  prisoner: number;
  late: number;
}
export interface HexRules {
  ceiling: number;
  steepest: number;
  late_percent: number;
}
export interface Weapons {
  gun: ("nose" | "rear" | "ventral")[];
  ammunition: ("explosion" | "fire" | "nothing")[];
}
export interface Crew {
  man: ("co-pilot" | "observer" | "pilot")[];
  wound_dice: number;
  hits: number;
}
export interface Controls {
  fails: ("elevators" | "engines" | "extinguishers" | "flaps" | "nothing" | "rudder")[];
}
export interface Oxygen {
  hit_on: number;
  fire_on: number;
  hits: number;
  pass_out_on: number;
  low_up_to: number;
}
export interface CabinFire {
  out_up_to: number;
}
export interface BombBay {
  explodes_on: number;
}
export interface Structure {
  root_hits: number;
  waist_hits: number;
  tail_hits: number;
}
export interface Elevator {
  hit: ("nothing" | "port" | "starboard")[];
  climb_factor: number;
}
export interface Rudder {
  hit_on: number;
  hits: number;
  turn: number;
  slip: number;
}
export interface Flaps {
  hit_on: number;
  hits: number;
  cost: number;
}
export interface Engine {
  hit: ("fire" | "hit" | "nothing" | "oil-pan")[];
  oil_pan: ("fire" | "leak" | "nothing")[];
  hits: number;
  speed_on_one: number;
  glide: number;
}
export interface EngineFire {
  extinguishers: number;
  out_up_to: number;
}
export interface Tank {
  per_leak: number;
  leak_on: number;
  fire_on: number;
}
export interface TankFire {
  dive: number;
  climb: number;
  out_up_to: number;
  spreads_on: number;
  explodes_on: number;
  wing_hits: number;
}
export interface Cables {
  hits: number;
}
export interface Setup {
  name: string;
  line: string;
  crew: string[];
}
export interface SetupInput {
  name: string;
  line?: string;
  crew?: string[];
}
export interface State {
  crew: string[];
  position: Position;
  target: Hex;
  batteries: Hex[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  cloud: [number, number];
  condition: Condition;
  moves: number;
  phase: "drop" | "fire" | "guns" | "move" | "over";
  bombs: "aboard" | "hit" | "jettisoned" | "missed";
  leg: Leg | null;
  fighting: number[];
  fighter: ("below" | "front" | "port" | "rear" | "starboard") | null;
  ending: ("astray" | "baled out" | "crash-landed" | "destroyed" | "home") | null;
  fates: ("dead" | "prisoner" | "safe")[];
  outcome: Outcome | null;
  targets: Target[];
  corkscrews: number;
}
export interface Position {
  hex: Hex;
  facing: number;
  level: number;
  run: number;
}
export interface Condition {
  /**
   * @minItems 3
   * @maxItems 3
   */
  crew: [Man, Man, Man];
  /**
   * @minItems 2
   * @maxItems 2
   */
  wings: [Wing, Wing];
  guns_out: ("nose" | "rear" | "ventral")[];
  oxygen: number;
  fire: "new" | "none" | "raging";
  extinguishers: number;
  laden: boolean;
  waist: number;
  tail: number;
  rudder: number;
  cables: number;
  destroyed: ("bombs" | "tail" | "tank" | "waist" | "wing") | null;
  fresh: string[];
}
export interface Man {
  hits: number;
  passed_out: boolean;
}
export interface Wing {
  root: number;
  flap: number;
  engine: number;
  engine_fire: boolean;
  extinguishers: number;
  oil: number | null;
  leaks: number;
  tank_fire: boolean;
  wing_fires: number;
  elevator_out: boolean;
}
export interface Leg {
  entered: Hex[];
  levels: number;
  bombing_run: boolean;
  exit: ("astray" | "home") | null;
}
export interface Outcome {
  name: string;
  score: number;
}
export interface Target {
  name: string;
  hex: Hex;
  worth: number;
}
export interface Move {
  is: "Move";
  steps: string;
  levels: number;
}
export interface BaleOut {
  is: "BaleOut";
}
export interface Jettison {
  is: "Jettison";
}
export interface CrashLand {
  is: "CrashLand";
}
export interface FightFire {
  is: "FightFire";
  men: number[];
}
export interface ManGuns {
  is: "ManGuns";
  gunners: [number, "nose" | "rear" | "ventral"][];
}
export interface ActionsCorkscrew {
  is: "Corkscrew";
}
export interface Drop {
  is: "Drop";
  target: Hex | null;
}
export interface Hold {
  is: "Hold";
}
export interface MoveInput {
  is: "Move";
  steps: string;
  levels?: number;
}
export interface DropInput {
  is: "Drop";
  target?: Hex | null;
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
export interface Hit {
  is: "Hit";
  section: "bay" | "nose" | "tail" | "waist" | "wing";
  side: number | null;
  faces: number[];
  result:
    | "bombs"
    | "cables"
    | "controls"
    | "crew"
    | "elevator"
    | "engine"
    | "flaps"
    | "fuel"
    | "none"
    | "oxygen"
    | "rudder"
    | "structural"
    | "weapons"
    | "wing-root";
  chain: Link[];
  more: number;
  rule: string;
  placed: number | null;
}
export interface Link {
  faces: number[];
  came: string;
  number?: number;
}
export interface Persisted {
  is: "Persisted";
  what: "cabin fire" | "engine fire" | "oil leak" | "oxygen" | "tank fire" | "wing fire";
  side: number | null;
  chain: Link[];
  rule: string;
}
export interface Briefed {
  is: "Briefed";
  batteries: Hex[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  cloud: [number, number];
  rule: string;
  targets: Target[];
}
export interface NewTurn {
  is: "NewTurn";
  turn: number;
  rule: string;
}
export interface Jettisoned {
  is: "Jettisoned";
  rule: string;
}
export interface EventsFlak {
  is: "Flak";
  battery: Hex;
  faces: number[];
  bursts: number[];
  rule: string;
}
export interface Bombed {
  is: "Bombed";
  man: number;
  face: number;
  needed: number;
  hit: boolean;
  rule: string;
  target: string;
}
export interface Held {
  is: "Held";
  chosen: boolean;
  rule: string;
}
export interface Sighted {
  is: "Sighted";
  faces: number[];
  needed: number;
  approach: ("below" | "front" | "port" | "rear" | "starboard") | null;
  rule: string;
}
export interface Defended {
  is: "Defended";
  man: number;
  gun: "nose" | "rear" | "ventral";
  face: number;
  driven_off: boolean;
  rule: string;
}
export interface Raked {
  is: "Raked";
  approach: "below" | "front" | "port" | "rear" | "starboard";
  hits: number;
  rule: string;
  faces: number[];
}
export interface Corkscrewed {
  is: "Corkscrewed";
  approach: "below" | "front" | "port" | "rear" | "starboard";
  hits: number;
  rule: string;
}
export interface Strayed {
  is: "Strayed";
  face: number | null;
  needed: number;
  home: boolean;
  rule: string;
}
export interface Ended {
  is: "Ended";
  ending: "astray" | "baled out" | "crash-landed" | "destroyed" | "home";
  wreck: ("bombs" | "tail" | "tank" | "waist" | "wing") | null;
  rule: string;
}
export interface Fared {
  is: "Fared";
  man: number;
  face: number | null;
  fate: "dead" | "prisoner" | "safe";
  rule: string;
}
export interface Captions {
  columns: number;
  rows: number;
  coast: number;
  covered: Hex[][];
  /**
   * @minItems 2
   * @maxItems 2
   */
  cloud: [number, number];
  flak_dice: number[];
  bombs_need: number[];
  fighter_needs: number[];
  handling: Handling;
  handling_words: string;
  figures: Figure[];
  fuel: number;
  full_fuel: number;
  going_down: boolean;
  fuel_words: string;
  scoring_words: string;
  crew: Crewman[];
  parts: Part[];
  smoke: Smoke[];
  harmless: string[];
}
export interface Handling {
  slowest: number;
  fastest: number;
  turn: number;
  slip: number | null;
  climb: number;
  dive_bonus: number;
  steepest: number;
  must_dive: number;
  ceiling: number;
}
export interface Figure {
  name: string;
  value: string;
  sound: string;
  causes: string[];
}
export interface Crewman {
  name: string;
  post: string;
  hits: number;
  state: "dead" | "fit" | "out of action" | "passed out" | "prisoner" | "safe" | "wounded";
  job: string;
  boxes: number;
}
export interface Part {
  key: string;
  name: string;
  hits: number;
  most: number;
  out: boolean;
  rule: string;
}
export interface Smoke {
  place: string;
  kind: "fire" | "leak" | "oil" | "stopped";
  text: string;
  rule: string;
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
