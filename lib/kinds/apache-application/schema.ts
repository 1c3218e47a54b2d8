import { type Static, type TProperties, Type } from "@sinclair/typebox";
import { EngineStatus } from "../../job/engine-status.ts";
import type { KubeObject, ObjectMeta, PodStatus } from "../../kube/types.ts";
import { Conditions, core, foreign, Int32, OneOf, optional, PodTemplate, TextMap, Texts } from "../../schema/types.ts";
import type { StateName } from "./states.ts";

const Text = Type.String();
/** Unbounded, because manifests write "for ever" as Java's largest long. */
const Whole = Type.Integer();
const OffByDefault = Type.Integer({ default: -1 });
const section = <Properties extends TProperties>(properties: Properties) => Type.Object(optional(properties));

const Metadata = core<ObjectMeta>("ObjectMeta");
const Unread = Type.Array(foreign({}));
const RouteSpec = foreign({ parentRefs: Unread, rules: Unread });
const service = {
  serviceMetadata: Metadata,
  serviceSpec: foreign({ selector: TextMap, ports: Type.Array(foreign({ port: Int32() })) }),
};

const RestartConfig = section({
  restartPolicy: OneOf(["Always", "Never", "OnFailure", "OnInfrastructureFailure"]),
  maxRestartAttempts: Whole,
  maxRestartOnFailure: Whole,
  maxRestartOnSchedulingFailure: Whole,
  restartBackoffMillis: Whole,
  restartBackoffMillisForFailure: Whole,
  restartBackoffMillisForSchedulingFailure: Whole,
  restartCounterResetMillis: OffByDefault,
});

const Tolerations = section({
  restartConfig: RestartConfig,
  applicationTimeoutConfig: section({
    driverStartTimeoutMillis: Whole,
    driverReadyTimeoutMillis: Whole,
    executorStartTimeoutMillis: Whole,
    forceTerminationGracePeriodMillis: Whole,
    terminationRequeuePeriodMillis: Whole,
  }),
  instanceConfig: section({ initExecutors: Whole, minExecutors: Whole, maxExecutors: Whole }),
  resourceRetainPolicy: OneOf(["Always", "Never", "OnFailure"]),
  resourceRetainDurationMillis: OffByDefault,
  ttlAfterStopMillis: OffByDefault,
});

export const ApacheSpec = Type.Object({
  runtimeVersions: Type.Object({ sparkVersion: Text, ...optional({ scalaVersion: Text, jdkVersion: Text }) }),
  ...optional({
    mainClass: Text,
    jars: Text,
    pyFiles: Text,
    sparkRFiles: Text,
    files: Text,
    driverArgs: Texts,
    proxyUser: Text,
    deploymentMode: OneOf(["ClientMode", "ClusterMode"]),
    sparkConf: TextMap,
    driverSpec: section({ podTemplateSpec: PodTemplate }),
    executorSpec: section({ podTemplateSpec: PodTemplate }),
    configMapSpecs: Type.Array(
      Type.Object({ name: Text, ...optional({ labels: TextMap, annotations: TextMap, data: TextMap }) }),
    ),
    driverServiceIngressList: Type.Array(
      Type.Object({ ...service, ingressMetadata: Metadata, ...optional({ ingressSpec: foreign({ rules: Unread }) }) }),
    ),
    driverHttpRouteList: Type.Array(
      Type.Object({ ...service, httpRouteMetadata: Metadata, ...optional({ httpRouteSpec: RouteSpec }) }),
    ),
    driverGrpcRouteList: Type.Array(
      Type.Object({ ...service, grpcRouteMetadata: Metadata, ...optional({ grpcRouteSpec: RouteSpec }) }),
    ),
    suspend: Type.Boolean(),
    applicationTolerations: Tolerations,
  }),
});
export type ApacheSpec = Static<typeof ApacheSpec>;

const State = section({
  currentStateSummary: Type.Unsafe<StateName>(Text),
  lastTransitionTime: Text,
  message: Text,
  lastObservedDriverStatus: Type.Unsafe<PodStatus>(foreign({})),
});
export type State = Static<typeof State>;

/** Atomic, or managedFields would list every field of every entry again. */
const History = Type.Record(Text, State, { "x-kubernetes-map-type": "atomic" });
export type History = Static<typeof History>;

const AttemptSummary = section({
  attemptInfo: section({
    id: Whole,
    restartCounter: Whole,
    failureRestartCounter: Whole,
    schedulingFailureRestartCounter: Whole,
  }),
  stateTransitionHistory: History,
});
export type AttemptInfo = Required<NonNullable<Static<typeof AttemptSummary>["attemptInfo"]>>;

/** What the attempt was started with. It is kept here because edits to the spec must not alter a running attempt. */
const RunFacts = section({ mainContainer: Text, dynamicAllocation: Type.Boolean() });
export type RunFacts = Static<typeof RunFacts>;

const ApacheEngineStatus = Type.Object({
  ...EngineStatus.properties,
  ...RunFacts.properties,
  ...optional({
    /** The uid of the Workload that the attempt was admitted with. */
    workload: Text,
    /** `Suspended` was entered for Kueue's sake, so the Workload stays and keeps its place in the queue. */
    evicted: Type.Boolean(),
  }),
});
export type ApacheEngineStatus = Static<typeof ApacheEngineStatus>;

export const ApacheStatus = section({
  currentState: State,
  stateTransitionHistory: History,
  currentAttemptSummary: AttemptSummary,
  previousAttemptSummary: AttemptSummary,
  conditions: Conditions,
  sparkshard: ApacheEngineStatus,
});
export type ApacheStatus = Static<typeof ApacheStatus>;

export interface ApacheApplication extends KubeObject {
  spec: ApacheSpec;
  status?: ApacheStatus;
}
