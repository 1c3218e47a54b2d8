import type { Manifest, Stored } from "../../lib/kube/types.ts";
import type { Reportable, StepDescription } from "../loop/blocked.ts";
import type { Attempted } from "../loop/plan.ts";
import { idOf, type OwnedName, type OwnedSummary } from "./summary.ts";

/** One object that a resource should have. Its namespace, owner and shard label are added when it is written. */
export interface Wanted {
  manifest: Manifest;
  /**
   * The object is written again, or a pod replaced, when this changes. The default is a digest of the manifest. For
   * whatever restarts pods, give a digest of the spec instead, so that a release which builds it otherwise restarts none.
   */
  revision?: string;
  /** Others may scale this StatefulSet. Its replicas are set only when the manifest's number changes. */
  scalable?: boolean;
}

/** What a kind that keeps owned objects observes. It may observe more. */
export interface OwnedObserved<T extends Reportable = Reportable> extends Attempted {
  owner: Stored<T>;
  /** As the relay saw them, corrected by what this reconcile has read and written. Some may be another's. */
  objects: OwnedSummary[];
  /** What this reconcile has asked the API server about, such as `Service a`. */
  readObjects?: string[];
  /** What the API server has refused in this reconcile, by the same names. */
  refusals?: Record<string, string>;
  /** One of those, if it says that the object itself is not valid. Trying again cannot help then. */
  invalid?: string;
}

export type OwnedStep =
  | { do: "readObjects"; names: OwnedName[] }
  | { do: "createObject"; wanted: Wanted }
  /** `markObject` writes only metadata and replicas, and so restarts nothing. */
  | { do: "updateObject" | "markObject"; wanted: Wanted; seen: OwnedSummary }
  | { do: "deleteObject"; seen: OwnedSummary };

const VERBS = { createObject: "create", updateObject: "update", markObject: "update", deleteObject: "delete" };

export function isOwnedStep(step: { do: string }): step is OwnedStep {
  return step.do === "readObjects" || step.do in VERBS;
}

export function nameOf({ apiVersion, kind, metadata }: Manifest): OwnedName {
  return { apiVersion, kind, name: metadata.name };
}

export function targetOf(step: Exclude<OwnedStep, { do: "readObjects" }>): OwnedName {
  return "seen" in step ? step.seen : nameOf(step.wanted.manifest);
}

export function describeOwnedStep(step: OwnedStep): StepDescription {
  if (step.do === "readObjects") return { action: `read ${step.names.map(idOf).join(", ")}` };
  return { action: `${VERBS[step.do]} ${idOf(targetOf(step))}` };
}
