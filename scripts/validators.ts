// Writes lib/schema/validators.generated.js, so that no process spends its start-up compiling schemas.
// The validators are kept as text, as a job needs a few of them and parsing them all would slow every start.
// It covers Kubernetes' own types and each export named *Spec of a lib/kinds/*/schema.ts.
import { existsSync } from "node:fs";
import { readdir, rename, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { _, Ajv, type CodeKeywordDefinition } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import coreTypes from "../lib/schema/core.generated.json" with { type: "json" };
import { coreSchema } from "../lib/schema/core.ts";
import { mapSchema, QUANTITY_PATTERN, type Schema } from "../lib/schema/schema.ts";
import { typeKey } from "../lib/schema/type-key.ts";

const KINDS = new URL("../lib/kinds/", import.meta.url);
const OUTPUT = fileURLToPath(new URL("../lib/schema/validators.generated.js", import.meta.url));
const LARGEST: Record<string, number> = { int32: 2 ** 31 - 1, int64: Number.MAX_SAFE_INTEGER };

const KEYWORDS: CodeKeywordDefinition[] = [
  {
    // Hands an inner object back to the caller. A $ref copies all errors so far for each bad item of a list.
    keyword: "nested",
    code: (context) => context.error(),
    error: { message: "", params: ({ schema, data }) => _`{type: ${schema}, value: ${data}}` },
  },
  {
    keyword: "quantity",
    code(context) {
      const { data } = context;
      context.pass(_`Number.isFinite(${data}) || (typeof ${data} === "string" && QUANTITY.test(${data}))`);
    },
  },
];

async function specSchemas(): Promise<Schema[]> {
  const files = (await readdir(KINDS)).map((kind) => new URL(`${kind}/schema.ts`, KINDS)).filter(existsSync);
  const modules: Record<string, Schema>[] = await Promise.all(files.map((file) => import(file.href)));
  return modules.flatMap(Object.entries).flatMap(([name, schema]) => (name.endsWith("Spec") ? [schema] : []));
}

/** Every object type that the roots reach, by its key. */
function objectTypes(roots: Schema[]): Map<string, Schema> {
  const types = new Map<string, Schema>();
  function add(source: Schema): string {
    const key = typeKey(source);
    if (!types.has(key)) types.set(key, oneLevel(source.core ? coreSchema(source.core) : source));
    return key;
  }
  function oneLevel(schema: Schema): Schema {
    const result = mapSchema(schema, (child) =>
      child.core || child.properties ? ({ nested: add(child) } as Schema) : oneLevel(child),
    );
    if (result.properties && !result["x-kubernetes-preserve-unknown-fields"]) result.additionalProperties ??= false;
    const largest = LARGEST[result.format ?? ""];
    return largest ? { minimum: -largest, maximum: largest, ...result } : result;
  }
  roots.forEach(add);
  return types;
}

function moduleText(types: Map<string, Schema>): string {
  const ajv = new Ajv({
    allErrors: true,
    messages: false,
    strict: false,
    strictNumbers: true,
    validateFormats: false,
    code: { source: true },
    keywords: KEYWORDS,
    schemas: Object.fromEntries(types),
  });
  const sources = Object.fromEntries([...types.keys()].map((key) => [key, sourceOf(ajv, key)]));
  const fields = Object.fromEntries([...types].map(([key, { properties = {} }]) => [key, Object.keys(properties)]));
  return `export const SOURCES = ${JSON.stringify(sources)};\nexport const FIELDS = ${JSON.stringify(fields)};\n`;
}

/** The body of a function that returns the validator. Nothing reads an error's `schemaPath`. */
function sourceOf(ajv: Ajv, key: string): string {
  const code = standaloneCode(ajv, { validate: key }).replace(/schemaPath:"[^"]*",/g, "");
  const quantity = code.includes("QUANTITY") ? `const QUANTITY = ${new RegExp(QUANTITY_PATTERN)};` : "";
  return `"use strict";const exports = {};${quantity}${code};return exports.validate;`;
}

/** Run by the build, and by vitest before any test. */
export async function setup(): Promise<void> {
  const roots = [...Object.keys(coreTypes).map((core) => ({ core })), ...(await specSchemas())];
  // Renamed into place, as a test may be reading it.
  const draft = `${OUTPUT}.${process.pid}`;
  await writeFile(draft, moduleText(objectTypes(roots)));
  await rename(draft, OUTPUT);
}
