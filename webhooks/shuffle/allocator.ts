import { setImmediate as yieldToRequests } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Logger } from "pino";
import { backoffMs, pause } from "../../lib/kube/backoff.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, isRefusal, messageOf } from "../../lib/kube/errors.ts";
import type { Resource } from "../../lib/kube/resources.ts";
import {
  type Allocation,
  activeByTenant,
  allocate,
  explainShortage,
  type Shortage,
  unprovenLimit,
} from "../../lib/shuffle/allocate.ts";
import { markProven } from "../../lib/shuffle/lifecycle.ts";
import type { NodeGroup } from "../../lib/shuffle/node-groups.ts";
import { publishedSettings, settingsAnnotations } from "../../lib/shuffle/published.ts";
import type { LedgerEntry, LedgerSpec } from "../../lib/shuffle/schema.ts";
import type { ShuffleSettings } from "../../lib/shuffle/settings.ts";
import { commitLedger, findCarried, UnknownLedgerFormat, withRequests } from "../../lib/shuffle/store.ts";
import type { Claim } from "../../lib/shuffle/tenant.ts";
import type { ClusterView } from "./cluster-view.ts";
import type { LedgerCopy } from "./ledger-copy.ts";

const MAX_WAITING = 2000;
/** The timeout is short, so that a call that hangs leaves time for another before the admission deadline. */
const CALL = { timeoutMs: 3000 };
const RETRY = { firstMs: 10, maxMs: 400 };
/** Searches for pods back off, as each makes the API server scan all pods and forged reviews can cause them. */
const PROOF_RETRY = { firstMs: 100, maxMs: 2000 };
const SEARCH_MS_PER_ROUND = 300;
/** Refused tenants retry, and each round may be a full search, so a pause leaves processor time for known tenants. */
const REST_AFTER_REFUSAL_MS = 100;

export type Decision =
  { kind: "assigned"; entry: LedgerEntry } | { kind: Shortage | "unavailable"; explanation: string };

export interface AllocatorOptions {
  kube: Kube;
  settings: ShuffleSettings;
  applications: Resource[];
  copy: LedgerCopy;
  cluster: ClusterView;
  log: Logger;
  onAllocated(seconds: number): void;
}

interface Waiter {
  claim: Claim;
  dryRun: boolean;
  since: number;
  /** The answer to give if the deadline comes first. */
  answerAtDeadline: Decision;
  answer(decision: Decision): void;
}

/** Allocates for all waiting tenants at once, by compare-and-swap on the ledger. */
export class Allocator {
  readonly #waiting = new Set<Waiter>();
  readonly #stopping = new AbortController();
  readonly #policyPublished: Promise<void>;
  #running = false;
  #fruitlessProofs = 0;
  #nextProofAt = 0;

  constructor(private readonly options: AllocatorOptions) {
    this.#policyPublished = this.#publishPolicy();
  }

