// Reads a list of JSON Schemas from standard input, and writes a list of TypeScript declarations.

import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";
import { format } from "prettier";

const options = {
  bannerComment: "",
  format: false,
  unknownAny: false,
};
const declare = async (schema) =>
  format(await compile(schema, schema.title, options), { parser: "typescript", printWidth: 110 });

const schemas = await json(process.stdin);
const texts = await Promise.all(schemas.map(declare));
process.stdout.write(JSON.stringify(texts));
