import type { Container, ContainerStatus, Pod, PodStatus } from "../../lib/kube/types.ts";

export type ContainerState = NonNullable<ContainerStatus["state"]>;

export interface PodFacts {
  ip: string;
  startTime: string;
  states: ReadonlyMap<string, ContainerState>;
  unready: ReadonlySet<string>;
  /** Set when the pod as a whole has failed, whatever its containers say. */
  failure?: { reason?: string; message?: string };
  /** True when the node ends the pod for the node's own sake. */
  disrupted: boolean;
  /** True for a pod that the node refused before creating anything. */
  rejected: boolean;
}

const ENDED_REASONS: Record<string, string> = { Succeeded: "PodCompleted", Failed: "PodFailed" };

export function isSidecar(initContainer: Container): boolean {
  return initContainer.restartPolicy === "Always";
}

/** The status that a kubelet would report, as a strategic merge patch. */
export function podStatus(pod: Pod, facts: PodFacts): PodStatus {
  const { ip, startTime, states, failure, rejected } = facts;
  if (rejected) return { phase: "Failed", startTime, ...failure };
  const statusOf = ({ name, image = "" }: Container): ContainerStatus => {
    const state = states.get(name) ?? { waiting: { reason: "ContainerCreating" } };
    const running = state.running !== undefined;
    return {
      name,
      image,
      imageID: "",
      restartCount: 0,
      ready: running && !facts.unready.has(name),
      started: running,
      state,
    };
  };
  const containerStatuses = (pod.spec?.containers ?? []).map(statusOf);
  const initContainerStatuses = pod.spec?.initContainers?.map(statusOf);
  const phase = failure ? "Failed" : phaseOf(containerStatuses);
  const conditions = conditionsOf({ phase, containerStatuses, initContainerStatuses }, facts).map((condition) => {
    const before = pod.status?.conditions?.find(({ type }) => type === condition.type);
    const since = before?.status === condition.status ? before.lastTransitionTime : undefined;
    return { ...condition, lastTransitionTime: since ?? new Date().toISOString() };
  });
  return {
    phase,
    ...failure,
    startTime,
    hostIP: "127.0.0.1",
    podIP: ip,
    podIPs: [{ ip }],
    conditions,
    containerStatuses,
    initContainerStatuses,
  };
}

function conditionsOf({ phase = "", containerStatuses = [], initContainerStatuses = [] }: PodStatus, facts: PodFacts) {
  // An empty reason replaces the stored one, which the patch would otherwise keep.
  const condition = (type: string, isTrue: boolean, whyNot = "") => ({
    type,
    status: isTrue ? "True" : "False",
    reason: isTrue ? "" : whyNot,
  });
  const ended = ENDED_REASONS[phase];
  const ready = phase === "Running" && containerStatuses.every((status) => status.ready);
  const initialized = initContainerStatuses.every(({ state }) => !state?.waiting);
  const hasSandbox = [...facts.states.values()].some(({ waiting }) => waiting?.reason !== "ContainerCreating");
  const disruption = { type: "DisruptionTarget", status: "True", reason: "TerminationByKubelet" };
  return [
    condition("PodReadyToStartContainers", hasSandbox && !ended),
    condition("Initialized", initialized, "ContainersNotInitialized"),
    ...["ContainersReady", "Ready"].map((type) => condition(type, ready, ended ?? "ContainersNotReady")),
    ...(facts.disrupted ? [{ ...disruption, message: facts.failure?.message }] : []),
  ];
}

function phaseOf(containers: ContainerStatus[]): string {
  if (containers.some(({ state }) => state?.waiting)) return "Pending";
  if (containers.some(({ state }) => state?.running)) return "Running";
  return containers.every(({ state }) => state?.terminated?.exitCode === 0) ? "Succeeded" : "Failed";
}
