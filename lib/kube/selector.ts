import type { KubeObject } from "./types.ts";

export interface Requirement {
  key: string;
  operator: "In" | "NotIn" | "Exists" | "DoesNotExist";
  values?: string[];
}

const KEY = String.raw`((?:[a-z0-9](?:[-a-z0-9.]*[a-z0-9])?/)?[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?)`;
const VALUE = /^(?:[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?)?$/;
const PRESENCE = new RegExp(String.raw`^(!?)\s*${KEY}$`);
const EQUALITY = new RegExp(String.raw`^${KEY}\s*(==|=|!=)([^=]*)$`);
const MEMBERSHIP = new RegExp(String.raw`^${KEY}\s+(in|notin)\s*\(([^()]*)\)$`);
/** Parsing takes quadratic time in a selector's length. */
const MAX_SELECTOR_LENGTH = 8192;
const COMMA_OUTSIDE_PARENTHESES = /,(?![^(]*\))/;

/** Converts a selector from kubectl's syntax to the form that a webhook configuration takes. */
export function parseSelector(selector: string): Requirement[] {
  if (selector.length > MAX_SELECTOR_LENGTH)
    throw new Error(`Use a selector of at most ${MAX_SELECTOR_LENGTH} characters.`);
  if (selector.trim() === "") return [];
  return selector.split(COMMA_OUTSIDE_PARENTHESES).map((term) => parseTerm(term.trim()));
}

function parseTerm(term: string): Requirement {
  const presence = PRESENCE.exec(term);
  if (presence?.[2]) return { key: presence[2], operator: presence[1] ? "DoesNotExist" : "Exists" };
  const [, key, operator, list = ""] = EQUALITY.exec(term) ?? MEMBERSHIP.exec(term) ?? [];
  const values = list.split(",").map((value) => value.trim());
  if (key === undefined || !values.every((value) => VALUE.test(value))) {
    throw new Error(
      `"${term}" is not a label requirement. Write key=value, key!=value, key in (a,b), key notin (a,b), key or !key.`,
    );
  }
  return { key, operator: operator === "!=" || operator === "notin" ? "NotIn" : "In", values };
}

export function formatSelector(requirements: Requirement[]): string {
  const format = ({ key, operator, values = [] }: Requirement) => {
    if (operator === "Exists") return key;
    return operator === "DoesNotExist" ? `!${key}` : `${key} ${operator.toLowerCase()} (${values.join(",")})`;
  };
  return requirements.map(format).join(",");
}

export function matches(selector: Requirement[], { metadata: { labels = {} } = {} }: KubeObject): boolean {
  return selector.every(({ key, operator, values }) => {
    const isSet = Object.hasOwn(labels, key) && (values?.includes(labels[key] ?? "") ?? true);
    return isSet === (operator === "In" || operator === "Exists");
  });
}
