import type { KubeObject } from "../kube/types.ts";
import type { Verdict } from "../schema/problem.ts";
import { storedSizeProblems } from "../schema/stored-size.ts";
import { shardLabelProblems } from "../sharding/label.ts";
import type { KindSpec } from "./kind-spec.ts";
import { misplacedPolicy } from "./misplaced-policy.ts";
import { checkPolicy } from "./policy-rules.ts";

/** What the webhook and `sparkshard validate` both say of an object that has its defaults. */
export function admissionVerdict(kind: Pick<KindSpec, "validate">, object: KubeObject): Verdict {
  const { problems, warnings } = kind.validate(object);
  const others = problems.length > 0 ? problems : storedSizeProblems(object);
  const policy = checkPolicy(object.metadata?.annotations);
  return {
    problems: [...shardLabelProblems(object), ...policy.problems, ...others],
    warnings: [...policy.warnings, ...misplacedPolicy(object), ...warnings],
  };
}
