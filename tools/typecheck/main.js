// Checks the types of the browser code, components' props included.
// Usage: node tools/typecheck/main.js [PART_OF_A_PATH ...]   With arguments, only those files' errors are shown.
import { readSources, typeErrors } from "./check.js";

const paths = process.argv.slice(2);
const isWanted = (error) => !paths.length || paths.some((part) => error.split(":")[0].includes(part));
const errors = typeErrors(readSources()).filter(isWanted);
for (const error of errors) console.log(error);
process.exitCode = errors.length ? 1 : 0;
