// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

/**
 * @minItems 2
 * @maxItems 2
 */
export type Hex = [number, number];

export interface HexTypes {
  map: Map;
  plan: Plan;
  flew: Flew;
  given: Given;
}
export interface Map {
  columns: number;
  rows: number;
}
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
export interface Move {
  is: "Move";
  steps: string;
  levels: number;
}
export interface Position {
  hex: Hex;
  facing: number;
  level: number;
  run: number;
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
export interface Given {
  move?: MoveInput | null;
  typed?: string;
  proposer?: "hint" | "player" | "suggestion";
}
export interface MoveInput {
  is: "Move";
  steps: string;
  levels?: number;
}
