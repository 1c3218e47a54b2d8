import type { ErrorObject, ValidateFunction } from "ajv";
import type { Path } from "./field-path.ts";
import type { Schema } from "./schema.ts";
import { unknownField } from "./spelling.ts";
import { typeKey } from "./type-key.ts";
import { FIELDS, SOURCES } from "./validators.generated.js";

export interface Finding {
  kind: "invalid" | "missing" | "unknown";
  path: Path;
  /** Never quotes the value, which may be a secret. */
  message: string;
}

interface Failure {
  error: ErrorObject;
  /** The key of the object type that reported it, and the JSON Pointer to that object. */
  type: string;
  at: string;
}

const MAX_SUGGESTIONS = 100;

const validators = new Map<string, ValidateFunction>();

/** What is wrong with a value. It is not altered. */
export function findingsIn(schema: Schema, value: unknown): Finding[] {
  const failures: Failure[] = [];
  run(failures, typeKey(schema), value, "");
  return failures.map((failure, index) => describe(failure, value, index < MAX_SUGGESTIONS));
}

/** A validator checks one object, and lists the objects within it among its errors, under the keyword `nested`. */
function run(failures: Failure[], type: string, value: unknown, at: string): void {
  const validate = validators.get(type) ?? load(type);
  if (validate(value)) return;
  const errors = validate.errors ?? [];
  for (const { keyword, params, instancePath } of errors) {
    if (keyword === "nested") run(failures, params.type, params.value, at + instancePath);
  }
  for (const error of errors) if (error.keyword !== "nested") failures.push({ error, type, at });
}

function load(type: string): ValidateFunction {
  const source = SOURCES[type];
  if (!source) {
    throw new Error("this schema has no validator; export it as *Spec from its kind's schema.ts and run npm run build");
  }
  const validate: ValidateFunction = new Function(source)();
  validators.set(type, validate);
  return validate;
}

function describe({ error, type, at }: Failure, root: unknown, suggest: boolean): Finding {
  const path: (string | number)[] = [];
  let value = root;
  for (const segment of (at + error.instancePath).split("/").slice(1)) {
    const key = Array.isArray(value) ? Number(segment) : segment.replaceAll("~1", "/").replaceAll("~0", "~");
    path.push(key);
    value = (value as Record<string | number, unknown>)[key];
  }
  if (error.keyword === "required") {
    return { kind: "missing", path: [...path, error.params.missingProperty], message: "is required; add it" };
  }
  if (error.keyword === "additionalProperties") {
    const name: string = error.params.additionalProperty;
    const known = suggest ? (FIELDS[type] ?? []) : [];
    return { kind: "unknown", path: [...path, name], message: unknownField(name, known) };
  }
  return { kind: "invalid", path, message: complaint(error, value) };
}

function complaint({ keyword, params }: ErrorObject, value: unknown): string {
  switch (keyword) {
    case "type":
      return wrongType([params.type].flat(), value);
    case "enum":
      return `must be one of ${params.allowedValues.map((choice: unknown) => JSON.stringify(choice)).join(", ")}`;
    case "minimum":
      return `must be ${params.limit} or more`;
    case "maximum":
      return `must be ${params.limit} or less`;
    case "quantity":
      return 'must be a Kubernetes quantity, such as "500m", "2" or "4Gi"';
    default:
      return `breaks the rule ${keyword} ${JSON.stringify(params)}`;
  }
}

const TYPE_NAMES: Record<string, string> = {
  string: "a string",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
};

function wrongType(expected: string[], value: unknown): string {
  const wanted = `must be ${expected.map((type) => TYPE_NAMES[type] ?? type).join(" or ")}`;
  if (value === null || value === undefined) return `${wanted}, and is empty`;
  const actual = Array.isArray(value) ? "array" : typeof value;
  const found = `${wanted}, not ${actual === "boolean" ? "a boolean" : TYPE_NAMES[actual]}`;
  if (expected.includes("string") && typeof value !== "object") return `${found}; put the value in quotes`;
  if (typeof value === "string" && /^(-?\d+|true|false)$/.test(value)) return `${found}; remove the quotes`;
  return actual === "number" && expected.includes("integer") ? wanted : found;
}
