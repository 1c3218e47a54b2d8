import { isObject } from "../kube/json.ts";
import type { KubeObject } from "../kube/types.ts";
import { childField } from "../schema/field-path.ts";
import type { Problem } from "../schema/problem.ts";
import { ANNOTATION_PREFIX } from "./policy.ts";

const FOR_SERVERS = ["idle-timeout", "wake"];
const FOR_JOBS = ["disruption-retries", "max-run-time", "executor-start-timeout"];

/** Warns of an annotation that has a meaning, but not for this kind. */
export function misplacedPolicy({ kind, metadata }: KubeObject): Problem[] {
  const annotations = metadata?.annotations;
  if (!isObject(annotations)) return [];
  const [names, message] =
    kind === "SparkConnect"
      ? [FOR_JOBS, "has no effect on a server, which never ends and is always replaced"]
      : [FOR_SERVERS, "has an effect only on a SparkConnect"];
  const misplaced: [name: string, message: string][] = [
    ...names.map((name): [string, string] => [name, message]),
    kind === "ScheduledSparkApplication"
      ? ["rerun", `has no effect on a schedule; ${ANNOTATION_PREFIX}trigger starts a run`]
      : ["trigger", "has an effect only on a ScheduledSparkApplication"],
  ];
  return misplaced
    .filter(([name]) => ANNOTATION_PREFIX + name in annotations)
    .map(([name, why]) => ({ field: childField("metadata.annotations", ANNOTATION_PREFIX + name), message: why }));
}
