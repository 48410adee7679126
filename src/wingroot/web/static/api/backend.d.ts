// What lies under transport.js. The import map names the module, as `wingroot-backend`.
import type { Home } from "./server.js";
import type { ROUTES } from "./routes.js";
import type { Markup } from "./types.js";

export interface Backend {
  /** False where Python runs in the browser, so that no other device can reach it. */
  hasServer: boolean;
  /** Answers as HTTP would. It throws a `Refusal` only if there is no answer. */
  request(name: keyof typeof ROUTES, params: Record<string, string>, body?: File | string): Promise<Response>;
  /**
   * Reports a game's revision now, and after each change, until the function that it returns is called.
   * `onBreak` says that changes may have been missed. It connects again by itself.
   */
  subscribe(gameId: string, onRevision: (revision: number) => void, onBreak: () => void): () => void;
  /** Where calls cannot be answered at first: the first screen of a visitor who has no saved games. */
  firstScreen?(): Promise<Home>;
  /** Shown on every page. */
  Status?(): Markup;
  /** Where the browser has the only copy of the games: what may lose them, for the first screen. */
  StorageNote?(): Markup;
  /** There too: shown after each mission of a career or tour. */
  BackupOffer?(props: { id: string; missions: number }): Markup;
  /** There too: in place of `wingroot restore`. */
  RestoreBackup?(props: { onRestored: () => void }): Markup;
  /** Shown below the first screen. */
  Footer?(): Markup;
}
