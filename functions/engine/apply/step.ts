import { warning } from "../../../lib/kube/events.ts";
import type { Interruption } from "../../../lib/protocol/event.ts";
import { confirmCurrent } from "../../loop/confirm.ts";
import { isInterruption } from "../../loop/outcome.ts";
import type { Observed, Step } from "../decide/plan.ts";
import { engineStatusOf, type Submitting } from "../decide/plan.ts";
import type { PodSummary } from "../decide/pod-summary.ts";
import { setApplicationFinalizer } from "./finalizer.ts";
import { readLogTail } from "./log.ts";
import { deleteObjects, makerOf, withdrawObjects } from "./objects.ts";
import { releaseOrphans } from "./orphans.ts";
import { readLatestWarning } from "./pod-warnings.ts";
import { deletePods, editDriver, readPod, readPods } from "./pods.ts";
import type { EngineScope } from "./scope.ts";
import { setStatus } from "./status.ts";
import { createDriver, createObjects, createOptional, createPrerequisites, dryRunDriver } from "./submission.ts";
import { applyTicketStep } from "./ticket.ts";

const NOTHING_KNOWN = {
  read: {},
  submitting: undefined,
  optional: undefined,
  objectsReleased: undefined,
  recordedAt: undefined,
};

/** Takes one step against the API server, and returns what is known after it. */
export async function applyStep<Known extends Observed>(
  scope: EngineScope,
  observed: Known,
  step: Step,
): Promise<Known | Interruption> {
  const { application, pods, read } = observed;
  const applicationUid = application.metadata.uid;
  switch (step.do) {
    case "readDriver": {
      const driver = await readPod(scope, step.name);
      return { ...observed, pods: replace(pods, [step], [driver]), read: { ...read, driver: true } };
    }
    case "readPods":
      return { ...observed, pods: await readPods(scope), read: { ...read, pods: true } };
    case "readPodWarning":
      return { ...observed, read: { ...read, podWarning: await readLatestWarning(scope, step.pod) } };
    case "readLog":
      return { ...observed, read: { ...read, log: await readLogTail(scope, step) } };
    case "confirmUnchanged":
      return (await confirmCurrent(scope, application)) ?? { ...observed, read: { ...read, unchanged: true } };
    case "releaseOrphans":
      await releaseOrphans(scope, pods);
      return { ...observed, orphansReleased: true };
    case "readLimitRanges":
    case "createTicket":
    case "claimTicket":
    case "markTicketRunning":
    case "deleteTicket":
      return applyTicketStep(scope, observed, step);
    case "dryRunDriver":
      return { ...observed, read: { ...read, dryRun: { refusal: await dryRunDriver(scope, step.submission) } } };
    case "createPrerequisites":
      return submitted(observed, step, await createPrerequisites(scope, step.submission, makerOf(observed)));
    case "createDriver": {
      const { progress, driver } = await createDriver(scope, step.submission);
      return submitted(
        { ...observed, pods: replace(pods, [step.submission.driver.metadata], [driver]) },
        step,
        progress,
      );
    }
    case "createObjects": {
      const maker = { ...makerOf(observed, step.driver), driver: step.driver };
      return submitted(observed, step, await createObjects(scope, step.submission, maker));
    }
    case "createOptional": {
      const created = await createOptional(scope, step.submission, makerOf(observed, step.driver), step.isLastTry);
      return isInterruption(created) ? created : { ...observed, optional: { ...created, submission: step.submission } };
    }
    case "setStatus": {
      const written = await setStatus(scope, application, step);
      const { serial, driver } = engineStatusOf(written);
      if (serial === engineStatusOf(application).serial) return { ...observed, application: written };
      // What was learnt about one attempt says nothing about the next.
      return {
        ...observed,
        ...NOTHING_KNOWN,
        application: written,
        committed: driver && observed.submitting?.submission,
      };
    }
    case "liftGate":
    case "addFinalizer":
    case "removeFinalizer":
    case "stopSidecars":
      return { ...observed, pods: replace(pods, [step.driver], [await editDriver(scope, step.driver, step.do)]) };
    case "deletePods":
      return { ...observed, pods: replace(pods, step.pods, await deletePods(scope, step.pods, step.force)) };
    case "deleteObjects": {
      const onRefused = (message: string) =>
        void scope.events.recordRecurring(application, warning("DeleteRefused", message));
      const { objects, madeFor, timeoutMs } = step;
      await deleteObjects(scope, objects, { applicationUid, madeFor, timeoutMs, onRefused });
      return madeFor ? observed : { ...observed, objectsReleased: true };
    }
    case "recordEvent": {
      const recording = scope.events.recordRecurring(application, step.event, step.minIntervalMs);
      if (step.minIntervalMs === undefined) return observed;
      return { ...observed, recordedAt: { ...observed.recordedAt, [step.event.reason]: await recording } };
    }
    case "addApplicationFinalizer":
    case "removeApplicationFinalizer":
      return {
        ...observed,
        application: await setApplicationFinalizer(scope, application, step.do === "addApplicationFinalizer"),
      };
    case "deleteApplication": {
      const { resourceVersion } = application.metadata;
      await scope.kube.delete(scope.resource, application.metadata, {
        preconditions: { uid: applicationUid, resourceVersion },
      });
      scope.log.info("deleted application");
      scope.reply.outdated.push(resourceVersion);
      return observed;
    }
  }
}

function submitted<Known extends Observed>(
  observed: Known,
  { submission }: Pick<Submitting, "submission">,
  progress: Partial<Submitting> | Interruption,
): Known | Interruption {
  if (isInterruption(progress)) return progress;
  return { ...observed, submitting: { ...observed.submitting, ...progress, submission } };
}

/** Takes back what this reconcile has created for an attempt that has moved on without it. */
export async function withdraw(scope: EngineScope, observed: Observed): Promise<void> {
  const { submitting, optional, pods } = observed;
  const submission = submitting?.submission ?? optional?.submission;
  if (!submission) return;
  const driver = pods.find(({ name }) => name === submission.driver.metadata.name);
  if (submitting?.prerequisites) await withdrawObjects(scope, makerOf(observed), submitting.prerequisites);
  if (driver) await withdrawObjects(scope, makerOf(observed, driver), optional?.objects ?? submission.applicationOwned);
}

function replace(pods: PodSummary[], old: { name: string }[], current: (PodSummary | undefined)[]): PodSummary[] {
  const names = new Set(old.map(({ name }) => name));
  return [...pods.filter(({ name }) => !names.has(name)), ...current.filter((pod) => pod !== undefined)];
}
