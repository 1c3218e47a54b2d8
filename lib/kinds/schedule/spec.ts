import jsonPatch, { type Operation } from "fast-json-patch";
import type { KindSpec } from "../../job/kind-spec.ts";
import { nameOnCreation } from "../../job/trial.ts";
import { compact, isObject } from "../../kube/json.ts";
import type { KubeObject } from "../../kube/types.ts";
import { checkShape, joinVerdicts } from "../../schema/check.ts";
import { measure } from "../../schema/limits.ts";
import type { Problem } from "../../schema/problem.ts";
import { ROLES } from "../kubeflow-application/named-spec.ts";
import type { SparkApplication } from "../kubeflow-application/schema.ts";
import type { KubeflowSettings } from "../kubeflow-application/settings.ts";
import { kubeflowSpec } from "../kubeflow-application/spec.ts";
import { scheduleCrd } from "./crd.ts";
import { SCHEDULE_HANDLING } from "./handling.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "./names.ts";
import { readSchedule, type ScheduleSettings } from "./rules.ts";
import { type ScheduledSparkApplication, ScheduleOwnSpec } from "./schema.ts";
import { sharedNames } from "./template-rules.ts";
import { scheduleView } from "./view.ts";

/** A run as admission would store it, under the schedule's own name. */
function trialRun({ metadata = {}, spec }: ScheduledSparkApplication, api: KindSpec): SparkApplication {
  const { namespace, labels } = metadata;
  const run = { metadata: { name: nameOnCreation(metadata), namespace, labels }, spec: compact(spec.template) };
  return jsonPatch.applyPatch(run, api.defaults(run)).newDocument;
}

/** The CRD requires both roles. The other defaults are left to each run's own admission. */
function requiredRoles(object: KubeObject & { spec?: unknown }): Operation[] {
  const template = isObject(object?.spec) ? object.spec.template : undefined;
  const missing = isObject(template) ? ROLES.filter((role) => template[role] == null) : [];
  return missing.map((role) => ({ op: "add", path: `/spec/template/${role}`, value: {} }));
}

/** Checks a schedule's template as the application that it will become. */
export function scheduleSpec(settings: KubeflowSettings): KindSpec<ScheduledSparkApplication> {
  const api = kubeflowSpec(settings);
  const inTemplate = (text: string) => text.replace(/(?<![\w.[-])spec(?=[.:]|$)/g, "spec.template");
  const relocate = ({ field, message }: Problem) => ({ field: inTemplate(field), message: inTemplate(message) });
  return {
    resource: SCHEDULED_SPARK_APPLICATIONS,
    crd: scheduleCrd,
    render: (schedule) => api.render(trialRun(schedule, api)),
    podSets: (schedule) => api.podSets(trialRun(schedule, api)),
    view: scheduleView,
    handling: SCHEDULE_HANDLING,
    example: { schedule: "0 3 * * *", template: api.example },
    defaults: requiredRoles,
    validate(object: KubeObject & { spec?: unknown }) {
      const shape = checkShape<ScheduleSettings>(ScheduleOwnSpec, object.spec, "spec");
      if (!isObject(object.spec) || !isObject(object.spec.template) || measure(object.spec).excess) return shape;
      const run = trialRun(object as ScheduledSparkApplication, api);
      const { problems, warnings } = api.validate(run);
      const own = shape.sound && readSchedule(shape.sound);
      return joinVerdicts(shape, {
        problems: [...(own && "problems" in own ? own.problems : []), ...problems.map(relocate)],
        warnings: [...warnings.map(relocate), ...(problems.length === 0 ? sharedNames(run.spec) : [])],
      });
    },
  };
}
