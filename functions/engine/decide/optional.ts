import type { EngineStatus } from "../../../lib/job/engine-status.ts";
import { unlessFailed } from "../../loop/plan.ts";
import { nextAttempt, prepare } from "./attempt.ts";
import { type Application, type Context, engineStatusOf, type Observed, type Plan, take } from "./plan.ts";
import type { PodSummary } from "./pod-summary.ts";
import { listed } from "./submit.ts";

/** After this a fault counts as a refusal, or a cluster that has run out of addresses would be asked for ever. */
const GIVE_UP_AFTER_MS = 120_000;

type OptionalCreated = NonNullable<Observed["optional"]> & { record: Pick<EngineStatus, "objects"> };

/** Creates what the job can run without, once its driver may run. The caller writes the result to status. */
export function createOptional<A extends Application>(
  observed: Observed<A>,
  context: Context<A>,
  driver: PodSummary,
  firstTryAt: number,
): Plan | OptionalCreated | undefined {
  const { application, optional, committed } = observed;
  const { objects = [], serial } = engineStatusOf(application);
  const settled = objects.filter(({ pendingFor }) => !pendingFor);
  if (settled.length === objects.length || driver.gated || driver.deletedAt) return undefined;
  if (optional) return { ...optional, record: { objects: [...settled, ...optional.objects.map(listed)] } };

  const submission = committed ?? prepare(application, context, nextAttempt(application, context, serial));
  if ("refusal" in submission) return undefined;
  const isLastTry = context.now >= firstTryAt + GIVE_UP_AFTER_MS;
  return unlessFailed(observed, take({ do: "createOptional", submission, driver, isLastTry }));
}
