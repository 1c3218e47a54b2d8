import { type Static, Type } from "@sinclair/typebox";
import { optional } from "../../../lib/schema/types.ts";
import { oneOf, text, texts, whole } from "./common.ts";
import { JobRow } from "./jobs.ts";

export const Relays = Type.Object({
  relays: Type.Array(
    Type.Object({
      name: Type.String(),
      role: oneOf(["leader", "member", "stand-by", "aside", "late"]),
      selector: text("Its --selector, or empty."),
      labels: Type.Array(Type.Integer(), { description: "The shard labels that it is given." }),
      ranges: text("The same, written as 0-24,77."),
      load: Type.Object({ applications: Type.Integer(), pods: Type.Integer(), queued: Type.Integer() }),
      renewedAt: Type.Optional(text("When it last renewed its Lease.")),
    }),
  ),
  problems: texts("Labels that no relay serves, and relays that cannot serve."),
});
export type Relays = Static<typeof Relays>;

const Usage = Type.Object(
  { pods: Type.Integer(), pendingPods: Type.Integer(), cpuCores: Type.Number(), memoryGib: Type.Number() },
  { description: "What confined pods request." },
);

export const Tenants = Type.Object({
  tenants: Type.Array(
    Type.Object({
      name: Type.String(),
      namespaces: Type.Array(Type.String()),
      groups: texts("Its shard. Empty for a tenant that has opted in and has none yet."),
      usableGroups: Type.Array(Type.String()),
      worstOverlap: whole("The most groups that it shares with any one tenant."),
      usage: Usage,
      ...optional({ clash: text("How its shard breaks the overlap limit.") }),
    }),
  ),
  groups: Type.Array(
    Type.Object({
      name: Type.String(),
      state: text("Ready, or why it takes no pods."),
      nodes: Type.Integer(),
      usage: Usage,
      ...optional({ zone: Type.String() }),
    }),
  ),
  losses: Type.Array(
    Type.Object({
      tenant: Type.String(),
      loses: oneOf(["All", "Part", "None"], "Of its usable groups. None is a tenant that only has drivers there."),
      remainingGroups: Type.Array(Type.String()),
      drivers: Type.Array(Type.Object({ namespace: Type.String(), name: Type.String() })),
    }),
    { description: "Who would be hit without the groups that were asked about, the worst first." },
  ),
  unread: texts("What the caller may not list."),
});
export type Tenants = Static<typeof Tenants>;

export const TenantsQuery = Type.Object({
  without: Type.Optional(Type.String({ maxLength: 4096, description: "Node groups, separated by commas." })),
});
export type TenantsQuery = Static<typeof TenantsQuery>;

export const Queue = Type.Object({
  namespace: Type.String(),
  limits: Type.Array(
    Type.Object({
      ...{ quota: Type.String(), resource: Type.String(), hard: Type.String(), used: text("By pods that exist.") },
      share: Type.Number({ description: "Of the limit that is used, from 0 to 1." }),
    }),
    { description: "Each limit of each ResourceQuota." },
  ),
  waiting: Type.Array(Type.Object({ job: JobRow, place: Type.Optional(whole("From 1. None if it can never fit.")) }), {
    description: "In order.",
  }),
  forbidden: texts("The resources that the caller may not read."),
  ...optional({ maxRunning: Type.Integer(), running: whole("How many jobs have been given room.") }),
});
export type Queue = Static<typeof Queue>;
