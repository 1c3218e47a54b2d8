/** What the observer reads of each kind. Names are spelt out here, so that it shares no judgement with the product. */

import { CLUSTER_NAME, daemonFact } from "./clusters.ts";
import { SERVER_NAME, serverPodFact } from "./servers.ts";

export const KUBEFLOW = {
  apiVersion: "sparkoperator.k8s.io/v1beta2",
  kind: "SparkApplication",
  plural: "sparkapplications",
};
export const APACHE = { ...KUBEFLOW, apiVersion: "spark.apache.org/v1" };
export const SCHEDULES = { ...KUBEFLOW, kind: "ScheduledSparkApplication", plural: "scheduledsparkapplications" };
export const LEDGERS = { apiVersion: "sparkshard.io/v1", kind: "ShuffleLedger", plural: "shuffleledgers" };

/** On objects that look like an application's and are not. */
export const BYSTANDER = "chaos/bystander";
/** On an application whose driver's name a bystander has. */
export const NAME_TAKEN = "chaos/name-taken";
/** Starts the names of applications whose drivers the API server never accepts. */
export const HOPELESS = "hopeless-";
/** The message of every foreign policy. */
export const POLICY_MESSAGE = "a neighbour's policy forbids this";
/** Annotations on an application that a restore made, and on the copy of its driver. */
export const RESTORED = "chaos/restored";
export const COPY = "chaos/copy";
export const MEMORY_FACTOR = "sparkshard.io/max-memory-factor";
export const SHARD = "spark-operator-label";
export const OPERATOR_NAMESPACE = "sparkshard";
export const SHARD_MAP = "sparkshard-shards";
export const RELAY_STANDING = "sparkshard.io/relay";
/** The reasons of the Events by which a relay explains a wait that no function gets to hear of. */
export const RELAY_EVENTS = ["FunctionsUnreachable", "NamespaceSlow"];
export const OPT_IN = "kube-shuffle-sharder.io/affinity-injection";
export const TENANT = "kube-shuffle-sharder.io/tenant";
const NODE_GROUP = "kube-shuffle-sharder.io/node-group";

const STAGES = {
  active: /^(SUBMITTED|RUNNING|UNKNOWN|Driver(Requested|Started|Ready)|Initialized.*|Running.*)$/,
  succeeded: /^(SUCCEEDING|Succeeded)$/,
  failed: /^(FAILING|Failed|DriverEvicted|.*TimedOut)$/,
  refused: /^(SUBMISSION_FAILED|SchedulingFailure)$/,
  suspending: /^SUSPENDING$/,
  suspended: /^(SUSPENDED|Suspended)$/,
  invalidating: /^INVALIDATING$/,
  final: /^(COMPLETED|FAILED|ResourceReleased|TerminatedWithoutReleaseResources)$/,
};

const identity = ({ uid, namespace, name, deletionTimestamp }) => ({
  uid,
  name: `${namespace}/${name}`,
  deletedAt: deletionTimestamp && Date.parse(deletionTimestamp),
});
const ownerOf = (metadata, kind: string) => metadata.ownerReferences?.find((owner) => owner.kind === kind)?.uid;

export function applicationFact({ metadata, spec, status }) {
  const state = status?.applicationState?.state ?? status?.currentState?.currentStateSummary ?? "";
  const restartConfig = spec.applicationTolerations?.restartConfig;
  const statusText = JSON.stringify(status ?? "");
  return {
    kind: "application",
    ...identity(metadata),
    state,
    stage: Object.keys(STAGES).find((stage) => STAGES[stage].test(state)) ?? "waiting",
    driver: status?.sparkshard?.driver?.uid,
    statusBytes: statusText.length,
    blocked: status?.conditions?.some(({ type }) => type === "Blocked") === true,
    quotesPolicy: statusText.includes(POLICY_MESSAGE),
    restored: metadata.annotations?.[RESTORED] !== undefined,
    suspend: spec.suspend === true,
    /** The campaign's edits change these. */
    arguments: String([spec.arguments ?? spec.driverArgs, spec.driver?.podName]),
    retries: spec.restartPolicy?.onFailureRetries ?? restartConfig?.maxRestartAttempts ?? 0,
    memoryFactor: Number(metadata.annotations?.[MEMORY_FACTOR] ?? 1),
    nameTaken: metadata.labels?.[NAME_TAKEN] !== undefined,
    tenant: metadata.labels?.[OPT_IN] && metadata.labels[TENANT],
    schedule: ownerOf(metadata, SCHEDULES.kind),
    rerun: metadata.annotations?.["sparkshard.io/rerun"],
    gated: metadata.annotations?.["sparkshard.io/awaits-schedule"] !== undefined,
  };
}

export function podFact({ metadata, spec, status }) {
  if (metadata.labels?.[BYSTANDER]) return bystanderFact({ metadata });
  if (metadata.annotations?.[COPY]) return { kind: "copy", ...identity(metadata) };
  const isDriver = metadata.labels?.["spark-role"] === "driver";
  const terms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  const groups = terms?.[0]?.matchExpressions?.find(({ key }) => key === NODE_GROUP)?.values;
  if (metadata.labels?.[CLUSTER_NAME]) return daemonFact({ metadata }, groups);
  if (metadata.labels?.[SERVER_NAME]) return { ...serverPodFact({ metadata, spec, status }), groups };
  return {
    kind: "pod",
    ...identity(metadata),
    isDriver,
    application: ownerOf(metadata, KUBEFLOW.kind) ?? metadata.labels?.["sparkshard.io/application-uid"],
    /** The driver that it is, or that made it. */
    driver: isDriver ? metadata.uid : ownerOf(metadata, "Pod"),
    attempt: metadata.labels?.["sparkshard.io/attempt"],
    gated: spec.schedulingGates?.length > 0,
    held: metadata.finalizers?.includes("sparkshard.io/outcome") === true,
    end: { Succeeded: "succeeded", Failed: "failed" }[status?.phase],
    isLeftBehind: Boolean(
      metadata.annotations?.["sparkshard.io/tenant-moved"] && metadata.deletionTimestamp && !spec.nodeName,
    ),
    memory: spec.containers?.[0]?.resources?.requests?.memory,
    oomKilled: status?.containerStatuses?.[0]?.state?.terminated?.reason === "OOMKilled",
    /** A simulated driver deletes its executors before its own end is stored. */
    isToldToEnd: metadata.annotations?.["sparkshard.io/simulate"] === "run=0",
    groups,
  };
}

export function scheduleFact({ metadata, spec }) {
  return { kind: "schedule", ...identity(metadata), policy: spec.concurrencyPolicy };
}

export function ledgerFact({ metadata, spec }) {
  return { kind: "ledger", ...identity(metadata), entries: spec.entries };
}

export function eventFact({ metadata, involvedObject, reason }) {
  return { kind: "event", ...identity(metadata), about: RELAY_EVENTS.includes(reason) && involvedObject.uid };
}

export function leaseFact({ metadata }) {
  const trouble = metadata.annotations?.["sparkshard.io/trouble"];
  return { kind: "lease", ...identity(metadata), relay: metadata.name, trouble };
}

export function shardMapFact({ metadata, data = {} }) {
  return { kind: "shard map", ...identity(metadata), owners: Object.keys(data).filter((relay) => data[relay]) };
}

export function bystanderFact({ metadata }) {
  return { kind: "bystander", ...identity(metadata) };
}
