import type { StringMap } from "../kube/types.ts";

const ESCAPES: StringMap = { "\t": "t", "\n": "n", "\r": "r", "\f": "f" };
const UNESCAPES: StringMap = { t: "\t", n: "\n", r: "\r", f: "\f" };
/** Most keys and values, which one scan then settles. */
const PLAIN = /^[\w./-]*$/;

function escapeText(text: string, special: RegExp): string {
  if (PLAIN.test(text)) return text;
  return (
    text
      .replace(special, (character) => `\\${ESCAPES[character] ?? character}`)
      // Half a surrogate pair has no UTF-8 form.
      .replace(/\p{Surrogate}/gu, (half) => `\\u${half.charCodeAt(0).toString(16).toUpperCase()}`)
  );
}

/** The text of `java.util.Properties.store` in UTF-8, sorted by key and without the date. */
export function writeProperties(properties: StringMap | ReadonlyMap<string, string>, comment?: string): string {
  const entries: [string, string][] = properties instanceof Map ? [...properties] : Object.entries(properties);
  const lines = entries
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, value]) => `${escapeText(key, /[\\=:#!\t\n\r\f ]/g)}=${escapeText(value, /[\\=:#!\t\n\r\f]|^ /g)}\n`);
  const header = comment?.split(/\r\n?|\n/).map((line) => `#${line}\n`) ?? [];
  return header.join("") + lines.join("");
}

/** An upper bound on the size of that text: no character takes more than the six bytes of a `\u` escape. */
export function mostBytesOf(properties: ReadonlyMap<string, string>, comment: string): number {
  let characters = comment.length + 1;
  for (const [key, value] of properties) characters += key.length + value.length + 1;
  return characters * 6;
}

/** Reads what `java.util.Properties.load` reads, and a leading byte order mark. Throws on a malformed `\u` escape. */
export function readProperties(text: string): StringMap {
  return Object.fromEntries(logicalLines(text.replace(/^\uFEFF/, "")).map(splitEntry));
}

/** As Spark reads `spark-defaults.conf` or `spark.properties`: values lose the blanks around them, but not line ends. */
export function readSparkProperties(text: string): StringMap {
  const isBlank = (character = "x") => character <= " " && character !== "\n" && character !== "\r";
  const trim = (value: string) => {
    let [start, end] = [0, value.length];
    while (isBlank(value[start])) start++;
    while (end > start && isBlank(value[end - 1])) end--;
    return value.slice(start, end);
  };
  return Object.fromEntries(Object.entries(readProperties(text)).map(([key, value]) => [key, trim(value)]));
}

function logicalLines(text: string): string[] {
  const lines: string[] = [];
  let pending = "";
  for (const natural of text.split(/\r\n?|\n/)) {
    const line = natural.replace(/^[ \t\f]+/, "");
    if (pending === "" && /^([#!]|$)/.test(line)) continue;
    let backslashes = 0;
    while (line[line.length - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 1) {
      pending += line.slice(0, -1);
    } else {
      lines.push(pending + line);
      pending = "";
    }
  }
  return pending === "" ? lines : [...lines, pending];
}

function splitEntry(line: string): [string, string] {
  let end = 0;
  while (end < line.length && !"=: \t\f".includes(line.charAt(end))) end += line[end] === "\\" ? 2 : 1;
  const value = line.slice(end).replace(/^[ \t\f]*[=:]?[ \t\f]*/, "");
  const key = line.slice(0, end);
  return [unescapeText(key, key), unescapeText(value, key)];
}

function unescapeText(text: string, key: string): string {
  return text.replace(/\\(?:u([0-9a-fA-F]{4})|(.))/gs, (_, hex: string | undefined, character: string) => {
    if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
    if (character === "u")
      throw new Error(`property ${key} has \\u without four hex digits; write a backslash as \\\\`);
    return UNESCAPES[character] ?? character;
  });
}