  /** Resolves with the tenant's shard, from a ledger read after this call. It always settles within `withinMs`. */
  request(claim: Claim, dryRun: boolean, withinMs: number): Promise<Decision> {
    // Half the places are reserved for tenants that their namespace names.
    if (this.#waiting.size >= (claim.vouched ? MAX_WAITING : MAX_WAITING / 2)) {
      return Promise.resolve(unavailable("too many requests are waiting"));
    }
    return new Promise((resolve) => {
      const timer = setTimeout(() => waiter.answer(waiter.answerAtDeadline), withinMs);
      const waiter: Waiter = {
        claim,
        dryRun,
        since: performance.now(),
        answerAtDeadline: unavailable("the API server did not answer in time"),
        answer: (decision) => {
          clearTimeout(timer);
          this.#waiting.delete(waiter);
          resolve(decision);
        },
      };
      this.#waiting.add(waiter);
      if (!this.#running) void this.#run();
    });
  }

  stop(): void {
    this.#stopping.abort();
    for (const waiter of this.#waiting) waiter.answer(unavailable("this replica is stopping"));
  }

  /** Writes the flags once, at start, so that the newest replica's win and older replicas follow the ledger. */
  async #publishPolicy(): Promise<void> {
    const { kube, copy, settings, log } = this.options;
    const { signal } = this.#stopping;
    for (let failures = 1; !signal.aborted; failures++) {
      try {
        const stored = await copy.read(CALL.timeoutMs);
        if (!stored) return;
        const hasPolicy = isDeepStrictEqual(stored.spec.policy, settings.policy);
        const published = settingsAnnotations(settings);
        if (hasPolicy && isDeepStrictEqual(settingsAnnotations(publishedSettings(stored)), published)) return;
        const metadata = { ...stored.metadata, annotations: { ...stored.metadata.annotations, ...published } };
        const spec = { ...stored.spec, policy: settings.policy };
        await copy.learnFrom(() => commitLedger(kube, { ...stored, metadata }, spec, settings, CALL));
        if (!hasPolicy) log.info({ from: stored.spec.policy, to: settings.policy }, "shuffle policy changed");
        return;
      } catch (error) {
        if (isFinal(error)) return log.warn({ error: messageOf(error) }, "could not set the shuffle policy");
        await pause(backoffMs(failures, { ...RETRY, maxMs: 2000 }), signal);
      }
    }
  }

  async #run(): Promise<void> {
    this.#running = true;
    await Promise.all([this.options.cluster.start(), this.#policyPublished]);
    let setbacks = 0;
    while (this.#waiting.size > 0) {
      const batch = [...this.#waiting];
      try {
        const refused = await this.#round(batch);
        if (refused) await pause(REST_AFTER_REFUSAL_MS, this.#stopping.signal);
        setbacks = 0;
      } catch (error) {
        if (!hasCode(error, 409)) this.options.log.warn({ error: messageOf(error) }, "shuffle allocation failed");
        for (const waiter of batch) {
          waiter.answerAtDeadline = unavailable(messageOf(error));
          if (isFinal(error)) waiter.answer(waiter.answerAtDeadline);
        }
        await pause(backoffMs(++setbacks, RETRY), this.#stopping.signal);
      }
    }
    this.#running = false;
  }

  /**
   * Reads, chooses, commits and answers. Any failure discards the choices. Resolves true
   * if some tenant got no shard.
   */
  async #round(batch: Waiter[]): Promise<boolean> {
    const { kube, settings, copy, cluster, log, onAllocated } = this.options;
    const stored = await copy.read(CALL.timeoutMs);
    const known = stored && activeByTenant(stored.spec);
    const newcomers = batch.filter((waiter) => {
      const entry = known?.get(waiter.claim.tenant);
      if (entry) waiter.answer({ kind: "assigned", entry });
      return !entry;
    });
    if (newcomers.length === 0) return false;

    const groups = cluster.groups();
    const base = await this.#withProofs(await withRequests(kube, stored, settings.policy, CALL), newcomers, groups);
    const { ledger, choices } = await choose(base, newcomers, groups);
    const mustCommit = [...choices].some(([{ dryRun }, { kind }]) => !dryRun && kind === "assigned");
    if (mustCommit) await copy.learnFrom(() => commitLedger(kube, stored, ledger, settings, CALL));

    const added = new Set(ledger.entries.slice(base.entries.length));
    for (const [waiter, choice] of choices) {
      if (choice.kind === "assigned") {
        waiter.answer(choice);
        if (!added.delete(choice.entry)) continue;
        onAllocated((performance.now() - waiter.since) / 1000);
        log.info({ tenant: choice.entry.tenant, groups: choice.entry.groups }, "shuffle shard allocated");
        continue;
      }
      const explanation = explainShortage(choice.kind, ledger, groups.length, settings.nodeGroupLabel);
      waiter.answerAtDeadline = { kind: choice.kind, explanation };
      // Real objects prove their entries within moments, so this shortage is worth waiting out.
      if (choice.kind !== "too-many-unproven") waiter.answer(waiter.answerAtDeadline);
    }
    return [...choices.values()].some(({ kind }) => kind !== "assigned");
  }

  /** Looks for the objects behind unproven entries, if those entries would otherwise hold someone up. */
  async #withProofs(ledger: LedgerSpec, newcomers: Waiter[], groups: NodeGroup[]): Promise<LedgerSpec> {
    const unproven = ledger.entries.filter(({ unprovenSince }) => unprovenSince).map(({ id }) => id);
    const wanted = new Set(newcomers.filter(({ claim }) => !claim.vouched).map(({ claim }) => claim.tenant)).size;
    if (wanted === 0 || unproven.length + wanted <= unprovenLimit(groups.length, ledger.policy)) return ledger;
    if (performance.now() < this.#nextProofAt) return ledger;
    const { kube, applications, log } = this.options;
    // The function makes the same search, so a failure here need not delay the tenants that need no proof.
    const carried = await findCarried(kube, unproven, applications, CALL).catch((error) => {
      log.warn({ error: messageOf(error) }, "could not look for the pods of new shuffle shards");
      return new Set<string>();
    });
    this.#fruitlessProofs = carried.size > 0 ? 0 : this.#fruitlessProofs + 1;
    this.#nextProofAt = carried.size > 0 ? 0 : performance.now() + backoffMs(this.#fruitlessProofs, PROOF_RETRY);
    return markProven(ledger, carried);
  }
}

/** Chooses shards until the time for searching runs out. The remaining waiters stay for the next round. */
async function choose(base: LedgerSpec, waiters: Waiter[], groups: NodeGroup[]) {
  const until = performance.now() + SEARCH_MS_PER_ROUND;
  const active = activeByTenant(base);
  const choices = new Map<Waiter, Allocation>();
  const refusals = new Map<string, Allocation>();
  let ledger = base;
  const precedence = ({ dryRun, claim }: Waiter) => Number(dryRun) * 2 + Number(!claim.vouched);
  for (const waiter of waiters.toSorted((a, b) => precedence(a) - precedence(b))) {
    const { claim, dryRun } = waiter;
    const entry = active.get(claim.tenant);
    let choice = entry ? ({ kind: "assigned", entry } as const) : refusals.get(claim.tenant);
    if (!choice && (choices.size === 0 || performance.now() < until)) {
      choice = allocate(ledger, claim, { groups, now: Date.now(), random: Math.random });
      if (choice.kind !== "assigned") refusals.set(claim.tenant, choice);
      else if (!dryRun) {
        ledger = { ...ledger, entries: [...ledger.entries, choice.entry] };
        active.set(claim.tenant, choice.entry);
      }
      await yieldToRequests();
    }
    if (choice) choices.set(waiter, choice);
  }
  return { ledger, choices };
}

function unavailable(cause: string): Decision {
  return { kind: "unavailable", explanation: `it could not be recorded (${cause}). Try again.` };
}

function isFinal(error: unknown): boolean {
  return isRefusal(error) || error instanceof UnknownLedgerFormat;
}
