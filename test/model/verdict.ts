import { SCRIPT_ANNOTATION } from "../../local/simulated/script.ts";
import { RELEASE_DEADLINE_MS } from "../chaos/manifests.ts";
import {
  applicationFact,
  BYSTANDER,
  bystanderFact,
  podFact,
  SCHEDULES,
  scheduleFact,
} from "../chaos/observer/facts.ts";
import { leftoversAmong } from "../chaos/observer/leftovers.ts";
import { judge, type Violation } from "../chaos/observer/rules.ts";
import type { Scenario } from "./scenarios.ts";
import { type Disturbance, World } from "./world.ts";

/** Less than the release deadline's default, so that nothing can come to rest merely by waiting that out. */
const SECONDS = 50;
const FACTS = {
  Pod: podFact,
  SparkApplication(object) {
    const fact = applicationFact(object);
    // The surroundings end a schedule's runs, in one step. The operator's own steps are not there to be judged.
    return fact.schedule ? { ...fact, state: "" } : fact;
  },
  [SCHEDULES.kind]: scheduleFact,
};

/** Plays the scenario to its end, and judges it by the rules that the campaign's observer applies. */
export async function play(scenario: Scenario, disturbance: Disturbance = {}) {
  const world = new World(scenario, disturbance);
  await world.run(SECONDS);
  const { store } = world;
  const changes = store.writes.flatMap(({ object, ...write }) => {
    const factOf = object.metadata.labels?.[BYSTANDER] ? bystanderFact : FACTS[object.kind];
    return factOf ? [{ ...write, fact: factOf(object) }] : [];
  });
  const violations = [
    ...judge(changes, { releaseDeadlineMs: RELEASE_DEADLINE_MS, maxOverlap: 0 }),
    ...world.bugs.map((what) => ({ rule: "crashes", what })),
    ...(scenario.job.resource === SCHEDULES ? scheduleAtRest(world) : applicationAtRest(world, disturbance)),
    ...startsAsAsked(world),
  ];
  const { version } = store;
  await world.pass([version, version]);
  if (store.version > version) violations.push({ rule: "idle", what: "one more pass wrote something" });
  return { world, violations };
}

function startsAsAsked({ store, scenario }: World): Violation[] {
  const hasStarted = ({ metadata: { labels, annotations }, spec }) =>
    scenario.job.resource === SCHEDULES
      ? annotations?.["sparkshard.io/triggered-by"] && !annotations["sparkshard.io/awaits-schedule"]
      : labels?.["spark-role"] === "driver" && spec?.containers && !spec.schedulingGates?.length;
  const { size } = new Set(
    store.writes.filter(({ object }) => hasStarted(object)).map(({ object }) => object.metadata.uid),
  );
  return size === (scenario.starts ?? size)
    ? []
    : [{ rule: "progress", what: `${size} started, not ${scenario.starts}` }];
}

function applicationAtRest({ store, scenario }: World, { compounds }: Disturbance): Violation[] {
  const own = (kind: string) => store.all(kind).filter(({ metadata }) => !metadata.labels?.[BYSTANDER]);
  const isOnLostNode = ({ metadata }) =>
    metadata.deletionTimestamp && /never/.test(metadata.annotations?.[SCRIPT_ANNOTATION]);
  const applications = own("SparkApplication");
  const stage = applications.length === 0 ? "gone" : applicationFact(applications[0]).stage;
  if (stage !== scenario.end) return [{ rule: "progress", what: `came to rest as ${stage}` }];
  const pods = own("Pod").filter((pod) => !isOnLostNode(pod));
  const goesWithApplication = ({ metadata }) => metadata.ownerReferences[0].uid === applications[0]?.metadata.uid;
  const others = [...own("Service"), ...own("ConfigMap")].filter((one) => !(compounds && goesWithApplication(one)));
  return leftoversAmong({ applications, pods, others });
}

function scheduleAtRest({ store }: World): Violation[] {
  const runs = store.all("SparkApplication").map(applicationFact);
  const unfinished = runs.filter(({ stage }) => stage !== "final");
  return unfinished.map(({ name }) => ({ rule: "leftovers", subject: name, what: "never ended" }));
}
