// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

export interface GameTypes {
  rules: any;
  setup: Setup;
  setupInput: SetupInput;
  view: Books;
  action: Run | EndTurn | Skip | Join | EndGame;
  actionInput: RunInput | EndTurn | Skip | JoinInput | EndGame;
  event: Said;
  captions: Panel;
  queries: {
    odds: {
      params: RunInput;
      answer: Chance[];
    };
  };
}
export interface Setup {
  name: string;
  aircraft: Entry[];
  terms: Terms;
  line: string;
}
export interface Entry {
  name: string;
  type: any;
  side: number;
  details: {
    [k: string]: any;
  };
}
export interface Terms {
  sides: string[];
  turns: number | null;
  objectives: (number | null)[];
  markings: (string | null)[];
  mission: any;
}
export interface SetupInput {
  name: string;
  aircraft: EntryInput[];
  terms?: TermsInput;
  line?: string;
}
export interface EntryInput {
  name: string;
  type: any;
  side?: number;
  details?: {
    [k: string]: any;
  };
}
export interface TermsInput {
  sides?: string[];
  turns?: number | null;
  objectives?: (number | null)[];
  markings?: (string | null)[];
  mission?: any;
}
export interface Books {
  aircraft: any[];
  turn: number;
  phase: number;
  agenda: [string, number][];
  terms: Terms;
  ending: string | null;
}
export interface Run {
  is: "Run";
  procedure: string;
  picked: number[];
  params: {
    [k: string]: any;
  };
}
export interface EndTurn {
  is: "EndTurn";
}
export interface Skip {
  is: "Skip";
}
export interface Join {
  is: "Join";
  entry: Entry;
}
export interface EndGame {
  is: "EndGame";
}
export interface RunInput {
  is: "Run";
  procedure: string;
  picked?: number[];
  params?: {
    [k: string]: any;
  };
}
export interface JoinInput {
  is: "Join";
  entry: EntryInput;
}
export interface Said {
  is: "Said";
  line: Line;
}
export interface Line {
  text: string;
  side?: number | null;
  dice?: Throw[];
  tone?: "grave" | "heading" | "plain" | "shown";
  detail?: string;
}
export interface Throw {
  faces: number[];
  label?: string;
  kind?: string;
  spoilt?: boolean;
}
export interface Panel {
  cards: Card[];
  buttons: Offer[];
  chore: Offer | null;
  end: string;
  score: Score | null;
  task: TaskCaption | null;
  layout: string[];
  must_answer: boolean;
}
export interface Card {
  name: string;
  facts: string[];
  tracks: Track[];
  alarms: string[];
  cotton: string[];
  stamp: string;
  picture: any;
}
export interface Track {
  label: string;
  left: number;
  of: number;
  round: boolean;
}
export interface Offer {
  procedure: string;
  label: string;
  roles: string[];
  settings: Setting[];
  aircraft: number[];
  barred: number[][];
  for_players: boolean;
}
export interface Setting {
  name: string;
  label: string;
  values: any[];
  usual: any;
  moot: number[];
}
export interface Score {
  tallies: Tally[];
  sides: number[];
  turn_name: string;
  objective: string;
  details: Detail[];
}
export interface Tally {
  name: string;
  points: number;
  items: [string, number][];
}
export interface Detail {
  name: string;
  label: string;
  types: string[];
  least: number;
  most: number;
  choices: string[];
}
export interface TaskCaption {
  words: string;
  progress: string;
  done: boolean;
  verdict: string;
}
export interface Chance {
  label: string;
  exact: string;
  share: number;
  text: string;
}
