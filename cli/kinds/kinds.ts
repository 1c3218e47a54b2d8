import type { KindSpec } from "../../lib/job/kind-spec.ts";
import { defaultsOf, type Flags, flag } from "../flags/flag.ts";
import { apacheApplication } from "./apache-application.ts";
import type { Kind } from "./kind.ts";
import { kubeflowApplication } from "./kubeflow-application.ts";
import { schedule } from "./schedule.ts";
import { sparkCluster } from "./spark-cluster.ts";
import { sparkConnect } from "./spark-connect.ts";

/** The one list of kinds. After a change, `npm run manifests` rewrites the CRDs and the chart's generated files. */
export const KINDS: Kind[] = [kubeflowApplication, schedule, sparkConnect, apacheApplication, sparkCluster];

export const API_NAMES = [...new Set(KINDS.map(({ api }) => api))];

export function kindsOf(apis: readonly string[]): Kind[] {
  return KINDS.filter(({ api }) => apis.includes(api));
}

/** For the parts of a spec that no setting changes: its CRD, view and example. */
export function defaultSpecOf(kind: Kind): Promise<KindSpec> {
  return kind.spec(defaultsOf(kind.specFlags));
}

export const apiFlags = {
  apis: flag.choices("--apis <names>", "the APIs to serve", API_NAMES, [kubeflowApplication.api]),
};

/** Only a kind's own descriptor reads its flags, so their names are not in these types. */
export const specFlags: Record<never, Flags[string]> = Object.assign({}, ...KINDS.map((kind) => kind.specFlags));
export const kindFlags: typeof specFlags = Object.assign({}, specFlags, ...KINDS.map((kind) => kind.lifecycleFlags));
