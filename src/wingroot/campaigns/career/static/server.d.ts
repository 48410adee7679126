// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

export interface CareerTypes {
  plan: Plan;
  planInput: PlanInput;
  logbook: Logbook;
}
export interface Plan {
  mission: number | null;
  names: {
    [k: string]: Renaming;
  };
}
export interface Renaming {
  was: string;
  now: string;
}
export interface PlanInput {
  mission?: number | null;
  names?: {
    [k: string]: Renaming;
  };
}
export interface Logbook {
  station: Station;
  posted: string[];
  flights: FlightRow[];
  totals: {
    [k: string]: number;
  };
  honours: Honoured[];
  missions: {
    [k: string]: string;
  };
}
export interface Station {
  day: string;
  serial: string;
  air_minutes: number;
  crew: Airman[];
  written_off: number;
  recruited: number;
  news: string[];
}
export interface Airman {
  post: "hatch" | "navigator" | "nose" | "pilot" | "rear";
  name: string;
  flights: number;
  health: "captured" | "dead" | "fit" | "wounded";
}
export interface FlightRow {
  day: string;
  duty: string;
  entry: Entry;
}
export interface Entry {
  serial: string;
  crew: Man[];
  mission: number;
  outcome: string;
  score: number;
  minutes: number;
  zone: string;
  delay: number;
  bumps: number;
  hits: number;
  sunk: number[];
  story: string[];
  lost_at: {
    [k: string]: string;
  };
}
export interface Man {
  name: string;
  health: "captured" | "dead" | "fit" | "wounded";
}
export interface Honoured {
  man: Airman;
  day: string;
  fate: string;
}
