// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

export interface GameTypes {
  rules: Rules;
  setup: Setup;
  setupInput: Setup;
  view: State;
  action: Fly | Fire | Hold;
  actionInput: Fly | Fire | Hold;
  event: NewRound | Flew | Stalled | Withdrew | WentHome | Photographed | Bombed | Shot | Crashed | BecameAce;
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
  targets?: [number, number][];
}
export interface Side {
  name: string;
  pilots: Pilot[];
  edge?: ("east" | "north" | "south" | "west") | null;
}
export interface Pilot {
  aircraft: string;
  name?: string;
  carries?: "bombs" | "camera" | "nothing";
  along?: number | null;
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
}
export interface Table {
  width: number;
  depth: number;
  sides: string[];
  edges: ("east" | "north" | "south" | "west")[];
}
export interface Target {
  x: number;
  y: number;
  bombed: boolean;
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
  fate: "crashed" | "flying" | "home" | "stalled" | "withdrawn";
  downed_by: number | null;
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
export interface Fly {
  is: "Fly";
  path: string;
  bomb?: boolean;
  stall?: boolean;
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
}
export interface Burst {
  guns: Gun[];
  inches: number;
  skill: number;
  damage: number;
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
export interface Captions {
  pilots: PilotCaption[];
}
export interface PilotCaption {
  skill: number;
  ace: boolean;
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
  can_bomb: boolean;
  shots: Sight[];
  threats: Sight[];
  unbombed: Preview | null;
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
}
export interface Chance {
  label: string;
  exact: string;
  share: number;
  text: string;
}
export interface Written {
  path: string;
}
