// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

export interface GameTypes {
  rules: any;
  setup: Setup;
  setupInput: Setup;
  view: Books;
  action: Run | EndTurn | Skip | Join;
  actionInput: RunInput | EndTurn | Skip | Join;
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
}
export interface Entry {
  name: string;
  type: any;
}
export interface Books {
  aircraft: any[];
  turn: number;
  phase: number;
  agenda: [string, number][];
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
export interface RunInput {
  is: "Run";
  procedure: string;
  picked?: number[];
  params?: {
    [k: string]: any;
  };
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
}
export interface Setting {
  name: string;
  label: string;
  values: any[];
  usual: any;
}
export interface Chance {
  label: string;
  exact: string;
  share: number;
  text: string;
}
