import type { ApplicationApi } from "../../lib/job/application.ts";
import type { Diagnosis } from "../../lib/job/diagnosis.ts";
import { perNamespace } from "../../lib/job/namespace-defaults.ts";
import { rerunRecord } from "../../lib/job/requests.ts";
import type { JobView } from "../../lib/job/view.ts";
import type { Kube } from "../../lib/kube/client.ts";
import type { KubeEvent } from "../../lib/kube/events.ts";
import type { Stored } from "../../lib/kube/types.ts";
import type { Interruption, ReconcileFunction } from "../../lib/protocol/event.ts";
import type { TicketSummary } from "../../lib/queue/ticket.ts";
import { reportDueAt, type StepDescription, statusNaming } from "../loop/blocked.ts";
import { reconcile } from "../loop/loop.ts";
import type { Failure } from "../loop/outcome.ts";
import { type Blocker, type Plan, together, unlessFailed, waitUntil } from "../loop/plan.ts";
import { createScope } from "../loop/scope.ts";
import { hasApplicationFinalizer, setApplicationFinalizer } from "./apply/finalizer.ts";
import { isOrphan, releaseOrphans } from "./apply/orphans.ts";
import { editDriver } from "./apply/pods.ts";
import type { EngineScope } from "./apply/scope.ts";
import { withdraw } from "./apply/step.ts";
import { releaseOrphanedTickets } from "./apply/ticket.ts";
import { account } from "./decide/account.ts";
import { wantedEvents } from "./decide/events.ts";
import type { Application, Context, EngineSettings, Observed, Step } from "./decide/plan.ts";
import { engineStatusOf, take, updateEngineStatus } from "./decide/plan.ts";
import type { KindLabels, PodSummary } from "./decide/pod-summary.ts";
import { keepTickets } from "./decide/ticket.ts";
import { countBeforeForgotten } from "./decide/usage.ts";

/** Pods that the relay has not shown us may never cause an event. */
const UNWATCHED_RECHECK_MS = 5000;

/** One API's state table. It may observe more than the engine does, and have more steps. */
export interface Lifecycle<
  A extends Application,
  Settings extends EngineSettings,
  Known = Observed<A>,
  AnyStep extends { do: string } = Step,
> {
  kindLabels: KindLabels;
  view(application: Stored<A>): JobView;
  /** What the API's status requires even before it has a state. */
  emptyStatus: A["status"];
  steps: Record<AnyStep["do"], StepDescription>;
  observe(observed: Observed<A>, dependents: Partial<Record<string, unknown[]>>): Known;
  decide(observed: Known, context: Context<A, Settings>): Plan<AnyStep>;
  apply(scope: EngineScope, observed: Known, step: AnyStep | Step): Promise<Known | Interruption>;
  /** Whether status has an attempt that has not ended. A kind that leaves this out is never queued by its namespace. */
  isLive?(application: Stored<A>): boolean;
  hasOtherQueue?(application: Stored<A>): boolean;
  /** When to look again at objects of its own that the relay does not watch. */
  recheckAt?(observed: Known, now: number): number;
  /** The Event for a step that failed, and that the relay will have tried again. */
  explainFailure?(observed: Known, step: AnyStep | Step, failure: Failure): KubeEvent | undefined;
}

export function applicationFunction<
  A extends Application,
  Settings extends EngineSettings,
  Known extends Observed<A>,
  AnyStep extends { do: string },
>(
  kube: Kube,
  lifecycle: Lifecycle<A, Settings, Known, AnyStep>,
  api: ApplicationApi<A>,
  settings: Settings,
): ReconcileFunction<A, { pods: PodSummary[]; tickets: TicketSummary[] }> {
  const { kindLabels } = lifecycle;
  const { operatorNamespace } = settings;

  return async (snapshot, context) => {
    const { object: application, dependents } = snapshot;
    const { pods = [], tickets: all = [] } = dependents;
    const scope = { ...createScope(kube, kindLabels.resource, snapshot, context), kindLabels, operatorNamespace };
    if (snapshot.deselected) return removeOurFinalizers(scope, application, pods);
    const hasOrphans = (all: PodSummary[]) => all.some((pod) => isOrphan(pod, application?.metadata.uid));
    if (!application) {
      if (hasOrphans(pods)) await releaseOrphans(scope, pods);
      if (all.length > 0) await releaseOrphanedTickets(scope, all);
      return undefined;
    }

    const { namespaceAnnotations } = snapshot;
    const order = Number(application.metadata.resourceVersion) || 0;
    const isExempt = lifecycle.hasOtherQueue?.(application);
    const tickets = lifecycle.isLive && { all, order, isExempt, watchError: snapshot.unwatched?.tickets?.error };
    const start = lifecycle.observe(
      { application, pods, deletedPods: snapshot.deleted?.pods, namespaceAnnotations, tickets, read: {} },
      dependents,
    );
    return reconcile<A, Known, AnyStep | Step>(scope, start, {
      decide(observed, now) {
        const needsRelease = !observed.orphansReleased && hasOrphans(observed.pods);
        const release = needsRelease ? unlessFailed(observed, take({ do: "releaseOrphans" })) : undefined;
        const plan = release ?? lifecycle.decide(observed, { now, api, settings });
        if (plan.steps.length > 0 && unlessFailed(observed, plan)) return plan;
        const isLive = lifecycle.isLive?.(observed.application) === true;
        const ticketing = unlessFailed(observed, keepTickets(observed, { now, api, settings }, { plan, isLive }));
        if (ticketing || plan.steps.length > 0) return ticketing ?? plan;
        const counting = unlessFailed(observed, countBeforeForgotten(observed, now) ?? noteRerun(observed));
        if (counting) return counting;
        const recheckAt = Math.min(
          podsRecheckAt(pods, observed, now),
          lifecycle.recheckAt?.(observed, now) ?? Infinity,
        );
        return together<AnyStep | Step>(plan, waitUntil(recheckAt));
      },
      apply(observed, step) {
        if (!isStatusWrite(step)) return lifecycle.apply(scope, observed, step);
        const now = Date.now();
        const write = account(observed, { now, settings }, step);
        const status = withBlocker(lifecycle, { ...observed.application, status: write.status }, write.blocker, now);
        return lifecycle.apply(scope, observed, {
          ...write,
          status: status ?? write.status,
          events: wantedEvents(write.events, settings),
        });
      },
      async onFailure(observed, step, failure) {
        const event = lifecycle.explainFailure?.(observed, step, failure);
        if (event) void scope.events.recordRecurring(observed.application, event);
        if (failure.interrupted === "stale") await withdraw(scope, observed);
      },
      describe: (observed, step, failure) => ({
        ...lifecycle.steps[step.do as AnyStep["do"]],
        hasOwnEvent: failure && lifecycle.explainFailure?.(observed, step, failure) !== undefined,
      }),
      objectOf: (observed) => observed.application,
      withObject: (observed, written) => ({ ...observed, application: written }),
      diagnosed: (object, blockedBy, blocker) => diagnosed(lifecycle, object, blockedBy, blocker),
    });
  };
}

