import type { Change } from "./recorder.ts";
import { type Judge, replay } from "./replay.ts";
import type { Violation } from "./rules.ts";

export const CLUSTERS = { apiVersion: "spark.apache.org/v1", kind: "SparkCluster", plural: "sparkclusters" };
export const STATEFUL_SETS = { apiVersion: "apps/v1", kind: "StatefulSet", plural: "statefulsets" };
export const CLUSTER_NAME = "spark.operator/spark-cluster-name";

const NEXT_STATES = {
  "": ["RunningHealthy", "Suspended", "Failed"],
  Submitted: ["RunningHealthy", "Suspended", "Failed"],
  RunningHealthy: ["Suspended"],
  Suspended: ["Submitted"],
  Failed: ["Submitted"],
};

const identity = ({ uid, namespace, name }) => ({ uid, name: `${namespace}/${name}` });

export function clusterFact({ metadata, spec, status }) {
  const ready = status?.conditions?.find(({ type }) => type === "Ready");
  return {
    kind: "cluster",
    ...identity(metadata),
    tenant: metadata.labels?.["kube-shuffle-sharder.io/tenant"],
    state: status?.currentState?.currentStateSummary ?? "",
    suspend: spec.suspend === true,
    deleted: metadata.deletionTimestamp !== undefined,
    title: spec.sparkConf?.["spark.master.ui.title"],
    ready: ready?.status === "True" && ready.observedGeneration === metadata.generation,
    workers: status?.sparkshard?.workers?.ready,
  };
}

export function statefulSetFact({ metadata, spec }) {
  const options = spec.template.spec.containers[0].env.at(-1).value;
  const title = /ui\.title=([^"]*)/.exec(options)?.[1];
  return { kind: "statefulset", ...identity(metadata), cluster: metadata.ownerReferences?.[0].uid, title };
}

export function daemonFact({ metadata }, groups?: string[]) {
  return { kind: "daemon", ...identity(metadata), statefulSet: metadata.ownerReferences?.[0]?.uid, groups };
}

export const judgeClusters = (changes: Change[]) => replay(clusterJudge(), changes);

/** Judges each write to clusters, their StatefulSets and their pods in the state that it was made in. */
export function clusterJudge(): Judge {
  const violations: Violation[] = [];
  const known = new Map();
  const shards = new Set();
  const fail = (rule: Violation["rule"], { name }, what: string) => violations.push({ rule, subject: name, what });

  function cluster(before, now): void {
    now.titles = [...(now.titles ?? []), now.title];
    now.statefulSets ??= [];
    if (!before || before.state === now.state) return;
    if (!NEXT_STATES[before.state]?.includes(now.state))
      fail("restarts", now, `went from ${before.state} to ${now.state}`);
    if (now.state === "Suspended" && !now.suspend) fail("restarts", now, "was suspended, and nobody asked");
    if (now.state === "Submitted" && before.state === "Suspended" && now.suspend)
      fail("restarts", now, "resumed by itself");
    const isLeft = (uid: string) => !known.get(uid).gone && known.get(uid).ran;
    if (now.state === "Submitted" && now.statefulSets.some(isLeft))
      fail("one attempt", now, "resumed before its release");
    if (now.state === "RunningHealthy") for (const uid of now.statefulSets) known.get(uid).ran = true;
  }

  function statefulSet(before, now): void {
    const owner = known.get(now.cluster);
    if (!owner) return;
    if (!before) owner.statefulSets.push(now.uid);
    const ageOf = ({ title }) => owner.titles.lastIndexOf(title);
    if (before && ageOf(now) < ageOf(before)) fail("restarts", now, "was taken back to an earlier spec");
    const mayGo = owner.gone || owner.state !== "RunningHealthy" || !now.ran || owner.deleted;
    if (now.gone && !mayGo) fail("restarts", now, "was deleted under a running cluster");
  }

  function daemon(before, now): void {
    const owner = known.get(known.get(now.statefulSet)?.cluster);
    if (!before && owner?.tenant && !shards.has(`${owner.tenant}/${now.groups?.toSorted()}`)) {
      fail("shuffle shards", now, `is confined to [${now.groups ?? ""}], which is not its tenant's shard`);
    }
  }

  const judges = { cluster, statefulset: statefulSet, daemon };
  function apply({ fact, gone }: Change): void {
    for (const { tenant, groups } of fact.entries ?? []) shards.add(`${tenant}/${groups.toSorted()}`);
    if (!Object.hasOwn(judges, fact.kind)) return;
    const before = known.get(fact.uid);
    const now = { ...before, ...fact, gone };
    known.set(fact.uid, now);
    judges[fact.kind](before, now);
  }
  return { violations, apply };
}
