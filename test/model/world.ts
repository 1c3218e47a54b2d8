import { pino } from "pino";
import { defaultsOf } from "../../cli/flags/flag.ts";
import { operatorFlags } from "../../cli/serve/flags.ts";
import { apacheLifecycle } from "../../functions/apache-application/lifecycle.ts";
import { summarizePod } from "../../functions/engine/decide/pod-summary.ts";
import { applicationFunction } from "../../functions/engine/function.ts";
import { kubeflowLifecycle } from "../../functions/kubeflow-application/lifecycle.ts";
import { scheduleFunction } from "../../functions/schedule/function.ts";
import { summarizeRun } from "../../functions/schedule/run-summary.ts";
import { apacheApi } from "../../lib/kinds/apache-application/api.ts";
import { kubeflowApi } from "../../lib/kinds/kubeflow-application/api.ts";
import { RELEASE_DEADLINE_MS } from "../chaos/manifests.ts";
import { APACHE, SCHEDULES } from "../chaos/observer/facts.ts";
import { clock } from "./clock.ts";
import type { Scenario } from "./scenarios.ts";
import { type Ignorable, Store } from "./store.ts";
import { passSecond } from "./surroundings.ts";

/** What befalls a pass at one of its calls. */
export type Mishap =
  /** The call takes effect, and the process dies before it hears so. No other runs for `downFor` seconds. */
  | { crash: true; downFor: number }
  /** The call, and the rest of its pass, wait while other passes and the world go on. */
  | { stallFor: number }
  /** The call has no effect, and is answered with this error. */
  | { error: Error };

/** How far the watches of an object and of its dependents have come, as versions of the store. */
export type View = [object: number, dependents: number];

export interface Disturbance {
  /** `call` is a verb and a kind, such as `create Pod`. */
  atCall?(index: number, call: string, second: number): Mishap | undefined;
  /** Old events that are delivered in this second, besides the relay's own. */
  replay?(second: number, world: World): View[];
  /** Whether each of the relay's watches catches up in this second. */
  catchesUp?(second: number): [boolean, boolean];
  /** A pass that loses a race may itself be cut short, and then cannot take back what it created. */
  compounds?: true;
  ignores?: Ignorable | "wake times" | "owners";
}

const START = Date.parse("2030-01-01T00:00:00Z");
const WRITES = ["create", "replace", "patch", "patchStrategically", "delete"];
const log = pino({ level: "silent" });
export const SETTINGS = {
  ...defaultsOf(operatorFlags),
  operatorNamespace: "sparkshard",
  master: "https://kubernetes.default.svc",
};
const [kubeflow, apache] = [kubeflowApi(SETTINGS), apacheApi(SETTINGS)].map(remembering);

/** Checking and building the same few jobs thousands of times would be most of the work. */
export function remembering(api) {
  const remember = (compute) => {
    const results = new Map();
    return (application, attempt) => {
      const { metadata, spec, status } = application;
      const key = JSON.stringify([
        metadata.uid,
        metadata.name,
        spec,
        status?.currentAttemptSummary?.attemptInfo.id,
        attempt?.serial,
      ]);
      if (!results.has(key)) results.set(key, compute(application, attempt));
      return results.get(key);
    };
  };
  return { ...api, validate: remember(api.validate), build: remember(api.build), runFacts: remember(api.runFacts) };
}

/** One object with the product's own function, a relay that calls it only when it must, and a clock. */
export class World {
  readonly store: Store;
  /** Whether each call so far was a write. */
  readonly calls: boolean[] = [];
  /** What the relay has sent, and in which second. */
  readonly sent: { second: number; view: View }[] = [];
  readonly bugs: unknown[] = [];
  second = 0;
  #view: View = [0, 0];
  #lastSent = "";
  #wakeAt = Infinity;
  #downUntil = 0;
  #stalled: { until: number; resume(): Promise<unknown> }[] = [];

  constructor(
    readonly scenario: Scenario,
    private readonly disturbance: Disturbance,
  ) {
    this.store = new Store(disturbance.ignores);
  }

  async run(seconds: number): Promise<void> {
    const { store, scenario, disturbance } = this;
    for (; this.second < seconds; this.second++) {
      clock.now = START + this.second * 1000;
      scenario.act(store, this.second);
      await this.operate();
      passSecond(store, { collects: disturbance.ignores !== "owners" });
    }
  }

