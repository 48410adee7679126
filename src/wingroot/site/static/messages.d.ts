// What the page and its worker say to each other.

/** A call of an endpoint. The first message is a `Start` instead. */
export type Request = { id: number; name: string; params: Record<string, string>; body?: File | string };
export type Start = { site: string; storePort: MessagePort; lock: string };

/** Bytes of Python itself or, with `name`, of a package that a call wants. */
export type Progress = { done: number; total: number; name?: string };
/** Each game's revision, or undefined if it is deleted. */
export type Changed = Record<string, number | undefined>;
export type Answer = {
  status: number;
  body: Uint8Array<ArrayBuffer> | string;
  headers?: Record<string, string>;
  changed?: Changed;
};

export type Report =
  | { kind: "locked" }
  | { kind: "progress"; progress: Progress | null }
  | { kind: "answer"; id: number; answer: Answer }
  | { kind: "failed"; why: "fetch" | "start" | "stopped" };
