import type { KindSpec } from "../lib/job/kind-spec.ts";
import { queuePolicyOf } from "../lib/job/policy-namespace.ts";
import {
  chargesOf,
  chargesOfPods,
  LIMIT_RANGES,
  type LimitRange,
  RESOURCE_QUOTAS,
  type ResourceQuota,
  summarizeQuota,
  UNENDED_PODS,
} from "../lib/job/quota.ts";
import { neverFits, quotaProblems } from "../lib/job/quota-rules.ts";
import type { Kube } from "../lib/kube/client.ts";
import { isRefusal, messageOf } from "../lib/kube/errors.ts";
import { PODS, type Resource } from "../lib/kube/resources.ts";
import type { KubeObject, Pod } from "../lib/kube/types.ts";
import { queueOf } from "../lib/kueue/labels.ts";
import type { Problem } from "../lib/schema/problem.ts";
import { type AdmittingNamespace, type NamespaceLookup, unlessInDoubt } from "./namespaces.ts";
import { PromisedPods } from "./promised-pods.ts";
import { READ_LIMIT_MS, tryAgain } from "./reading.ts";
import { type AdmissionRequest, type AdmissionStep, isAbout, type Outcome } from "./review.ts";

export interface CountedKind<A extends KubeObject> {
  resource: Resource;
  startsPods(request: AdmissionRequest<A>): boolean;
}

/** Refuses an application whose first pods would exceed a ResourceQuota, with those promised to other jobs. */
export function enforceQuota<A extends KubeObject>(
  kube: Kube,
  lookUp: NamespaceLookup,
  { resource, startsPods }: CountedKind<A>,
): AdmissionStep {
  const promises = new PromisedPods(kube);
  return {
    route: "/validate-application",
    async admit(request) {
      if (!isAbout(request, resource) || !startsPods(request as AdmissionRequest<A>)) return {};
      const namespace = await lookUp(request.namespace);
      const kind = namespace.kinds.find((one) => isAbout(request, one.resource));
      if (!kind || kind.validate(request.object).problems.length > 0) return {};
      const outcome = await judge(kube, promises, request, kind, namespace).catch((error) =>
        tryAgain("spec", "the namespace's ResourceQuotas", error),
      );
      return unlessInDoubt(namespace, outcome);
    },
  };
}

async function judge(
  kube: Kube,
  promises: PromisedPods,
  { namespace, object, oldObject }: AdmissionRequest,
  kind: KindSpec,
  { annotations, kinds }: AdmittingNamespace,
): Promise<Outcome> {
  const options = { signal: AbortSignal.timeout(READ_LIMIT_MS) };
  const quotas = (await kube.list<ResourceQuota>(RESOURCE_QUOTAS, { namespace }, options)).map(summarizeQuota);
  if (quotas.length === 0) return {};

  const warnings: Problem[] = [];
  const doWithout = (error: unknown) => {
    warnings.push({ field: "spec", message: `was checked against its quotas only in part: ${messageOf(error)}` });
    return [];
  };
  const ranges = await kube
    .list<LimitRange>(LIMIT_RANGES, { namespace }, options)
    .catch((error) => (isRefusal(error) ? doWithout(error) : Promise.reject(error)));
  const charges = chargesOf(kind.podSets(object), ranges);
  if (queuePolicyOf(annotations) && !queueOf(object.metadata)) {
    // It waits for room, so only one that would wait for ever is refused.
    const why = neverFits(charges, quotas);
    return { warnings, problems: why ? [{ field: "spec", message: `${why}; ask for less` }] : [] };
  }

  const application = oldObject?.metadata?.uid ?? "";
  const peers = kinds.filter(({ resource }) => resource.kind === kind.resource.kind);
  const [pods, ...lists] = await Promise.all([
    kube.list<Pod>(PODS, { namespace, fieldSelector: UNENDED_PODS }, options),
    ...peers.map((peer) => promises.of(peer, namespace, ranges).catch(doWithout)),
  ]);
  const promised = lists.flat().filter((job) => job.application !== application);
  // A StatefulSet stands between a cluster and its pods, so only their label names it.
  const uids = new Map(promised.map((job) => [job.name, job.application]));
  if (oldObject?.metadata?.name) uids.set(oldObject.metadata.name, application);
  const byName = ({ metadata }: Pod) => uids.get(metadata?.labels?.[kind.handling.pods?.nameLabel ?? ""] ?? "");
  const others = { pods: chargesOfPods(pods, Date.now(), byName), promised };
  return { warnings, problems: quotaProblems({ application, charges }, quotas, others) };
}
