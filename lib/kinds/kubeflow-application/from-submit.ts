import type { SubmitRequest } from "../../job/submit-request.ts";
import { compact } from "../../kube/json.ts";
import type { Role } from "../../spark/job.ts";
import { jobLanguage } from "../../spark/language.ts";
import { SUBMITTED_FILES_DIR } from "../../spark/submit-conf.ts";
import { DEPENDENCY_KEYS, setsExecutorCount } from "./conf.ts";
import type { SparkApplicationSpec } from "./schema.ts";

const TYPES = { python: "Python", r: "R", java: "Scala" } as const;

/** Writes as fields what people expect to find there. All else stays in `sparkConf`. */
export function kubeflowSpecOf(request: SubmitRequest): SparkApplicationSpec {
  const { mainResource, mainClass, proxyUser, sparkVersion, templates, filesConfigMap } = request;
  const conf = { ...request.conf };
  function take(key: string): string | undefined {
    const value = conf[key];
    delete conf[key];
    return value;
  }
  const takeCount = (key: string) => (/^[1-9]\d{0,8}$/.test(conf[key] ?? "") ? Number(take(key)) : undefined);
  const takeList = (key: string) =>
    take(key)
      ?.split(",")
      .map((item) => item.trim())
      .filter(Boolean);
  const roleOf = (role: Role) => ({
    cores: takeCount(`spark.${role}.cores`),
    memory: take(`spark.${role}.memory`),
    image: take(`spark.kubernetes.${role}.container.image`),
    serviceAccount: take(`spark.kubernetes.authenticate.${role}.serviceAccountName`),
    template: templates[role],
  });
  const deps = DEPENDENCY_KEYS.map(([name, key]) => [name, takeList(key)] as const).filter(([, list]) => list?.length);
  const spec = {
    type: TYPES[jobLanguage(request)],
    image: take("spark.kubernetes.container.image"),
    imagePullPolicy: take("spark.kubernetes.container.image.pullPolicy"),
    imagePullSecrets: takeList("spark.kubernetes.container.image.pullSecrets"),
    sparkVersion,
    mainApplicationFile: mainResource,
    mainClass,
    arguments: request.arguments.length > 0 ? request.arguments : undefined,
    proxyUser,
    deps: deps.length > 0 ? Object.fromEntries(deps) : undefined,
    driver: {
      ...roleOf("driver"),
      configMaps: filesConfigMap ? [{ name: filesConfigMap, path: SUBMITTED_FILES_DIR }] : undefined,
    },
    executor: { instances: takeCount("spark.executor.instances"), ...roleOf("executor") },
  };
  // With no count Spark starts two executors, where this API would start one.
  if (spec.executor.instances === undefined && !setsExecutorCount(conf)) spec.executor.instances = 2;
  return compact({ ...spec, sparkConf: Object.keys(conf).length > 0 ? conf : undefined });
}
