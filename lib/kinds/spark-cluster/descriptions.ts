import { CONDITIONS, type Descriptions, section } from "../../schema/descriptions.ts";
import type { Daemon } from "./names.ts";

const daemonFields = (daemon: Daemon): Descriptions => ({
  statefulSetMetadata: "Labels and annotations for the StatefulSet.",
  ...section("statefulSetSpec", "The base of the StatefulSet's spec, with any of Kubernetes' fields.", {
    replicas: "Has no effect.",
    selector: "Needs no value: the role and the cluster's name are added.",
    "selector.matchLabels": "Further labels for the selector. The pods get them too.",
    template: `The pods. Spark runs in the container named ${daemon}, which is added if it is missing.`,
    volumeClaimTemplates: "A claim for each pod. To change these, suspend and resume the cluster.",
    "volumeClaimTemplates.metadata": "The claim's metadata.",
    "volumeClaimTemplates.metadata.name": "The name by which containers mount the claim.",
  }),
  serviceMetadata: "Labels and annotations for the Service.",
  ...section("serviceSpec", "The base of the Service's spec, with any of Kubernetes' fields.", {
    type: "Must be ClusterIP, as the Service is headless.",
    selector: "Further labels that the pods must have.",
    ports: "Further ports. One with the name or number of a standard port replaces it.",
    "ports.name": "The port's name.",
    "ports.port": "The port's number.",
  }),
});

const STATE_FIELDS: Descriptions = {
  currentStateSummary: "Submitted, RunningHealthy, Suspended, SchedulingFailure or Failed.",
  lastTransitionTime: "When the state was entered.",
  message: "Why the state was entered.",
};

const ATTEMPT_FIELDS = section("attemptInfo", "Has the shape of an application's.", {
  id: "Always 0.",
  restartCounter: "Always 0.",
});

export const DESCRIPTIONS: Descriptions = {
  ...section("spec", "The cluster to run. An edit is applied at once, and may restart its pods.", {
    ...section("runtimeVersions", "The versions in the image.", {
      sparkVersion: "Such as 4.0.1. It replaces {{SPARK_VERSION}} in the image, and is the label spark-version.",
      scalaVersion: "Has no effect.",
      jdkVersion: "Has no effect.",
    }),
    clusterTolerations: "The cluster's size.",
    ...section("clusterTolerations.instanceConfig", "How many workers to run.", {
      initWorkers: "How many to start with. Editing it scales the workers.",
      minWorkers: "The fewest that the autoscaler leaves. From 1, the workers get a PodDisruptionBudget.",
      maxWorkers: "The most that the autoscaler starts. There is an autoscaler only if this exceeds minWorkers.",
    }),
    sparkConf: "Spark properties of the master and the workers, among them the image. Applications bring their own.",
    ...section("masterSpec", "The master's StatefulSet and Service.", daemonFields("master")),
    ...section("workerSpec", "The workers' StatefulSet, Service and autoscaler.", {
      ...daemonFields("worker"),
      horizontalPodAutoscalerSpec: "Replaces the autoscaler's default metrics and behavior.",
    }),
    suspend: "Deletes the master and the workers, which ends their applications. Clearing it starts them anew.",
  }),
  ...section("status", "What the cluster is doing.", {
    ...section(
      "currentState",
      "RunningHealthy means that its objects exist. The conditions say what is ready.",
      STATE_FIELDS,
    ),
    ...section("stateTransitionHistory", "The states passed through, by rising number.", STATE_FIELDS),
    ...section("currentAttemptSummary", "A cluster has one attempt.", ATTEMPT_FIELDS),
    ...section("previousAttemptSummary", "Never written.", ATTEMPT_FIELDS),
    ...CONDITIONS,
    ...section("sparkshard", "What this operator adds to the API's status.", {
      masterUrl: "What an application in the same namespace gives as spark.master.",
      ...section("workers", "The workers' count.", {
        wanted: "The StatefulSet's replicas, which an autoscaler or kubectl scale may have changed.",
        ready: "How many have registered with the master.",
      }),
      ...section("admission", "Kueue's admission, under which the cluster runs.", {
        workload: "The Workload's uid.",
        size: "A digest of what was admitted. An edit that changes it queues the cluster again.",
        placement: "What Kueue adds to the pods of each role.",
      }),
      evicted: "The cluster is suspended because it lost its admission, and keeps its place in the queue.",
      failure: "Why the cluster could not start.",
      "failure.spec": "A digest of the spec that failed. Any other is tried.",
    }),
  }),
};
