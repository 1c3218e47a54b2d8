/*
 * A token lets its holder through the gateway to one server. The server's annotation holds only the token's hash, so
 * whoever may edit the server may issue one, and nobody has to read a Secret to check it.
 */
import { createHash, randomBytes } from "node:crypto";
import type { KubeObject } from "../../kube/types.ts";

/** A line for each token: its SHA-256 in hex, then optionally when it expires. */
export const TOKENS_ANNOTATION = "sparkshard.io/connect-tokens";
export const MAX_TOKENS = 100;

export interface ServerName {
  namespace: string;
  name: string;
}

export interface TokenRecord {
  hash: string;
  /** Infinity if it never expires. */
  expiresAt: number;
}

const TOKEN = /^([a-z0-9-]{1,63})\.([a-z0-9-]{1,63})\.[\w-]{32,128}$/;
const LINE = /^([0-9a-f]{64})(?: +(\d{4}-\d\d-\d\dT[\d:.]+Z))?$/;

/** The hash covers the server's name, so a copy of the annotation opens no other server. */
export function newToken({ namespace, name }: ServerName): string {
  return `${namespace}.${name}.${randomBytes(32).toString("base64url")}`;
}

/** The server that a token claims to be for. */
export function serverOf(token: string): ServerName | undefined {
  const [, namespace, name] = TOKEN.exec(token) ?? [];
  return namespace && name ? { namespace, name } : undefined;
}

export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

function parseLine(line: string): TokenRecord | undefined {
  const [, hash, time] = LINE.exec(line) ?? [];
  const expiresAt = time ? Date.parse(time) : Number.POSITIVE_INFINITY;
  return hash && !Number.isNaN(expiresAt) ? { hash, expiresAt } : undefined;
}

/** A line that cannot be read admits nobody. */
export function tokensOf({ metadata }: KubeObject): TokenRecord[] {
  const lines = linesOf(metadata?.annotations?.[TOKENS_ANNOTATION] ?? "");
  return lines.slice(0, MAX_TOKENS).flatMap((line) => parseLine(line) ?? []);
}

export function formatTokens(records: TokenRecord[]): string {
  const lineOf = ({ hash, expiresAt }: TokenRecord) =>
    Number.isFinite(expiresAt) ? `${hash} ${new Date(expiresAt).toISOString()}` : hash;
  return records.map(lineOf).join("\n");
}

/** What is wrong with a value of the annotation. It quotes nothing, as the mistake may be a token in place of its hash. */
export function tokensProblem(text: string): string | undefined {
  const lines = linesOf(text);
  if (lines.length > MAX_TOKENS) return `must hold at most ${MAX_TOKENS} tokens`;
  const bad = lines.findIndex((line) => !parseLine(line));
  if (bad < 0) return undefined;
  return `line ${bad + 1} must be a token's SHA-256 in lower-case hex, then optionally a time such as 2030-01-31T00:00:00Z`;
}
