import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "../../lib/kinds/schedule/names.ts";
import { PRECISIONS, type Precision } from "../../lib/kinds/schedule/run.ts";
import { flag } from "../flags/flag.ts";
import type { Kind } from "./kind.ts";
import { kubeflowFlags } from "./kubeflow-application-flags.ts";
import { allow } from "./rbac.ts";

const scheduleFlags = {
  runNamePrecision: flag.choice<Precision>(
    "--scheduled-spark-application-timestamp-precision <unit>",
    "of the time in a scheduled run's name",
    PRECISIONS,
    "nanos",
  ),
};

export const schedule: Kind<typeof kubeflowFlags, typeof scheduleFlags> = {
  name: "schedule",
  api: "kubeflow",
  resource: SCHEDULED_SPARK_APPLICATIONS,
  ownsPods: false,
  specFlags: kubeflowFlags,
  lifecycleFlags: scheduleFlags,
  rbac: { functions: [allow(["create", "list"], SPARK_APPLICATIONS)] },
  hooks: [],
  finalizers: [],

  spec: async (settings) => (await import("../../lib/kinds/schedule/spec.ts")).scheduleSpec(settings),
  feed: async () => (await import("../../functions/schedule/feed.ts")).scheduleFeed,
  reconciler: async (kube, { runNamePrecision }) =>
    (await import("../../functions/schedule/function.ts")).scheduleFunction(kube, runNamePrecision),
};
