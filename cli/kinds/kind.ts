import type { EngineSettings } from "../../functions/engine/decide/plan.ts";
import type { KindSpec } from "../../lib/job/kind-spec.ts";
import type { Kube } from "../../lib/kube/client.ts";
import type { Resource } from "../../lib/kube/resources.ts";
import type { ReconcileFunction } from "../../lib/protocol/event.ts";
import type { Feed } from "../../lib/protocol/feed.ts";
import type { NamespaceLookup } from "../../webhooks/namespaces.ts";
import type { AdmissionStep, OperatorIdentity } from "../../webhooks/review.ts";
import type { Flags, FlagValues } from "../flags/flag.ts";
import type { Hook } from "./hook.ts";
import type { RulesByRole } from "./rbac.ts";

/**
 * All that the operator knows of one kind. A descriptor is light: each method imports its part when it is called, so a
 * role loads only its own code.
 */
export interface Kind<SpecFlags extends Flags = Flags, LifecycleFlags extends Flags = Flags> {
  /** Also the name of its folders, and of its function's route and metrics. */
  name: string;
  /** The word of `--apis` that brings it. */
  api: string;
  resource: Resource;
  /** Other values of `apiVersion` that its CRD serves with the same schema. */
  olderApiVersions?: string[];
  /** Whether it has pods of its own, and not only through other objects. */
  ownsPods: boolean;
  /** An install that lacks its CRD or its rights serves the other kinds, and this one as soon as they come. */
  optional?: boolean;
  /** These change what is admitted and created, so `validate` and `render` take them too. */
  specFlags: SpecFlags;
  lifecycleFlags: LifecycleFlags;
  /** Beyond what every kind gets: watching and labelling it, and writing its status. */
  rbac: RulesByRole;
  /** Beyond the mutation and validation of the kind itself. */
  hooks: Hook[];
  /** Those that the operator puts on objects of this kind. */
  finalizers: string[];

  spec(settings: FlagValues<SpecFlags>): Promise<KindSpec>;
  /** Steps beyond its defaults and validation. */
  admission?(
    kube: Kube,
    settings: FlagValues<SpecFlags> & OperatorIdentity,
    lookUp: NamespaceLookup,
  ): Promise<AdmissionStep[]>;
  feed(settings: FlagValues<SpecFlags> & { operatorNamespace: string }): Promise<Feed>;
  reconciler(
    kube: Kube,
    settings: FlagValues<SpecFlags> & FlagValues<LifecycleFlags> & EngineSettings,
  ): Promise<ReconcileFunction<never, never>>;
}