  /** What the operator does in this second. */
  async operate(): Promise<void> {
    for (const view of this.disturbance.replay?.(this.second, this) ?? []) await this.pass(view);
    // A pass causes events, and they cause the next.
    for (let passes = 0; passes < 2; passes++) await this.#relay();
    const due = this.#stalled.filter(({ until }) => until <= this.second);
    this.#stalled = this.#stalled.filter((pass) => !due.includes(pass));
    for (const { resume } of due) await resume();
  }

  async #relay(): Promise<void> {
    if (this.second < this.#downUntil) return;
    const catchesUp = this.disturbance.catchesUp?.(this.second) ?? [true, true];
    const view = this.#view.map((version, watch) => (catchesUp[watch] ? this.store.version : version)) as View;
    const isDue = Date.now() >= this.#wakeAt;
    if (String(view) === String(this.#view) && !isDue) return;
    this.#view = view;
    const { object, dependents, namespaceAnnotations } = this.snapshot(view);
    const content = JSON.stringify([object?.metadata.resourceVersion, dependents, namespaceAnnotations]);
    if (content === this.#lastSent && !isDue) return;
    this.#lastSent = content;
    this.sent.push({ second: this.second, view });
    const reply = await this.pass(view);
    const wakeAt = this.disturbance.ignores === "wake times" ? undefined : reply?.wakeAt;
    this.#wakeAt = reply ? Date.parse(wakeAt) || Infinity : Date.now();
  }

  snapshot([objectVersion, dependentsVersion]: View) {
    const { resource, namespace, name } = this.scenario.job;
    const [object] = this.store.all(resource.kind, objectVersion);
    const { kindLabels } = resource === APACHE ? apacheLifecycle(apache) : kubeflowLifecycle;
    const watched = this.store
      .all("Pod", dependentsVersion)
      .filter(({ metadata }) => metadata.labels?.[kindLabels.applicationNameLabel]);
    const dependents =
      resource === SCHEDULES
        ? { runs: this.store.all("SparkApplication", dependentsVersion).map(summarizeRun) }
        : { pods: watched.map((pod) => summarizePod(pod, kindLabels)) };
    return { namespace, name, object, dependents };
  }

  functionOn(kube) {
    return functionFor(this.scenario.job, kube);
  }

  /** Resolves with the reply, or with nothing once the pass has failed or stalled. */
  pass(view: View): Promise<{ wakeAt?: string } | undefined> {
    let yieldTurn: (reply?: object) => void;
    const turn = () => new Promise((resolve) => (yieldTurn = resolve));
    let isDead = false;
    let earlier: Promise<unknown> = Promise.resolve();

    const perform = async (verb: string, args: unknown[]) => {
      if (isDead) throw new Error("the process is dead");
      const mishap = this.disturbance.atCall?.(this.calls.length, `${verb} ${args[0].kind}`, this.second) ?? {};
      this.calls.push(WRITES.includes(verb));
      if ("error" in mishap) throw mishap.error;
      if ("stallFor" in mishap) {
        await new Promise((proceed) => {
          this.#stalled.push({ until: this.second + mishap.stallFor, resume: () => Promise.all([turn(), proceed()]) });
          yieldTurn();
        });
      }
      if (!("crash" in mishap)) return this.store[verb](...args);
      isDead = true;
      this.#downUntil = this.second + mishap.downFor;
      await Promise.resolve()
        .then(() => this.store[verb](...args))
        .catch(() => {});
      throw new Error("the process died");
    };
    const call = (verb: string, args) => {
      // Nothing depends on an Event.
      if (args[0].kind === "Event") return Promise.resolve(verb === "list" ? [] : undefined);
      const result = earlier.then(() => perform(verb, args));
      earlier = result.catch(() => {});
      return result;
    };
    const kube = Object.fromEntries([...WRITES, "get", "list"].map((verb) => [verb, (...args) => call(verb, args)]));

    const first = turn();
    const reply = { outdated: [], changes: [] };
    this.functionOn(kube)(this.snapshot(view), { log, reply }).then(
      (interruption) => yieldTurn(interruption ? undefined : reply),
      (error) => {
        if (error instanceof TypeError || error instanceof RangeError) this.bugs.push(error.stack);
        yieldTurn();
      },
    );
    return first;
  }
}

function functionFor({ resource, stuck }, kube) {
  const settings = { ...SETTINGS, podReleaseDeadlineMs: stuck ? RELEASE_DEADLINE_MS : SETTINGS.podReleaseDeadline };
  if (resource === SCHEDULES) return scheduleFunction(kube, "seconds");
  return resource === APACHE
    ? applicationFunction(kube, apacheLifecycle(apache), apache, settings)
    : applicationFunction(kube, kubeflowLifecycle, kubeflow, settings);
}
