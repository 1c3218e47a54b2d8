import { EventEmitter, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { playCluster } from "./clusters.ts";
import { FAULTS } from "./faults.ts";
import { manifestOf } from "./manifests.ts";
import type { Scene } from "./neighbours/scene.ts";
import { WAVES, type Wave } from "./neighbours/waves.ts";
import { HOPELESS, KUBEFLOW } from "./observer/facts.ts";
import type { Violation } from "./observer/rules.ts";
import { Verdict } from "./observer/verdict.ts";
import { createQueuedNamespaces, QUEUE_ROOM } from "./queues.ts";
import { type Random, seeded } from "./random.ts";
import { SAFEGUARDS, type Safeguard } from "./sabotage.ts";
import { playServer } from "./servers.ts";
import { settle } from "./settle.ts";
import { Shelf } from "./shelf.ts";
import { BOUNDS, type Stage } from "./stage.ts";
import { drawJob, STORIES } from "./stories.ts";
import { UPGRADE } from "./upgrade.ts";
import { Stuck, User } from "./user.ts";
import { startVeterans } from "./veterans.ts";

export interface Plan {
  seed: number;
  /** The campaign goes on until it has had at least this many of both. A fault counts only if it hit something. */
  applications: number;
  faults: number;
  apiServerRestarts: number;
  /** How many rounds of the neighbours' faults, and of which wave if not of all. */
  neighbours: number;
  only?: Wave;
  /** How many Spark Connect servers live beside them. Each takes over half a minute, to fall asleep. */
  servers?: number;
  /** The same for standalone clusters. */
  clusters?: number;
  /** How many jobs are under way at a time. */
  users: number;
  limitMs: number;
  /** How many more namespaces have a queue. Each gets one job in 16, unless its line is full. */
  queues?: number;
  /** Set if the stage began on an earlier release, which the campaign then upgrades. */
  from?: string;
  /** The campaign then ends at the first violation. */
  without?: Safeguard;
}

/** Applications whose drivers the API server never accepts, which must hold nobody else up. */
const HOPELESS_JOBS = 4;
const TICK_MS = 100;
const MAX_FAULTS_AT_ONCE = 8;
/** The share of the jobs after which an upgrade takes its first step, and its last. */
const UPGRADE_SPAN = [0.06, 0.36];
/** Even in the shortest campaign, each mix of builds works for this long. */
const UPGRADE_STEP_MS = 3000;
/** Users who find a line this long go elsewhere. Otherwise all would end up in the queues, which are the slowest. */
const MAX_IN_LINE = 9;
/** A wave that is judged by the clock leaves the cluster this long to get over a restart of the API server. */
const RECOVERY_MS = 30_000;
/** A call is emitted this late, so that it has its answer. */
const ANSWER_MS = 10_000;

/** As it goes, it emits `violation`, `fault`, `milestone`, and each second the operator's `calls` and `logs`. */
export class Campaign extends EventEmitter {
  readonly stories: Record<string, number> = {};
  readonly faults: Record<string, { count: number; hits: number }> = {};
  readonly #stuck: Violation[] = [];
  readonly #ended = new AbortController();
  apiCalls = 0;
  longestStoryMs = 0;
  started = 0;
  landed = 0;
  #restarts = 0;
  #residents = 0;
  #restartedAt = 0;
  /** The uid of each application so far, scheduled runs included. */
  readonly #applications = new Set<string>();
  /** Those in a queue are not counted, as they mostly wait. */
  #usersAtWork = 0;
  #maxUsers = Number.POSITIVE_INFINITY;
  #queues: { namespace: string; users: number }[] = [];
  /** How many applications there had been when all that this build offers became available. */
  #upgradedAt?: number;
  readonly #shelf = new Shelf();
  readonly #verdict: Verdict;
  readonly #told = new Set<string>();
  /** The waves of neighbours that have yet to begin. */
  readonly #waves: Wave[];

  constructor(
    private readonly stage: Stage,
    private readonly plan: Plan,
  ) {
    super();
    this.#verdict = new Verdict(stage.observer, { ...BOUNDS, queueRoom: QUEUE_ROOM });
    stage.observer.onChange(({ fact }) => fact.kind === "application" && this.#applications.add(fact.uid));
    setMaxListeners(0, this.#ended.signal);
    const round = plan.only ? [plan.only] : (Object.keys(WAVES) as Wave[]);
    this.#waves = Array.from({ length: plan.neighbours }, () => round).flat();
  }

  get applications(): number {
    return this.#applications.size;
  }

  async run(): Promise<Violation[]> {
    const { stage, plan } = this;
    const limit = setTimeout(() => this.#ended.abort(), plan.limitMs);
    const checks = setInterval(() => this.#check(), 1000);
    try {
      if (plan.without) SAFEGUARDS[plan.without](stage);
      await this.#addHopeless();
      const seeOutVeterans = plan.from ? await startVeterans(this.#scene("veterans")) : await this.#openNewFeatures();
      await Promise.all([
        seeOutVeterans && this.#upgrade().then(seeOutVeterans),
        this.#playBeside("Connect server", "server", plan.servers, playServer),
        this.#playBeside("standalone cluster", "cluster", plan.clusters, playCluster),
        this.#disturb(),
        ...Array.from({ length: plan.users }, () => this.#playStories()),
      ]);
      const { signal } = this.#ended;
      // A stuck job would only be found again as a leftover, minutes later.
      const canSettle = !signal.aborted && this.#stuck.length === 0;
      const found: Violation[] = [];
      if (canSettle) {
        this.emit("milestone", "every job has ended; checking the cluster at rest");
        const circumstances = { signal, afterRestart: this.#restarts > 0 };
        await this.#unlessStuck("campaign", "at rest", async () => found.push(...(await settle(stage, circumstances))));
      }
      if (signal.aborted && !plan.without)
        found.push({ rule: "progress", subject: "campaign", what: "ran out of time" });
      return [...this.#verdict.final(), ...this.#stuck, ...stage.fleet.crashes(), ...found];
    } finally {
      clearTimeout(limit);
      clearInterval(checks);
      this.#ended.abort();
      this.#check();
    }
  }

  #check(): void {
    const { proxy, fleet } = this.stage;
    const isOver = ({ at }) => at < Date.now() - ANSWER_MS || this.#ended.signal.aborted;
    const calls = proxy.requests.splice(0, proxy.requests.findLastIndex(isOver) + 1);
    this.apiCalls += calls.length;
    this.emit("calls", calls);
    this.emit("logs", fleet.takeLogs());
    this.#tell([...this.#verdict.news(), ...fleet.crashes()]);
    if (this.plan.without && this.#verdict.final().length > 0) this.#ended.abort();
  }

  #tell(violations: Violation[]): void {
    for (const violation of violations) {
      const key = JSON.stringify(violation);
      if (!this.#told.has(key)) this.emit("violation", violation);
      this.#told.add(key);
    }
  }

  #fail(violation: Violation): void {
    this.#stuck.push(violation);
    this.#tell([violation]);
  }

  get #isOver(): boolean {
    const { applications, faults, apiServerRestarts } = this.plan;
    const hasHadAll = this.applications >= applications && this.landed >= faults && this.#restarts >= apiServerRestarts;
    return (hasHadAll && this.#waves.length === 0 && this.#upgradedAt !== undefined) || this.#ended.signal.aborted;
  }

  /** From 0 to 1 over the jobs that follow the upgrade, and below 0 before its end. */
  get #progressSinceUpgrade(): number {
    if (this.#upgradedAt === undefined) return -1;
    const left = this.plan.applications - this.#upgradedAt;
    return left > 0 ? Math.min(1, (this.applications - this.#upgradedAt) / left) : 1;
  }

  async #until(holds: () => boolean): Promise<void> {
    while (!holds() && !this.#ended.signal.aborted) await sleep(TICK_MS);
  }

  async #upgrade(): Promise<void> {
    const [first, last] = UPGRADE_SPAN;
    const scene = this.#scene("upgrade");
    for (const [index, [name, step]] of UPGRADE.entries()) {
      const share = first + ((last - first) * index) / (UPGRADE.length - 1);
      const earliest = Date.now() + UPGRADE_STEP_MS;
      await this.#until(() => this.applications >= share * this.plan.applications && Date.now() >= earliest);
      if (this.#ended.signal.aborted) return;
      await this.#unlessStuck("campaign", `upgrading ${name}`, () => step(scene));
      this.emit("milestone", `upgraded ${name}`);
    }
    const pairings = Object.keys(this.stage.fleet.pairings);
    if (pairings.length < 4) this.#fail({ rule: "upgrade", subject: "campaign", what: `had only ${pairings}` });
    await this.#openNewFeatures();
  }

  async #openNewFeatures(): Promise<void> {
    const { administrator } = this.#scene("queues");
    const create = () => createQueuedNamespaces(this.stage.kube, this.plan.queues ?? 0);
    await this.#unlessStuck("campaign", "creating the queues", async () => {
      this.#queues = (await administrator.insist(create)).map((namespace) => ({ namespace, users: 0 }));
    });
    this.#upgradedAt = this.applications;
  }

  #user(job, random): User {
    return new User(this.stage.kube, this.stage.observer, random, job, this.#ended.signal);
  }

  async #addHopeless(): Promise<void> {
    const { proxy, namespaces } = this.stage;
    proxy.rule({ verb: "create", resource: "pods", name: new RegExp(`^${HOPELESS}`) }, { respond: { code: 500 } });
    for (let index = 0; index < HOPELESS_JOBS; index++) {
      const name = `${HOPELESS}${this.plan.seed}-${index}`;
      const job = { resource: KUBEFLOW, namespace: namespaces[0], name, script: "", executors: 0 };
      await this.#user(job, seeded(name)).submit(manifestOf(job));
    }
  }

  async #playStories(): Promise<void> {
    const { seed, applications } = this.plan;
    const names = Object.keys(STORIES);
    while (!this.#isOver) {
      if (this.#usersAtWork >= this.#maxUsers) {
        await sleep(TICK_MS);
        continue;
      }
      const index = this.started++;
      const random = seeded(seed, "job", index);
      // Even the shortest campaign has each story once.
      const drawn = names[index] ?? random.weighted(STORIES);
      const story = STORIES[drawn].needsUpgrade && this.#upgradedAt === undefined ? "retried" : drawn;
      const queue = this.#queues[index % 16]?.users < MAX_IN_LINE ? this.#queues[index % 16] : undefined;
      const namespace = queue?.namespace ?? random.pick(this.stage.namespaces);
      const job = drawJob(random, namespace, `job-${seed}-${index}`, index / applications);
      this.stories[story] = (this.stories[story] ?? 0) + 1;
      const user = this.#user(job, random);
      if (queue) queue.users++;
      else this.#usersAtWork++;
      await this.#play(story, user, STORIES[story].play);
      if (queue) queue.users--;
      else this.#usersAtWork--;
      const older = this.#shelf.swap(user);
      if (older) await this.#play("cleared away", older, () => older.delete());
    }
  }

  /** They begin one by one as the jobs go by, so that they meet the same faults. */
  async #playBeside(
    story: string,
    prefix: string,
    count: number | undefined,
    play: (user: User) => Promise<void>,
  ): Promise<void> {
    const { seed } = this.plan;
    const playing = [];
    for (let index = 0; index < (count ?? 0); index++) {
      await this.#until(() => this.#progressSinceUpgrade >= index / count);
      const random = seeded(seed, prefix, index);
      const job = drawJob(random, random.pick(this.stage.namespaces), `${prefix}-${seed}-${index}`, 0);
      this.stories[story] = index + 1;
      playing.push(this.#play(story, this.#user(job, random), play));
    }
    await Promise.all(playing);
  }

  async #play(story: string, user: User, play: (user: User) => Promise<unknown>): Promise<void> {
    const startedAt = Date.now();
    await this.#unlessStuck(`${user.job.namespace}/${user.job.name}`, story, () => play(user));
    this.longestStoryMs = Math.max(this.longestStoryMs, Date.now() - startedAt);
  }

  async #unlessStuck(subject: string, doing: string, act: () => Promise<unknown>): Promise<void> {
    try {
      await act();
    } catch (error) {
      if (this.#ended.signal.aborted) return;
      // An error of the campaign's own fails the run too, but does not cost the rest of it.
      const why = error instanceof Stuck ? error.message : error.stack;
      this.#fail({ rule: "progress", subject, what: `${doing}: ${why}` });
    }
  }

  #scene(name: string, random: Random = seeded(this.plan.seed, name)): Scene {
    const resident = (namespace: string, overrides = {}) => {
      const jobName = `resident-${this.plan.seed}-${this.#residents++}`;
      const own = seeded(jobName);
      return this.#user({ ...drawJob(own, namespace, jobName, 0), ...overrides }, own);
    };
    const play: Scene["play"] = (user, story) => this.#play(name, user, story);
    return { ...this.stage, random, administrator: resident(""), resident, play };
  }

  /** Lets all the faults of one wave loose at once. */
  async #unleash(wave: Wave): Promise<void> {
    this.#maxUsers = WAVES[wave].users ?? Number.POSITIVE_INFINITY;
    await this.#until(() => this.#usersAtWork <= this.#maxUsers);
    this.emit("milestone", `the wave ${wave} begins`);
    const faults = Object.entries(WAVES[wave].faults).map(([name, inject]) =>
      this.#inject(name, () => inject(this.#scene(name, seeded(this.plan.seed, name, this.#waves.length)))),
    );
    await Promise.all(faults);
    this.#maxUsers = Number.POSITIVE_INFINITY;
    this.emit("milestone", `the wave ${wave} is over`);
    this.#tell(this.#verdict.onTime());
  }

  /** Faults keep pace with the applications, so that a slower machine gets the same mix. */
  async #disturb(): Promise<void> {
    const { stage, plan } = this;
    // Even the shortest campaign has each kind once, so one that hits nothing is tried again until it does.
    const owed = Object.keys(FAULTS);
    const active = new Set<Promise<void>>();
    let underWay: Promise<void> | undefined;
    const waves = this.#waves.length;

    for (let index = 0; !this.#isOver; ) {
      await sleep(TICK_MS);
      const progress = Math.min(1, this.applications / plan.applications);
      const hasRecovered = Date.now() - this.#restartedAt >= RECOVERY_MS;
      // Spread evenly over the applications. No other fault begins until the API server is back.
      const isRestartDue = progress * (plan.apiServerRestarts + 1) >= this.#restarts + 1.2;
      const isWaveDue = hasRecovered && this.#progressSinceUpgrade * (waves + 1) >= waves - this.#waves.length + 0.5;
      if (this.#waves.length > 0 && isWaveDue && !underWay) {
        const [wave] = this.#waves;
        // The rules that judge a wave by the clock could not tell its delays from those of other faults.
        if (WAVES[wave].isTimed) await Promise.all(active);
        underWay = this.#unleash(wave).then(() => {
          this.#waves.shift();
          underWay = undefined;
        });
        if (WAVES[wave].isTimed) await underWay;
      } else if (this.#restarts < plan.apiServerRestarts && isRestartDue && !underWay) {
        await this.#inject("API server killed", () => stage.cluster.restartApiServer(500).then(() => 1));
        this.#restarts++;
        this.#restartedAt = Date.now();
        this.emit("milestone", "the API server was killed and is back");
      } else if (this.landed + active.size < progress * plan.faults && active.size < MAX_FAULTS_AT_ONCE) {
        const random = seeded(plan.seed, "fault", index++);
        const isOwed = owed.length > 0;
        const name = owed.shift() ?? random.weighted(FAULTS);
        const fault = this.#inject(name, () => FAULTS[name].inject({ ...stage, random })).then((hits) => {
          active.delete(fault);
          if (hits === 0 && isOwed) owed.push(name);
        });
        active.add(fault);
      }
    }
    await Promise.all([...active, underWay]);
  }

  async #inject(name: string, inject: () => Promise<number>): Promise<number> {
    const from = Date.now();
    let hits = 0;
    await this.#unlessStuck("campaign", name, async () => (hits = await inject()));
    this.emit("fault", { name, from, until: Date.now(), hits });
    if (hits === 0) return 0;
    const earlier = this.faults[name] ?? { count: 0, hits: 0 };
    this.faults[name] = { count: earlier.count + 1, hits: earlier.hits + hits };
    this.landed++;
    return hits;
  }
}
