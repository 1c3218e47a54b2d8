import { type Job, manifestOf, scheduleOf } from "../chaos/manifests.ts";
import { APACHE, KUBEFLOW } from "../chaos/observer/facts.ts";

/** Each API's jobs have a namespace. */
export const RESOURCES = { kubeflow: KUBEFLOW, apache: APACHE };

/** Both the release and this build run with these. */
export const ARGS = [
  "--apis=kubeflow,apache",
  "--shuffle-sharding=true",
  "--node-groups=pool-0,pool-1,pool-2,pool-3,pool-4,pool-5",
  "--tenant-choice-namespaces=*",
  "--leader-election-lease-duration=4s",
  "--leader-election-renew-deadline=3s",
  "--leader-election-retry-period=500ms",
];

const RETRY_SECONDS = 4;

/** Each is named for the state that it is recorded in. Those with a retry would survive a restart, if there were one. */
const JOBS = {
  unrecorded: { script: "run=0" },
  gated: { script: "run=0" },
  running: { script: "run=forever", executors: 1, retries: 1, tenant: "team-a" },
  retrying: { script: "run=0 exit=1", retries: 1, tenant: "team-a" },
  suspended: { script: "run=forever" },
  succeeded: { script: "run=0", retained: true },
  failed: { script: "run=0 exit=1" },
} satisfies Record<string, Partial<Job>>;

export function applicationOf(namespace: keyof typeof RESOURCES, name: keyof typeof JOBS) {
  const manifest = manifestOf({ resource: RESOURCES[namespace], namespace, name, executors: 0, ...JOBS[name] });
  const { restartPolicy, applicationTolerations } = manifest.spec;
  if (restartPolicy) restartPolicy.onFailureRetryInterval = RETRY_SECONDS;
  if (applicationTolerations?.restartConfig)
    applicationTolerations.restartConfig.restartBackoffMillis = RETRY_SECONDS * 1000;
  return manifest;
}

export const SCHEDULE = scheduleOf(
  { resource: KUBEFLOW, namespace: "kubeflow", name: "schedule", script: "run=forever", executors: 0 },
  "Forbid",
);
