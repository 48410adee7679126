// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

export interface GameTypes {
  rules: Rules;
  setup: Setup;
  setupInput: SetupInput;
  view: State;
  action:
    | TakeOff
    | Scrub
    | Climb
    | Dive
    | Cross
    | Sweep
    | Spot
    | Aim
    | Bomb
    | FindWay
    | Restart
    | Nurse
    | Improvise
    | Repair
    | Reckon
    | EndTurn
    | Land
    | Lewis
    | Brace;
  actionInput:
    | TakeOff
    | Scrub
    | Climb
    | Dive
    | Cross
    | Sweep
    | Spot
    | Aim
    | Bomb
    | FindWay
    | Restart
    | Nurse
    | Improvise
    | Repair
    | Reckon
    | EndTurn
    | Land
    | Lewis
    | Brace;
  event:
    | Checked
    | Briefed
    | Forecast
    | Scrubbed
    | UsedRunway
    | NewTurn
    | Drew
    | Gained
    | Discarded
    | Identified
    | ChangedHeight
    | Entered
    | Visited
    | Tried
    | Nursed
    | Archie
    | Bombed
    | Struck
    | Casualty
    | Approached
    | Jammed
    | RumplerDown
    | RumplerFired
    | Raked
    | Spared
    | Burned
    | WentIn;
  captions: Outlook;
  queries: {
    chart: {
      params: NoOptions;
      answer: Chart;
    };
    orders: {
      params: Picking;
      answer: Choice[];
    };
  };
}
export interface Rules {
  sweep: boolean;
  pilot_dice_to_cross: boolean;
  emergency_roll_crosses: boolean;
  rain_is_a_toll: boolean;
  nose_wind_hinders: boolean;
  rumpler_single_hit: boolean;
  aircraft: AircraftRules;
  command: CommandRules;
  flight: FlightRules;
  weather: WeatherRules;
  runway: RunwayRules;
  rescue: RescueRules;
  attack: AttackRules;
  destroyer: TargetRules;
  u_boat: TargetRules;
  damage: DamageRules;
  bight: BightRules;
  cards: CardRules;
  rumpler: RumplerRules;
  points: Points;
  mercy: Mercy;
  career: CareerRules;
  scenarios: {
    [k: string]: Setup;
  };
}
export interface AircraftRules {
  gallons: number;
  sticks: number;
  boxes: number;
}
export interface CommandRules {
  dice: number;
  success: number;
  second_card_wilds: number;
  wipe_wilds: number;
  wipe_cards: number;
}
export interface FlightRules {
  burn: number;
  low_fuel: number;
  roll_navigation: boolean;
  sweep_dice: number;
  pilot_dice: number;
  navigation_dice: number;
  climbing: number;
  diving: number;
  least_crossing: number;
  height_dice: number;
  swept_successes: number;
  starting_feet: number;
  turn_minutes: number;
  first_landing_turn: number;
}
export interface WeatherRules {
  take_off: number[];
  landing: number[];
  delays: number[];
}
export interface RunwayRules {
  checks_pass: number;
  safe: number;
  wound_bonus: number;
  kills: number;
  wounds: number;
}
export interface RescueRules {
  at_sea: number;
  inshore: number;
  brought_down: number;
}
export interface AttackRules {
  low_below: number;
  bombs: ("critical miss" | "damaged" | "miss" | "sunk")[];
}
export interface TargetRules {
  spot: number;
  aim: number;
  low_spot: number;
  low_aim: number;
  archie: number;
  low_archie: number;
}
export interface DamageRules {
  areas: (
    | "hatch"
    | "nose"
    | "port_engine"
    | "port_wing"
    | "racks"
    | "seat"
    | "starboard_engine"
    | "starboard_wing"
    | "tail"
    | "undercarriage"
    | "waist"
  )[];
  archie_hit: number;
  engine_toll: number;
  navigator_toll: number;
  undercarriage_landing: number;
  engine_landing: number;
  wounded_pilot_landing: number;
  navigator_landing: number;
}
export interface BightRules {
  archie: number[];
  bombs: ("destroyed" | "heavy" | "light" | "miss")[];
  spot: number;
  aim: number;
}
export interface CardRules {
  ship: ("aground" | "sinking" | "torpedoed")[];
  navigation: ("far off" | "lost" | "off course")[];
  cloud: ("clears" | "low ceiling" | "murk")[];
  pigeon: ("fouls" | "nothing" | "propeller")[];
  zeppelins: ("Britain" | "Germany")[];
  weather: ("clearing" | "worsening")[];
  engine: ("coughs" | "cutting out" | "dies" | "failing" | "nothing")[];
  oil: ("bad leak" | "dies" | "fire" | "leak" | "stall")[];
  gulls: ("birdstrike" | "nothing")[];
  nose_wind_fuel: number;
  ship_below: number;
  off_course_toll: number;
  far_off_toll: number;
  murk_below: number;
  ceiling: number;
  rain_successes: number;
  nose_wind_toll: number;
  nose_wind_spot: number;
  kye_bonus: ("aim" | "navigation" | "pilot" | "shoot" | "spot" | "wild")[];
  clearing_bonus: ("aim" | "navigation" | "pilot" | "shoot" | "spot" | "wild")[];
  worsening_toll: number;
  engine_dice: number;
  engine_drop: number;
  target_lost_dice: number;
  leak_fuel: number;
  bad_leak_fuel: number;
  stall_successes: number;
  fire_successes: number;
  oil_drop: number;
  tail_wind_fuel: number;
  tail_wind_toll: number;
  tail_wind_wilds: number;
  gulls_dice: number;
  gulls_drop: number;
  fine_weather_bonus: ("aim" | "navigation" | "pilot" | "shoot" | "spot" | "wild")[];
  crosswinds_toll: number;
  crosswinds_aim: number;
  landmark_bonus: ("aim" | "navigation" | "pilot" | "shoot" | "spot" | "wild")[];
}
export interface RumplerRules {
  hits: number;
  attacks: number;
  dice: number[];
  fire: ("aircraft" | "crew" | "miss")[];
  lewis: ("critical miss" | "hit" | "miss")[];
}
export interface Points {
  completed: number;
  scouted: number;
  sunk: number;
  damaged: number;
  light: number;
  heavy: number;
  destroyed: number;
  rumpler: number;
  report: number;
  aircraft: number;
  man: number;
  quarry_factor: number;
}
export interface Mercy {
  spare_engine: boolean;
  repairs: boolean;
  dead_reckoning: boolean;
  repair_face: number;
  reckoning_dice: number;
}
export interface CareerRules {
  rest: number;
  repair: number;
  wound: number;
  new_man: number;
  new_aircraft: number;
}
export interface Setup {
  name: string;
  line: string;
  mission: number | null;
  serial: string;
  air_minutes: number;
  crew: string[];
}
export interface SetupInput {
  name: string;
  line?: string;
  mission?: number | null;
  serial?: string;
  air_minutes?: number;
  crew?: string[];
}
export interface State {
  serial: string;
  air_minutes: number;
  crew: Man[];
  fuel: number;
  sticks: number;
  mission: number;
  weather: number;
  days: number;
  phase: "briefing" | "defence" | "orders" | "over";
  turn: number;
  track: string[];
  feet: number;
  trim: "climb" | "dive" | "level";
  held: number[];
  bonus: number[];
  deck: number[];
  cards: Card[];
  drawn: Card[];
  shipping: Card | null;
  hits: number[];
  visited: number;
  scouted: boolean;
  damaged: number[];
  sunk: number[];
  bight_result: string;
  reports: number[];
  approach: number;
  jammed: ("hatch" | "navigator" | "nose" | "pilot" | "rear") | null;
  jamming: ("hatch" | "navigator" | "nose" | "pilot" | "rear") | null;
  landed: boolean;
  outcome: Outcome | null;
  course_found: boolean;
}
export interface Man {
  name: string;
  health: "captured" | "dead" | "fit" | "wounded";
}
export interface Card {
  number: number;
  branch?: string;
  spot?: number;
  aim?: number;
  successes?: number;
  turns?: number;
  done?: boolean;
}
export interface Outcome {
  name: string;
  score: number;
}
export interface TakeOff {
  is: "TakeOff";
}
export interface Scrub {
  is: "Scrub";
}
export interface Climb {
  is: "Climb";
}
export interface Dive {
  is: "Dive";
}
export interface Cross {
  is: "Cross";
  zone: string;
}
export interface Sweep {
  is: "Sweep";
}
export interface Spot {
  is: "Spot";
  target: number;
  dice: number;
}
export interface Aim {
  is: "Aim";
  target: number;
  dice: number;
}
export interface Bomb {
  is: "Bomb";
  target: number;
  dice: number;
}
export interface FindWay {
  is: "FindWay";
  dice: number;
}
export interface Restart {
  is: "Restart";
  dice: number;
}
export interface Nurse {
  is: "Nurse";
  fault: number;
}
export interface Improvise {
  is: "Improvise";
  picked: ("aim" | "navigation" | "pilot" | "shoot" | "spot" | "wild")[];
}
export interface Repair {
  is: "Repair";
  fault: number;
  picked: ("aim" | "navigation" | "pilot" | "shoot" | "spot" | "wild")[];
}
export interface Reckon {
  is: "Reckon";
  picked: ("aim" | "navigation" | "pilot" | "shoot" | "spot" | "wild")[];
}
export interface EndTurn {
  is: "EndTurn";
}
export interface Land {
  is: "Land";
}
export interface Lewis {
  is: "Lewis";
  dice: number;
}
export interface Brace {
  is: "Brace";
}
export interface Checked {
  is: "Checked";
  face: number;
  passed: boolean;
  rule: string;
}
export interface Briefed {
  is: "Briefed";
  mission: number;
  rolled: boolean;
  rule: string;
}
export interface Forecast {
  is: "Forecast";
  faces: number[];
  take_off: number;
  landing: number;
  delayed: boolean;
  rule: string;
}
export interface Scrubbed {
  is: "Scrubbed";
  rule: string;
}
export interface UsedRunway {
  is: "UsedRunway";
  landing: boolean;
  faces: number[];
  modifier: number;
  result: "bad injuries" | "crash" | "injuries" | "repair" | "safe" | "wrecked";
  rule: string;
}
export interface NewTurn {
  is: "NewTurn";
  turn: number;
  faces: number[];
  cards: number;
  wiped: boolean;
  rule: string;
}
export interface Drew {
  is: "Drew";
  card: number;
  face: number | null;
  branch: string;
}
export interface Gained {
  is: "Gained";
  dice: ("aim" | "navigation" | "pilot" | "shoot" | "spot" | "wild")[];
  rule: string;
}
export interface Discarded {
  is: "Discarded";
  card: number;
  rule: string;
}
export interface Identified {
  is: "Identified";
  branch: string;
  rule: string;
}
export interface ChangedHeight {
  is: "ChangedHeight";
  feet: number;
  by: number;
  rule: string;
}
export interface Entered {
  is: "Entered";
  zone: string;
  lost: number[];
  rule: string;
}
export interface Visited {
  is: "Visited";
  zone: string;
  found: number | null;
  rule: string;
}
export interface Tried {
  is: "Tried";
  what: "aim" | "improvise" | "lewis" | "rain" | "repair" | "restart" | "spot";
  card: number | null;
  faces: number[];
  successes: number;
  needed: number;
  rule: string;
}
export interface Nursed {
  is: "Nursed";
  rule: string;
}
export interface Archie {
  is: "Archie";
  target: number;
  faces: number[];
  hits: number;
  strength: number | null;
  rule: string;
}
export interface Bombed {
  is: "Bombed";
  target: number;
  faces: number[];
  result: string;
  rule: string;
}
export interface Struck {
  is: "Struck";
  area:
    | "hatch"
    | "nose"
    | "port_engine"
    | "port_wing"
    | "racks"
    | "seat"
    | "starboard_engine"
    | "starboard_wing"
    | "tail"
    | "undercarriage"
    | "waist";
  faces: number[];
  destroyed: boolean;
  rule: string;
}
export interface Casualty {
  is: "Casualty";
  post: "hatch" | "navigator" | "nose" | "pilot" | "rear";
  faces: number[];
  was: "captured" | "dead" | "fit" | "wounded";
  now: "captured" | "dead" | "fit" | "wounded";
  rule: string;
}
export interface Approached {
  is: "Approached";
  face: number;
  rule: string;
}
export interface Jammed {
  is: "Jammed";
  gun: "hatch" | "navigator" | "nose" | "pilot" | "rear";
  rule: string;
}
export interface RumplerDown {
  is: "RumplerDown";
  gunner: "hatch" | "navigator" | "nose" | "pilot" | "rear";
  rule: string;
}
export interface RumplerFired {
  is: "RumplerFired";
  faces: number[];
  rule: string;
}
export interface Raked {
  is: "Raked";
  hits: number;
  rule: string;
}
export interface Spared {
  is: "Spared";
  fault: number;
  rule: string;
}
export interface Burned {
  is: "Burned";
  gallons: number;
  left: number;
  rule: string;
}
export interface WentIn {
  is: "WentIn";
  cause: "birdstrike" | "engine" | "engines shot" | "fuel" | "no pilot" | "oil" | "shot down";
  zone: string;
  rescue: number;
  rule: string;
}
export interface Outlook {
  mission: string;
  task: string;
  weather: string;
  zones: string[];
  route: string[];
  homeward: string | null;
  cards: CardFace[];
  burn: number;
  turns_left: number;
  fuel_home: number;
  guns_out: string[];
  nursing: Nurse | null;
}
export interface CardFace {
  number: number;
  name: string;
  kind: string;
  text: string;
  fresh: boolean;
}
export interface NoOptions {}
export interface Chart {
  /**
   * @minItems 2
   * @maxItems 2
   */
  aerodrome: [number, number];
  zones: {
    [k: string]: Zone;
  };
}
export interface Zone {
  lat: number;
  lon: number;
  printed: boolean;
  borders: string[];
}
export interface Picking {
  picked?: ("aim" | "navigation" | "pilot" | "shoot" | "spot" | "wild")[];
  also?:
    | (
        | TakeOff
        | Scrub
        | Climb
        | Dive
        | Cross
        | Sweep
        | Spot
        | Aim
        | Bomb
        | FindWay
        | Restart
        | Nurse
        | Improvise
        | Repair
        | Reckon
        | EndTurn
        | Land
        | Lewis
        | Brace
      )
    | null;
}
export interface Choice {
  label: string;
  action?: any;
  detail?: string;
  odds?: Chance[];
  why_not?: string;
}
export interface Chance {
  label: string;
  exact: string;
  share: number;
  text: string;
}
