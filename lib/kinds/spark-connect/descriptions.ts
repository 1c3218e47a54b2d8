import { ENGINE_FIELDS } from "../../job/engine-descriptions.ts";
import { CONDITIONS, type Descriptions, section } from "../../schema/descriptions.ts";
import { SPEC_FIELDS } from "../kubeflow-application/descriptions.ts";

const dynamicAllocation = Object.entries(SPEC_FIELDS).filter(([path]) => path.startsWith("dynamicAllocation"));

export const DESCRIPTIONS: Descriptions = {
  ...section("spec", "The server and its executors. An edit restarts them, except one of server.service.", {
    sparkVersion: "The version of Spark in the image.",
    image: "The image of each role whose template names none.",
    sparkConf: "Spark properties.",
    hadoopConf: "Hadoop properties. Each gains the prefix spark.hadoop. unless it has it.",
    ...section("server", "The pod that clients connect to, which is Spark's driver.", {
      cores: "spark.driver.cores, and the CPU request unless the template has one. Defaults to 1.",
      memory: "The heap, such as 2g. With its overhead it is the memory request, unless the template has one.",
      template: "The server's pod. Spark runs in the container spark-kubernetes-driver, or else in the first.",
      ...section("service", "A Service to build the server's own on. Edits apply without a restart.", {
        metadata: "The Service's metadata.",
        "metadata.name": "Defaults to <name>-server.",
        "metadata.labels": "Labels of the Service.",
        "metadata.annotations": "Annotations of the Service.",
        spec: "The Service's spec, such as its type.",
        "spec.ports": "Further ports. One that has the name or number of one of Spark's is merged with it.",
        "spec.ports.name": "The port's name.",
        "spec.ports.port": "The port's number.",
        "spec.selector": "Labels to select by, beside those that find the server.",
      }),
    }),
    ...section("executor", "The pods that run tasks.", {
      instances: "How many executors to run. Defaults to Spark's 2.",
      cores: "Cores of each executor. Defaults to 1.",
      memory: "The heap of each executor, such as 2g.",
      template: "Each executor's pod. Spark runs in the container spark-kubernetes-executor, or else in the first.",
    }),
    ...Object.fromEntries(dynamicAllocation),
  }),
  ...section("status", "What the operator has observed.", {
    state: "Ready, NotReady, or Failed while a start that failed is waiting to be tried again.",
    ...CONDITIONS,
    ...section("server", "Where the server is.", {
      podName: "The server's pod.",
      podIp: "The pod's address, while there is a pod.",
      serviceName: "The server's Service.",
    }),
    executors: "How many executor pods are in each phase, by the phase in lower case.",
    startTime: "When an operator first took the server up.",
    lastUpdateTime: "When an operator last wrote this status.",
    observedGeneration: "The generation of the spec that the operator last acted on.",
    ...section("sparkshard", "What sparkshard adds to this API's status. An attempt is one pod of the server.", {
      ...ENGINE_FIELDS,
      usedAt: "When a gateway last had a call for the server. A new value wakes it.",
      activeAt: "When the server last woke, became ready or said that it had work.",
      readyAt: "When the latest attempt first became ready.",
      port: "The port on which the pod takes Spark Connect calls.",
      uiPort: "The port of the pod's web UI, which is asked for running work before the server is put to sleep.",
      ...section("sleptOn", "What had been asked of the server when it went to sleep. Any change wakes it.", {
        usedAt: "The value of usedAt.",
        wake: "The value of the annotation sparkshard.io/wake.",
      }),
    }),
  }),
};
