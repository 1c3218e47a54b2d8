import { withoutSecrets } from "../../lib/diagnosis/redact.ts";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import type { SparkApplication } from "../../lib/kinds/kubeflow-application/schema.ts";
import { SCHEDULE_GATE_ANNOTATION } from "../../lib/kinds/schedule/names.ts";
import { gatedRun, type Precision } from "../../lib/kinds/schedule/run.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, isRefusal, messageOf } from "../../lib/kube/errors.ts";
import { SCHEDULED_APP_NAME_LABEL } from "../../lib/sharding/names.ts";
import type { ReconcileScope } from "../loop/scope.ts";
import { bounded, replaceStatus } from "../loop/status.ts";
import type { ObservedSchedule, ScheduleStep } from "./plan.ts";
import { type RunSummary, summarizeRun } from "./run-summary.ts";

interface ScheduleScope extends ReconcileScope {
  precision: Precision;
}

export async function applyStep(
  scope: ScheduleScope,
  observed: ObservedSchedule,
  step: ScheduleStep,
): Promise<ObservedSchedule> {
  const { kube, log, reply } = scope;
  const { schedule } = observed;
  const { namespace } = schedule.metadata;
  switch (step.do) {
    case "readRun":
      return { ...withRun(observed, step.name, await readRun(kube, namespace, step.name)), readLatest: true };
    case "listRuns": {
      const labelSelector = `${SCHEDULED_APP_NAME_LABEL}=${schedule.metadata.name}`;
      const runs = await kube.list<SparkApplication>(SPARK_APPLICATIONS, { namespace, labelSelector });
      return { ...observed, runs: runs.map(summarizeRun), listed: true };
    }
    case "createRun":
      return createRun(scope, observed, step);
    case "setStatus":
      return { ...observed, schedule: await replaceStatus(scope, schedule, step.status), readLatest: undefined };
    case "liftGate": {
      const { name, resourceVersion } = step.run;
      const patch = { metadata: { resourceVersion, annotations: { [SCHEDULE_GATE_ANNOTATION]: null } } };
      const run = await kube.patch<SparkApplication>(SPARK_APPLICATIONS, { namespace, name }, patch);
      log.info({ run: name }, "started run");
      if (resourceVersion) reply.outdated.push(resourceVersion);
      return withRun(observed, name, summarizeRun(run));
    }
    case "deleteRun": {
      const { name, uid, resourceVersion } = step.run;
      // A running run's summary has no version to guard the deletion with, so it is read: it may have ended since.
      const current = resourceVersion ? undefined : await readRun(kube, namespace, name);
      if (current && (current.uid !== uid || current.outcome)) return withRun(observed, name, current);
      const deleted = await kube.delete(
        SPARK_APPLICATIONS,
        { namespace, name },
        { preconditions: { uid, resourceVersion } },
      );
      if (deleted) log.info({ run: name }, "deleted run");
      if (resourceVersion) reply.outdated.push(resourceVersion);
      return withRun(observed, name, undefined);
    }
  }
}

async function createRun(
  { kube, precision, log }: ScheduleScope,
  observed: ObservedSchedule,
  { tick, trigger }: Extract<ScheduleStep, { do: "createRun" }>,
): Promise<ObservedSchedule> {
  const manifest = gatedRun(observed.schedule, tick, precision, trigger);
  const { namespace, name } = manifest.metadata;
  try {
    return withRun(observed, name, summarizeRun(await kube.create(manifest)));
  } catch (error) {
    if (!isRefusal(error) && !hasCode(error, 409)) throw error;
    const existing = await readRun(kube, namespace, name);
    if (!existing && hasCode(error, 409)) throw error;
    if (existing?.gate && existing.schedule === observed.schedule.metadata.uid && !existing.deleting) {
      return withRun(observed, name, existing);
    }
    // If the name is taken because this tick has fired since the snapshot, the status write fails as it should.
    const refusal = bounded(`run ${name} could not be created: ${withoutSecrets(messageOf(error), manifest)}`);
    if (!existing) log.warn({ run: name, error: messageOf(error) }, "run refused");
    return trigger ? { ...observed, triggerRefusal: refusal } : { ...observed, refusal };
  }
}

async function readRun(kube: Kube, namespace: string | undefined, name: string): Promise<RunSummary | undefined> {
  const run = await kube.get<SparkApplication>(SPARK_APPLICATIONS, { namespace, name });
  return run && summarizeRun(run);
}

function withRun(observed: ObservedSchedule, name: string, run: RunSummary | undefined): ObservedSchedule {
  return { ...observed, runs: [...observed.runs.filter((other) => other.name !== name), ...(run ? [run] : [])] };
}
