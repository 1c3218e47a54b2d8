import type { Change } from "./recorder.ts";
import { type Judge, replay } from "./replay.ts";
import type { Bounds, Violation } from "./rules.ts";

export const SERVERS = { apiVersion: "sparkoperator.k8s.io/v1alpha1", kind: "SparkConnect", plural: "sparkconnects" };
export const SERVER_NAME = "sparkoperator.k8s.io/connect-name";
/** A user sets this on a server before deleting its pod. */
export const LOST = "chaos/lost-pod";
export const IDLE_MS = 30_000;

export function serverFact({ metadata, spec, status }) {
  return {
    kind: "server",
    uid: metadata.uid,
    name: `${metadata.namespace}/${metadata.name}`,
    tenant: metadata.labels?.["kube-shuffle-sharder.io/tenant"],
    state: status?.state,
    asleep: status?.conditions?.some(({ type }) => type === "Asleep") === true,
    usedAt: status?.sparkshard?.usedAt,
    recorded: status?.sparkshard?.driver?.uid,
    /** Changes with each reason that a user gives for a new pod. */
    spec: JSON.stringify([spec, metadata.annotations?.[LOST]]),
  };
}

export function serverPodFact({ metadata, spec, status }) {
  const ownerOf = (kind: string) => metadata.ownerReferences?.find((owner) => owner.kind === kind)?.uid;
  const isServer = metadata.labels["spark-role"] === "connect-server";
  return {
    kind: "server pod",
    uid: metadata.uid,
    name: `${metadata.namespace}/${metadata.name}`,
    server: ownerOf(SERVERS.kind) ?? metadata.labels["sparkshard.io/application-uid"],
    /** The server's pod that it is, or that made it. */
    maker: isServer ? metadata.uid : ownerOf("Pod"),
    gated: spec.schedulingGates?.length > 0,
    ended: ["Succeeded", "Failed"].includes(status?.phase),
    deletedAt: metadata.deletionTimestamp && Date.parse(metadata.deletionTimestamp),
    busy: isServer && /\bbusy\b/.test(metadata.annotations?.["sparkshard.io/simulate"] ?? ""),
  };
}

type Deadline = Pick<Bounds, "releaseDeadlineMs">;

export const judgeServers = (changes: Change[], bounds: Deadline) => replay(serverJudge(bounds), changes);

/** Judges each write to Spark Connect servers and their pods in the state that it was made in. */
export function serverJudge({ releaseDeadlineMs }: Deadline): Judge {
  const violations: Violation[] = [];
  const known = new Map();
  /** Each shard that a tenant has had, as `tenant/groups`. */
  const shards = new Set();
  const fail = (rule: Violation["rule"], { name }, what: string) => violations.push({ rule, subject: name, what });

  function server(before, now, at: number): void {
    now.starts ??= 1;
    now.pods ??= new Set();
    now.everRecorded = (now.everRecorded ?? new Set()).add(now.recorded);
    if (!before) return;
    if (now.spec !== before.spec || (before.asleep && !now.asleep)) now.starts++;
    if (before.asleep && !now.asleep && now.usedAt === before.sleptOn) fail("sleep", now, "woke with no call");
    if (now.asleep && now.state === "Ready") fail("sleep", now, "is Ready and asleep");
    if (before.asleep || !now.asleep) return;
    now.sleptOn = now.usedAt;
    if (at < Date.parse(before.usedAt) + IDLE_MS) fail("sleep", now, "slept within its timeout of a call");
    if (now.usedAt !== before.usedAt) fail("sleep", now, "lost a call as it went to sleep");
    if (known.get(now.recorded)?.busy) fail("sleep", now, "slept under work");
  }

  function pod(before, now, at: number): void {
    const owner = known.get(now.server);
    if (!owner) return;
    owner.pods.add(now.uid);
    if (!before && owner.tenant && !shards.has(`${owner.tenant}/${now.groups?.toSorted()}`)) {
      fail("shuffle shards", now, `is confined to [${now.groups ?? ""}], which is not its tenant's shard`);
    }
    if (now.gated || (before && !before.gated)) return;
    const pods = [...owner.pods].map((uid) => known.get(uid));
    const isAlive = ({ gone, gated, ended, deletedAt = Infinity }) =>
      !gone && !gated && !ended && at < deletedAt + releaseDeadlineMs;
    const rival = pods.find((other) => other.maker !== now.maker && isAlive(other));
    if (rival) fail("one attempt", now, `may run beside ${rival.name} of an earlier start`);
    if (now.maker !== now.uid) return;
    if (!owner.everRecorded.has(now.uid)) fail("one driver", now, "may run, and status does not record it");
    const ran = pods.filter(({ uid, maker, gated }) => uid === maker && !gated).length;
    if (ran > owner.starts) fail("restarts", owner, `started more than ${owner.starts} times`);
  }

  function apply({ fact, gone, at }: Change): void {
    for (const { tenant, groups } of fact.entries ?? []) shards.add(`${tenant}/${groups.toSorted()}`);
    if (fact.kind !== "server" && fact.kind !== "server pod") return;
    const before = known.get(fact.uid);
    const now = { ...before, ...fact, gone };
    known.set(fact.uid, now);
    if (fact.kind === "server") server(before, now, at);
    else pod(before, now, at);
  }
  return { violations, apply };
}