/** A function that works with the defaults of each event's namespace. */
export function inEachNamespace<Settings extends object, A extends Application, Dependents>(
  settings: Settings,
  make: (settings: Settings) => ReconcileFunction<A, Dependents>,
): ReconcileFunction<A, Dependents> {
  const functionFor = perNamespace(settings, make);
  return (snapshot, context) => functionFor(snapshot.namespaceAnnotations)(snapshot, context);
}

/** What an earlier release or another operator submitted has no record yet by which a new rerun could be told. */
function noteRerun(observed: Observed): Plan<Step> | undefined {
  const { application } = observed;
  const { rerun, since } = engineStatusOf(application);
  return since && rerun === undefined ? updateEngineStatus(observed, rerunRecord(application)) : undefined;
}

const isStatusWrite = (step: { do: string }): step is Extract<Step, { do: "setStatus" }> => step.do === "setStatus";

/** Saves the loop a second write straight after this one. */
function withBlocker<A extends Application>(
  lifecycle: Pick<Lifecycle<A, never>, "emptyStatus" | "view">,
  application: Stored<A>,
  blocker: Blocker | undefined,
  now: number,
): A["status"] | undefined {
  if (!blocker || now < reportDueAt(application, blocker)) return undefined;
  return statusNaming(application, blocker, (blockedBy) => diagnosed(lifecycle, application, blockedBy, blocker));
}

function diagnosed<A extends Application>(
  { emptyStatus, view }: Pick<Lifecycle<A, never>, "emptyStatus" | "view">,
  application: Stored<A>,
  blockedBy: Diagnosis | undefined,
  blocker: Blocker | undefined,
): A["status"] {
  const { state, phase, attempts } = view(application);
  // Our part of status would pass another operator's application off as adopted.
  if (state !== "" && !application.status?.sparkshard) return application.status;
  const engine = engineStatusOf(application);
  const ofFailure = attempts.findLast(({ serial }) => serial === engine.serial)?.diagnosis;
  // Why a job failed for good matters more than a clean-up that is stuck, which its condition still names.
  const diagnosis = phase === "Failed" ? (ofFailure ?? blockedBy) : (blockedBy ?? ofFailure);
  // A job keeps its place for as long as anything holds it up.
  const sparkshard = { ...engine, diagnosis, queue: blocker && (blocker.queue ?? engine.queue) };
  return { ...emptyStatus, ...application.status, sparkshard };
}

async function removeOurFinalizers(
  scope: EngineScope,
  application: Observed["application"] | undefined,
  pods: PodSummary[],
): Promise<undefined> {
  const { kindLabels, operatorNamespace } = scope;
  for (const pod of pods) if (pod.heldBy === operatorNamespace) await editDriver(scope, pod, "removeFinalizer");
  if (application && hasApplicationFinalizer(application, kindLabels, operatorNamespace)) {
    await setApplicationFinalizer(scope, application, false);
  }
}

function podsRecheckAt(watchedPods: PodSummary[], { read, pods }: Observed, now: number): number {
  // A driver that this reconcile created has our labels, so the relay is sure to see it.
  const met = read.driver || read.pods ? pods : pods.filter(({ deletedAt }) => deletedAt);
  if (met.length === 0) return Infinity;
  const watched = new Set(watchedPods.map(({ uid }) => uid));
  return met.every(({ uid }) => watched.has(uid)) ? Infinity : now + UNWATCHED_RECHECK_MS;
}
