import { unlessForbidden } from "../../lib/access/forbidden.ts";
import { hasEnded } from "../../lib/job/view.ts";
import { ApiError, hasCode } from "../../lib/kube/errors.ts";
import { kindCrdFault } from "../install/crd-check.ts";
import type { Kind } from "../kinds/kind.ts";
import { defaultSpecOf, KINDS } from "../kinds/kinds.ts";
import type { Section, StatusContext } from "./section.ts";
import { Served } from "./served.ts";

const MAX_NAMED = 20;

interface Survey {
  rows: (string | number)[][];
  /** Why a list is missing. */
  gaps: string[];
  unserved: string[];
}

export const applicationsSection: Section = {
  title: "Applications",
  async read(context) {
    const served = await Served.read(context.kube, context.operatorNamespace);
    const surveys = await Promise.all(KINDS.map((kind) => survey(kind, context, served)));
    const rows = surveys.flatMap((one) => one.rows);
    const gaps = surveys.flatMap((one) => one.gaps);
    const unserved = surveys.flatMap((one) => one.unserved);
    const notes = [...gaps, ...unserved.slice(0, MAX_NAMED)];
    if (unserved.length > MAX_NAMED) notes.push(`${unserved.length - MAX_NAMED} more are not served.`);
    if (rows.length + notes.length === 0) notes.push("There are none.");
    if (!served && rows.length > 0) {
      notes.push("Whether their namespaces are served is not known: you may not list mutatingwebhookconfigurations.");
    }
    return { columns: ["API", "STATE", "COUNT"], rows, notes, incomplete: gaps.length > 0 };
  },
};

async function survey(kind: Kind, context: StatusContext, served: Served | undefined): Promise<Survey> {
  const { kube, namespaces } = context;
  const { view } = await defaultSpecOf(kind);
  const counts = new Map<string, number>();
  const gaps: string[] = [];
  const unserved: string[] = [];
  for (const namespace of namespaces.length > 0 ? new Set(namespaces) : [undefined]) {
    try {
      for await (const { items } of kube.pages(kind.resource, { namespace })) {
        for (const job of items.map(view)) {
          const state = job.state || "(new)";
          if (kind.ownsPods) counts.set(state, (counts.get(state) ?? 0) + 1);
          const why = hasEnded(job) ? undefined : await served?.whyNot(kind, job.namespace);
          if (why) unserved.push(`${job.kind} ${job.namespace}/${job.name} (${kind.api}) is not served: ${why}.`);
        }
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isMissed = kind.ownsPods && error.code !== 404 && (await isInUse(kind, context, served));
      if (isMissed) (kind.optional ? unserved : gaps).push(`Not shown: ${error.message}`);
    }
  }
  if (kind.optional && served?.servesKind(kind)) {
    // Few callers may read CRDs.
    const fault = await unlessForbidden(kindCrdFault(kube, kind));
    if (fault) unserved.unshift(`${kind.resource.kind} is not served. ${fault}`);
  }
  const api = kind.resource.kind === "SparkApplication" ? kind.api : `${kind.api} (${kind.resource.kind})`;
  const sorted = [...counts].sort(([a], [b]) => a.localeCompare(b, "en"));
  return { rows: sorted.map(([state, count]) => [api, state, count]), gaps, unserved };
}

/** RBAC refuses a list before the API server looks for its CRD, and nobody is given rights to an API that is off. */
async function isInUse(kind: Kind, { kube }: StatusContext, served: Served | undefined): Promise<boolean> {
  if (served) return served.servesKind(kind);
  return kube.request({ method: "GET", path: `/apis/${kind.resource.apiVersion}` }).then(
    () => true,
    (error) => !hasCode(error, 404),
  );
}
