import { type Static, type TProperties, Type } from "@sinclair/typebox";
import { EngineStatus } from "../../job/engine-status.ts";
import type { KubeObject } from "../../kube/types.ts";
import { Conditions, Int32, Int64, MapOf, NullableTime, optional, PodTemplate, TextMap } from "../../schema/types.ts";

const Text = Type.String();

/** Part of a Kubernetes type. The API server checks the other fields when the object is created. */
const partOf = <Properties extends TProperties>(properties: Properties) =>
  Type.Object(optional(properties), { "x-kubernetes-preserve-unknown-fields": true });

const role = { cores: Int32({ minimum: 1 }), memory: Text, template: PodTemplate };

const ServiceBase = partOf({
  metadata: partOf({ name: Text, labels: TextMap, annotations: TextMap }),
  spec: partOf({ ports: Type.Array(partOf({ name: Text, port: Int32() })), selector: TextMap }),
});

export const SparkConnectSpec = Type.Object({
  sparkVersion: Text,
  server: Type.Object(optional({ ...role, service: ServiceBase })),
  executor: Type.Object(optional({ ...role, instances: Int32({ minimum: 0 }) })),
  ...optional({
    image: Text,
    sparkConf: TextMap,
    hadoopConf: TextMap,
    dynamicAllocation: Type.Object(
      optional({
        enabled: Type.Boolean(),
        initialExecutors: Int32(),
        minExecutors: Int32(),
        maxExecutors: Int32(),
        shuffleTrackingEnabled: Type.Boolean(),
        shuffleTrackingTimeout: Int64(),
      }),
    ),
  }),
});
export type SparkConnectSpec = Static<typeof SparkConnectSpec>;

/** Every field is optional, as a gateway may write its own before the function has written any. */
const ServerRecord = Type.Object(
  optional({
    ...EngineStatus.properties,
    usedAt: Text,
    activeAt: Text,
    readyAt: Text,
    port: Int32(),
    uiPort: Int32(),
    sleptOn: Type.Object(optional({ usedAt: Text, wake: Text })),
  }),
);
export type ServerRecord = Static<typeof ServerRecord> & EngineStatus;

export const SparkConnectStatus = Type.Object(
  optional({
    state: Type.Unsafe<"" | "Ready" | "NotReady" | "Failed">(Text),
    conditions: Conditions,
    server: Type.Object(optional({ podName: Text, podIp: Text, serviceName: Text })),
    executors: MapOf(Type.Integer()),
    startTime: NullableTime,
    lastUpdateTime: NullableTime,
    observedGeneration: Int64(),
    sparkshard: Type.Unsafe<ServerRecord>(ServerRecord),
  }),
);
export type SparkConnectStatus = Static<typeof SparkConnectStatus>;

export interface SparkConnect extends KubeObject {
  spec: SparkConnectSpec;
  status?: SparkConnectStatus;
}
