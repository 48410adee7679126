// Runs tsc on a scratch copy of the browser code, in which templates are calls, so that props are checked too.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { templatesAsCalls } from "./templates.js";

const ROOT = path.resolve(import.meta.dirname, "../..");

// The page imports a game's index.js by its name, which tsc cannot follow. So this is added to the copy of it.
const GAME_MODULE = /(games\/\w+|umpire)\/static\/index\.js$/;
const CONTRACT_CHECK = [
  'import * as $self from "./index.js";',
  '/** @import { GameModule as $Contract } from "wingroot/table/game-module.js" */',
  '/** @satisfies {$Contract<import("./server.js").GameTypes>} */ ($self);',
  "/** @satisfies {Record<Exclude<keyof typeof $self, keyof $Contract>, never>} */ ($self);",
].join("\n");

/** The text of every file that tsc needs, by its path in the project. */
export function readSources() {
  const files = fs.readdirSync(path.join(ROOT, "src"), { recursive: true }).map((file) => `src/${file}`);
  const wanted = files.filter((file) => /\.(js|ts|json)$/.test(file) && !file.includes("vendor"));
  wanted.push("package.json", "tsconfig.json", "tools/typecheck/globals.d.ts");
  return new Map(wanted.map((file) => [file, fs.readFileSync(path.join(ROOT, file), "utf8")]));
}

/** The errors in those sources. Each begins "FILE:LINE: ". */
export function typeErrors(sources) {
  const scratch = fs.mkdtempSync(path.join(tmpdir(), "wingroot-types-"));
  const errors = [];
  try {
    fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(scratch, "node_modules"), "junction");
    for (let [file, text] of sources) {
      try {
        if (file.endsWith(".js")) text = templatesAsCalls(text);
      } catch (error) {
        if (!error.loc) throw error;
        errors.push(`${file}:${error.loc.line}: ${error.message}`);
      }
      if (GAME_MODULE.test(file)) text += CONTRACT_CHECK;
      fs.mkdirSync(path.dirname(path.join(scratch, file)), { recursive: true });
      fs.writeFileSync(path.join(scratch, file), text);
    }
    return [...errors, ...runTsc(scratch)];
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

function runTsc(folder) {
  const tsc = path.join(ROOT, "node_modules/.bin/tsc");
  const run = spawnSync(tsc, ["--pretty", "false"], { cwd: folder, encoding: "utf8" });
  if (run.status === 0) return [];
  if (!run.stdout) throw run.error ?? new Error(`tsc failed: ${run.stderr}`);
  // An error's further lines are indented. Its column is that of the copy, so it is left out.
  const errors = run.stdout
    .replaceAll(`${folder}/`, "")
    .trim()
    .split(/\n(?=\S)/);
  return errors.map((error) => error.replace(/\((\d+),\d+\): error/, ":$1:"));
}
