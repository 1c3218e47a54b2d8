import pLimit from "p-limit";
import { RELAY_STANDING } from "./observer/facts.ts";
import { VETERAN } from "./observer/upgrade.ts";
import type { Stage } from "./stage.ts";

const NEW_POD = { verb: "create", resource: "pods" };
const STATUS_WRITE = { verb: "update", resource: "sparkapplications", subresource: "status" };
/** Fewer than the calls that a hanging webhook holds. */
const SHARED_SLOTS = 12;

function rewriteLeases({ proxy }: Stage, edit: (metadata) => void) {
  const rewrite = ({ body }) => {
    if (["member", "aside"].includes(body.metadata.labels?.[RELAY_STANDING])) edit(body.metadata);
    return body;
  };
  proxy.rule({ verb: "update", resource: "leases" }, { rewrite });
}

const withRecord = (body, fields: object) => ({
  ...body,
  status: { ...body.status, sparkshard: { ...body.status.sparkshard, ...fields } },
});

/** Each takes one safeguard out of the operator's calls on their way, to show that the observer would notice. */
export const SAFEGUARDS = {
  gate: ({ proxy }: Stage) =>
    proxy.rule(NEW_POD, { rewrite: ({ body }) => ({ ...body, spec: { ...body.spec, schedulingGates: undefined } }) }),

  finalizer: ({ proxy }: Stage) =>
    proxy.rule(
      { verb: ["create", "patch"], resource: "pods" },
      { rewrite: ({ body }) => ({ ...body, metadata: { ...body.metadata, finalizers: undefined } }) },
    ),

  /** A status write gets the stored version in place of the one that its decision saw. */
  version: ({ proxy, kube }: Stage) =>
    proxy.rule(STATUS_WRITE, {
      async rewrite({ body, path }) {
        const { metadata } = await kube.request({ method: "GET", path }).catch(() => body);
        return { ...body, metadata: { ...body.metadata, resourceVersion: metadata.resourceVersion } };
      },
    }),

  /** Status forgets which memory ran out. */
  exhausted: ({ proxy }: Stage) =>
    proxy.rule(STATUS_WRITE, { rewrite: ({ body }) => withRecord(body, { exhausted: undefined }) }),

  /** The new build, which alone records a rerun, hashes a spec otherwise under the same version. */
  fingerprint: ({ proxy }: Stage) =>
    proxy.rule(
      { ...STATUS_WRITE, name: new RegExp(`^${VETERAN}`) },
      { rewrite: ({ body }) => ("rerun" in body.status.sparkshard ? withRecord(body, { fingerprint: "1:" }) : body) },
    ),

  /** The events of all namespaces take turns in one set of slots. */
  isolation({ fleet }: Stage) {
    const limit = pLimit(SHARED_SLOTS);
    fleet.events.rule((deliver) => limit(deliver), Number.POSITIVE_INFINITY);
  },

  /** Status never gets the condition Blocked. */
  reports: ({ proxy }: Stage) =>
    proxy.rule(STATUS_WRITE, {
      rewrite({ body }) {
        const conditions = body.status.conditions?.filter(({ type }) => type !== "Blocked");
        return { ...body, status: { ...body.status, conditions } };
      },
    }),

  /** A relay that stands aside still asks for labels. */
  handover: (stage: Stage) =>
    rewriteLeases(stage, ({ labels }) => Object.assign(labels, { [RELAY_STANDING]: "member" })),

  /** Every relay claims to work, with no proof. */
  proof: (stage: Stage) =>
    rewriteLeases(stage, ({ annotations }) => Object.assign(annotations, { "sparkshard.io/works": "true" })),
};

export type Safeguard = keyof typeof SAFEGUARDS;
