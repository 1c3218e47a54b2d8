import { type Static, type TProperties, Type } from "@sinclair/typebox";
import type { Placement } from "../../job/application.ts";
import { Diagnosis } from "../../job/diagnosis.ts";
import type { KubeObject, ObjectMeta, StringMap } from "../../kube/types.ts";
import { Conditions, core, foreign, Int32, Int64, optional, PodTemplate, TextMap } from "../../schema/types.ts";

const Text = Type.String();
const section = <Properties extends TProperties>(properties: Properties) => Type.Object(optional(properties));
const Metadata = core<ObjectMeta>("ObjectMeta");

const daemonFields = {
  statefulSetMetadata: Metadata,
  statefulSetSpec: foreign({
    replicas: Int32(),
    selector: foreign({ matchLabels: TextMap }),
    template: PodTemplate,
    volumeClaimTemplates: Type.Array(foreign({ metadata: foreign({ name: Text }) })),
  }),
  serviceMetadata: Metadata,
  serviceSpec: foreign({
    type: Text,
    selector: TextMap,
    ports: Type.Array(foreign({ name: Text, port: Int32() })),
  }),
};

export const ClusterSpec = Type.Object({
  runtimeVersions: Type.Object({ sparkVersion: Text, ...optional({ scalaVersion: Text, jdkVersion: Text }) }),
  clusterTolerations: Type.Object({
    instanceConfig: Type.Object({ initWorkers: Int32(), minWorkers: Int32(), maxWorkers: Int32() }),
  }),
  ...optional({
    sparkConf: TextMap,
    masterSpec: section(daemonFields),
    workerSpec: section({ ...daemonFields, horizontalPodAutoscalerSpec: foreign({}) }),
    suspend: Type.Boolean(),
  }),
});
export type ClusterSpec = Static<typeof ClusterSpec>;

export type ClusterState = "Submitted" | "RunningHealthy" | "Suspended" | "SchedulingFailure" | "Failed";

const State = section({
  currentStateSummary: Type.Unsafe<ClusterState>(Text),
  lastTransitionTime: Text,
  message: Text,
});

const History = Type.Record(Text, State, { "x-kubernetes-map-type": "atomic" });
const AttemptSummary = section({ attemptInfo: section({ id: Int64(), restartCounter: Int64() }) });

const Admission = Type.Object({
  workload: Text,
  size: Text,
  placement: Type.Unsafe<Record<string, Placement>>(foreign({})),
});
export type Admission = Static<typeof Admission>;

const OwnStatus = section({
  diagnosis: Diagnosis,
  masterUrl: Text,
  workers: Type.Object({ wanted: Int32(), ready: Int32() }),
  admission: Admission,
  evicted: Type.Boolean(),
  failure: Type.Object({ spec: Text, diagnosis: Diagnosis }),
});
export type OwnStatus = Static<typeof OwnStatus>;

export const ClusterStatus = section({
  currentState: State,
  stateTransitionHistory: History,
  currentAttemptSummary: AttemptSummary,
  previousAttemptSummary: AttemptSummary,
  conditions: Conditions,
  sparkshard: OwnStatus,
});
export type ClusterStatus = Static<typeof ClusterStatus>;

export interface SparkCluster extends KubeObject {
  spec: ClusterSpec;
  status?: ClusterStatus;
}

/** What a cluster's objects are built from. */
export interface NamedCluster {
  name: string;
  namespace: string;
  labels: StringMap;
  spec: ClusterSpec;
}
