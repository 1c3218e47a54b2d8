import type { StringMap } from "../kube/types.ts";
import { SPEC_LIMITS } from "../schema/limits.ts";

const MAP_OF_SETTINGS = /Conf$|^envVars$/;

/** The named values anywhere in a spec that could be secrets: conf, environment variables and arguments. */
export function settingsOf(spec: unknown): StringMap {
  const settings = new Map<string, string>();
  // Redaction takes each line of a value by itself, so values of the same name can share an entry.
  const add = (name: unknown, value: unknown) => {
    if (typeof name !== "string" || typeof value !== "string") return;
    settings.set(name, settings.has(name) ? `${settings.get(name)}\n${value}` : value);
  };
  const visit = (node: unknown, field: string, depth: number): void => {
    if (typeof node !== "object" || node === null || depth > SPEC_LIMITS.depth) return;
    if ("name" in node && "value" in node) add(node.name, node.value);
    const entries = Object.entries(node);
    for (const [index, [key, value]] of entries.entries()) {
      if (MAP_OF_SETTINGS.test(field)) add(key, value);
      const [, flag, joined] =
        (Array.isArray(node) && /^(-[^=\s]+)(?:=(.*))?$/s.exec(typeof value === "string" ? value : "")) || [];
      add(flag, joined ?? entries[index + 1]?.[1]);
      visit(value, key, depth + 1);
    }
  };
  visit(spec, "", 0);
  return Object.fromEntries(settings);
}
