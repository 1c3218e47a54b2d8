import { byRole, type FieldNames } from "../../diagnosis/fields.ts";
import type { Role } from "../../spark/job.ts";

/** The server is Spark's driver. */
export const ROLE_FIELDS = { driver: "server", executor: "executor" } as const satisfies Record<Role, string>;

export const CONNECT_FIELD_NAMES: FieldNames = {
  memory: byRole((role) => `spec.${ROLE_FIELDS[role]}.memory`),
  overhead: byRole((role) => `spec.sparkConf[spark.${role}.memoryOverhead]`),
  cores: byRole((role) => `spec.${ROLE_FIELDS[role]}.cores`),
  javaOptions: byRole((role) => `spec.sparkConf[spark.${role}.extraJavaOptions]`),
  pod: byRole((role) => `spec.${ROLE_FIELDS[role]}.template`),
  image: "spec.image",
  imagePullSecrets: "the templates' imagePullSecrets",
  serviceAccount: "spec.server.template.spec.serviceAccountName",
  mainFile: "spec.image",
  mainClass: "spec.sparkConf[spark.jars.packages]",
  dependencies: "spec.sparkConf[spark.jars.packages]",
  volumes: "the templates' volumes",
  conf: "spec.sparkConf",
};
