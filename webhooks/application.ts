import { isDeepStrictEqual } from "node:util";
import type { KindSpec } from "../lib/job/kind-spec.ts";
import { namespacePolicyFaults } from "../lib/job/policy-namespace.ts";
import { admissionVerdict } from "../lib/job/verdict.ts";
import type { KubeObject } from "../lib/kube/types.ts";
import { isWithin } from "../lib/schema/field-path.ts";
import { describeProblem, type Problem, type Verdict } from "../lib/schema/problem.ts";
import { type NamespaceLookup, unlessInDoubt } from "./namespaces.ts";
import { type AdmissionRequest, type AdmissionStep, isAbout } from "./review.ts";

type AdmittedKind = Pick<KindSpec, "resource" | "defaults" | "validate">;

export function storeDefaults(lookUp: NamespaceLookup): AdmissionStep {
  return {
    route: "/mutate-application",
    async admit(request) {
      const { kinds } = await lookUp(request.namespace);
      const kind = kinds.find(({ resource }) => isAbout(request, resource));
      return kind && changesSpec(request)
        ? { patch: kind.defaults(request.object, request.oldObject ?? undefined) }
        : {};
    },
  };
}

export function validateApplication(lookUp: NamespaceLookup): AdmissionStep {
  return {
    route: "/validate-application",
    async admit(request) {
      const namespace = await lookUp(request.namespace);
      const { kinds, annotations } = namespace;
      const kind = kinds.find(({ resource }) => isAbout(request, resource));
      if (!kind) return {};
      if (!changesSpec(request)) return metadataVerdict(kind, request);
      const { problems, warnings } = admissionVerdict(kind, request.object);
      // No webhook sees a namespace, so this is where its mistakes can be shown.
      const ignored = namespacePolicyFaults(annotations).map((message) => ({ field: "metadata.namespace", message }));
      return unlessInDoubt(namespace, { problems, warnings: [...ignored, ...warnings] });
    },
  };
}

/** Pods inherit labels, so an edit of metadata alone can spoil the next attempt. It answers only for what it adds. */
function metadataVerdict(kind: AdmittedKind, { object, oldObject }: AdmissionRequest): Partial<Verdict> {
  const editable = ({ metadata }: KubeObject) => [metadata?.labels, metadata?.annotations];
  if (!oldObject || object.metadata?.deletionTimestamp) return {};
  if (isDeepStrictEqual(editable(object), editable(oldObject))) return {};
  const inMetadata = (found: Problem[]) => found.filter(({ field }) => isWithin(field, "metadata"));
  const { problems, warnings } = admissionVerdict(kind, object);
  if (inMetadata([...problems, ...warnings]).length === 0) return {};
  const before = admissionVerdict(kind, oldObject);
  const known = new Set([...before.problems, ...before.warnings].map(describeProblem));
  const added = (found: Problem[]) => inMetadata(found).filter((problem) => !known.has(describeProblem(problem)));
  return { problems: added(problems), warnings: added(warnings) };
}

/** An application stored before we could check it must still be labelled, suspended, given an end and deleted. */
export function changesSpec({ object, oldObject }: AdmissionRequest): boolean {
  if (!oldObject) return true;
  if (object.metadata?.deletionTimestamp) return false;
  return !isDeepStrictEqual(whatRuns(object), whatRuns(oldObject));
}

function whatRuns({ spec }: KubeObject & { spec?: object }): object {
  return { ...spec, suspend: undefined, timeToLiveSeconds: undefined, startDeadlineSeconds: undefined };
}
