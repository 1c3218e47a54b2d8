import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { playCluster } from "./clusters.ts";
import { FAULTS } from "./faults.ts";
import { manifestOf } from "./manifests.ts";
import type { Scene } from "./neighbours/scene.ts";
import { WAVES, type Wave } from "./neighbours/waves.ts";
import { judgeClusters } from "./observer/clusters.ts";
import { HOPELESS, KUBEFLOW } from "./observer/facts.ts";
import { isInQueue, judgeQueues } from "./observer/queues.ts";
import { judge, type Violation } from "./observer/rules.ts";
import { judgeServers } from "./observer/servers.ts";
import { judgeSpells } from "./observer/spells.ts";
import { createQueuedNamespaces, QUEUE_ROOM } from "./queues.ts";
import { seeded } from "./random.ts";
import { SAFEGUARDS, type Safeguard } from "./sabotage.ts";
import { playServer } from "./servers.ts";
import { settle } from "./settle.ts";
import { BOUNDS, type Stage } from "./stage.ts";
import { drawJob, STORIES } from "./stories.ts";
import { Stuck, User } from "./user.ts";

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
  /** How many more namespaces have a queue. Each gets one job in 16. */
  queues?: number;
  /** The campaign then ends at the first violation. */
  without?: Safeguard;
}

/** Applications whose drivers the API server never accepts, which must hold nobody else up. */
const HOPELESS_JOBS = 4;
const TICK_MS = 100;
const MAX_FAULTS_AT_ONCE = 8;

export class Campaign {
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
  #queued: string[] = [];
  /** The waves of neighbours that have yet to begin. */
  readonly #waves: Wave[];

  constructor(
    private readonly stage: Stage,
    private readonly plan: Plan,
  ) {
    setMaxListeners(0, this.#ended.signal);
    const round = plan.only ? [plan.only] : (Object.keys(WAVES) as Wave[]);
    this.#waves = Array.from({ length: plan.neighbours }, () => round).flat();
  }

  async run(): Promise<Violation[]> {
    const { stage, plan } = this;
    const limit = setTimeout(() => this.#ended.abort(), plan.limitMs);
    const checks = setInterval(() => {
      this.apiCalls += stage.proxy.requests.splice(0).length;
      if (plan.without && this.#judge().length > 0) this.#ended.abort();
    }, 1000);
    try {
      this.#queued = await createQueuedNamespaces(stage.kube, plan.queues ?? 0);
      if (plan.without) SAFEGUARDS[plan.without](stage);
      await this.#addHopeless();
      await Promise.all([
        this.#playBeside("Connect server", "server", plan.servers, playServer),
        this.#playBeside("standalone cluster", "cluster", plan.clusters, playCluster),
        this.#disturb(),
        ...Array.from({ length: plan.users }, () => this.#playStories()),
      ]);
      const { signal } = this.#ended;
      // A stuck job would only be found again as a leftover, minutes later.
      const canSettle = !signal.aborted && this.#stuck.length === 0;
      const found = canSettle ? await settle(stage, { signal, afterRestart: this.#restarts > 0 }) : [];
      if (signal.aborted && !plan.without)
        found.push({ rule: "progress", subject: "campaign", what: "ran out of time" });
      return [...this.#judge(), ...found];
    } finally {
      clearTimeout(limit);
      clearInterval(checks);
      this.#ended.abort();
    }
  }

  #judge(): Violation[] {
    const { observer, fleet } = this.stage;
    const changes = observer.changes();
    return [
      ...judge(changes, BOUNDS),
      ...judgeServers(changes, BOUNDS),
      ...judgeClusters(changes),
      ...judgeQueues(changes.filter(isInQueue), QUEUE_ROOM),
      // These rules go by the clock, and a queued job is meant to wait.
      ...judgeSpells(
        [...changes.filter((change) => !isInQueue(change)), ...observer.relayChanges()],
        observer.spells,
        Date.now(),
      ),
      ...this.#stuck,
      ...fleet.crashes(),
    ];
  }

  get #isOver(): boolean {
    const { applications, faults, apiServerRestarts } = this.plan;
    const hasHadAll = this.started >= applications && this.landed >= faults && this.#restarts >= apiServerRestarts;
    return (hasHadAll && this.#waves.length === 0) || this.#ended.signal.aborted;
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
      const index = this.started++;
      const random = seeded(seed, "job", index);
      // Even the shortest campaign has each story once.
      const story = names[index] ?? random.weighted(STORIES);
      const namespace = this.#queued[index % 16] ?? random.pick(this.stage.namespaces);
      const job = drawJob(random, namespace, `job-${seed}-${index}`, index / applications);
      this.stories[story] = (this.stories[story] ?? 0) + 1;
      await this.#play(story, this.#user(job, random), STORIES[story].play);
    }
  }

  /** They begin one by one as the jobs go by, so that they meet the same faults. */
  async #playBeside(
    story: string,
    prefix: string,
    count: number | undefined,
    play: (user: User) => Promise<void>,
  ): Promise<void> {
    const { seed, applications } = this.plan;
    const playing = [];
    for (let index = 0; index < (count ?? 0); index++) {
      while (this.started < (index / count) * applications && !this.#ended.signal.aborted) await sleep(TICK_MS);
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
      if (!(error instanceof Stuck)) throw error;
      this.#stuck.push({ rule: "progress", subject, what: `${doing}: ${error.message}` });
    }
  }

  /** Lets all the faults of one wave loose at once. */
  async #unleash(wave: Wave): Promise<void> {
    const { stage, plan } = this;
    const faults = Object.entries(WAVES[wave].faults).map(([name, inject]) => {
      const random = seeded(plan.seed, name, this.#waves.length);
      const resident = (namespace: string, overrides = {}) => {
        const jobName = `resident-${plan.seed}-${this.#residents++}`;
        const own = seeded(jobName);
        return this.#user({ ...drawJob(own, namespace, jobName, 0), ...overrides }, own);
      };
      const scene: Scene = {
        ...stage,
        random,
        administrator: resident(""),
        resident,
        play: (user, play) => this.#play(name, user, play),
      };
      return this.#unlessStuck("campaign", name, async () => {
        const hits = await inject(scene);
        if (hits > 0) this.#count(name, hits);
      });
    });
    await Promise.all(faults);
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
      const progress = Math.min(1, this.started / plan.applications);
      // Spread evenly over the applications. No other fault begins until the API server is back.
      const isRestartDue = progress * (plan.apiServerRestarts + 1) >= this.#restarts + 1.2;
      const isWaveDue = progress * (waves + 1) >= waves - this.#waves.length + 0.5;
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
        await stage.cluster.restartApiServer(500);
        this.#restarts++;
        this.#count("API server killed", 1);
      } else if (this.landed + active.size < progress * plan.faults && active.size < MAX_FAULTS_AT_ONCE) {
        const random = seeded(plan.seed, "fault", index++);
        const isOwed = owed.length > 0;
        const name = owed.shift() ?? random.weighted(FAULTS);
        const fault = FAULTS[name].inject({ ...stage, random }).then((hits) => {
          active.delete(fault);
          if (hits > 0) this.#count(name, hits);
          else if (isOwed) owed.push(name);
        });
        active.add(fault);
      }
    }
    await Promise.all([...active, underWay]);
  }

  #count(name: string, hits: number): void {
    const earlier = this.faults[name] ?? { count: 0, hits: 0 };
    this.faults[name] = { count: earlier.count + 1, hits: earlier.hits + hits };
    this.landed++;
  }
}
