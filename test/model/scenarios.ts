import { APACHE_LABELS } from "../../functions/apache-application/labels.ts";
import { KUBEFLOW_LABELS } from "../../functions/kubeflow-application/labels.ts";
import { PODS } from "../../lib/kube/resources.ts";
import { bystandersOf, type Job, manifestOf, scheduleOf } from "../chaos/manifests.ts";
import { APACHE, KUBEFLOW, NAME_TAKEN, SCHEDULES } from "../chaos/observer/facts.ts";
import type { Store } from "./store.ts";

export interface Scenario {
  name: string;
  job: Job;
  /** What its user does in this second. */
  act(store: Store, second: number): void;
  /** Where it must come to rest. */
  end: "final" | "gone";
  /** How many drivers, or how many triggered runs, must have started by then. */
  starts?: number;
}

const JOB = { namespace: "data", name: "job", script: "run=3000", executors: 1 };

type Action = (store: Store, job: Job) => void;

const create: Action = (store, job) => store.create(manifestOf(job));
const edit =
  (spec: object): Action =>
  (store, job) =>
    store.patch(job.resource, job, { spec });
const ask =
  (what: string, value: string): Action =>
  (store, job) =>
    store.patch(job.resource, job, { metadata: { annotations: { [`sparkshard.io/${what}`]: value } } });
const remove: Action = (store, job) => store.delete(job.resource, job);
const [suspend, resume] = [edit({ suspend: true }), edit({ suspend: false })];
const driverIn = (store: Store) => store.all("Pod").find(({ metadata }) => metadata.labels["spark-role"] === "driver");
const deleteDriver: Action = (store) => {
  const driver = driverIn(store);
  if (driver) store.delete(PODS, driver.metadata);
};
/** No watch or list shows it from then on. */
const hideDriver: Action = (store) => {
  const driver = driverIn(store);
  const labels = { [APACHE_LABELS.applicationNameLabel]: null, [KUBEFLOW_LABELS.applicationNameLabel]: null };
  if (driver?.status?.phase === "Running") store.patch(PODS, driver.metadata, { metadata: { labels } });
};
const amongBystanders =
  (...which: string[]): Action =>
  (store, job) => {
    for (const name of which) store.create(bystandersOf(job)[name]);
    create(store, job);
  };
/** Waits for the name, which a finalizer may still hold. */
const createAgain: Action = (store, job) => {
  const isFirstGone = store.writes.filter(({ object, gone }) => gone && object.kind === job.resource.kind).length === 1;
  if (isFirstGone && !store.get(job.resource, job)) create(store, job);
};
const from = (first: number, action: Action) => Array.from({ length: 40 }, (_, index) => [first + index, action]);

function scenario(name: string, job: Job, actions, end: Scenario["end"] = "final"): Scenario {
  const timeline = actions.some(([second]) => second === 0) ? actions : [[0, create], ...actions];
  const act = (store: Store, now: number) => {
    for (const [second, action] of timeline) if (second === now) action(store, job);
  };
  return { name, job, act, end };
}

function applicationScenarios(api: string, resource): Scenario[] {
  const job = (more = {}) => ({ ...JOB, resource, ...more });
  const straggling = job({ script: "run=3000 straggler" });
  const newArguments = edit({ [resource === APACHE ? "driverArgs" : "arguments"]: ["new"] });
  // The first second is in the midst of a disturbed submission; in the fourth the driver has just ended.
  const interrupted = [1, 2, 4].flatMap((at) => [
    scenario(`is edited in second ${at}`, straggling, [[at, newArguments]]),
    scenario(`is suspended in second ${at}`, straggling, [
      [at, suspend],
      [at + (at === 2 ? 1 : 5), resume],
    ]),
    scenario(`is deleted in second ${at}`, straggling, [[at, remove]], "gone"),
  ]);
  return [
    scenario("succeeds", job({ retained: true, executors: 0 }), []),
    scenario("fails, and is retried once", job({ script: "run=1000 exit=1", retries: 1 }), []),
    scenario("expires", job({ expires: true }), [], "gone"),
    scenario("is created suspended", job({ suspend: true }), [[2, resume]]),
    scenario("loses its driver", job({ retries: 1 }), [[2, deleteDriver]]),
    scenario("succeeds with its driver's labels stripped", job({ executors: 0 }), [[2, hideDriver]]),
    scenario("is kept with its driver's labels stripped", job({ retained: true, executors: 0 }), [[2, hideDriver]]),
    scenario("is suspended with its driver's labels stripped", job({ script: "run=9000" }), [
      [2, hideDriver],
      [3, suspend],
      [12, resume],
    ]),
    scenario("ends, and is created again", job({ retained: true, executors: 0 }), [
      [8, remove],
      ...from(8, createAgain),
    ]),
    scenario("is deleted and created again", job(), [[2, remove], ...from(2, createAgain)]),
    scenario("is suspended on a lost node", job({ stuck: true }), [
      [2, suspend],
      [3, resume],
    ]),
    scenario("runs among bystanders", job(), [[0, amongBystanders("executor", "service")]]),
    scenario("finds its driver's name taken", job({ labels: { [NAME_TAKEN]: "true" } }), [
      [0, amongBystanders("driver")],
    ]),
    { ...scenario("is rerun after its end", job({ script: "run=1000" }), [[20, ask("rerun", "1")]]), starts: 2 },
    scenario("is rerun while it runs", straggling, [[2, ask("rerun", "1")]]),
    {
      ...scenario("is created with a rerun", job({ script: "run=1000" }), [
        [0, create],
        [0, ask("rerun", "1")],
      ]),
      starts: 1,
    },
    ...interrupted,
  ].map((one) => ({ ...one, name: `${api} application ${one.name}` }));
}

function scheduleScenarios(policy: string): Scenario[] {
  const job = { ...JOB, resource: SCHEDULES, script: "run=5000" };
  const begin = [0, (store: Store) => store.create(scheduleOf(job, policy))];
  const changes = {
    "is left alone": [],
    "is edited": [
      [3, edit({ template: { arguments: ["new"] } })],
      [5, edit({ schedule: "@every 1s" })],
    ],
    "is suspended": [
      [3, suspend],
      [6, resume],
    ],
  };
  const triggered = [begin, [8, ask("trigger", "1")], [10, suspend], [30, ask("trigger", "2")]];
  return [
    ...Object.entries(changes).map(([name, actions]) =>
      scenario(`a schedule with ${policy} ${name}`, job, [begin, ...actions, [10, suspend]]),
    ),
    { ...scenario(`a schedule with ${policy} is triggered twice`, job, triggered), starts: 2 },
  ];
}

export const SCENARIOS = [
  ...applicationScenarios("a Kubeflow", KUBEFLOW),
  ...applicationScenarios("an Apache", APACHE),
  scenario("a Kubeflow application has its driver renamed", { ...JOB, resource: KUBEFLOW }, [
    [1, edit({ driver: { podName: "renamed" } })],
  ]),
  ...["Allow", "Forbid", "Replace"].flatMap(scheduleScenarios),
];

export const scenarioNamed = (name: string) => SCENARIOS.find((one) => one.name === name);
