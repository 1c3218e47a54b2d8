import type { ApplicationApi } from "../../job/application.ts";
import { withGateableDriver } from "../../job/pinned-driver.ts";
import { build, podSetsOf } from "./build.ts";
import { type ConnectSettings, confOf, jobOf, namedServerOf } from "./conf.ts";
import { defaults } from "./defaults.ts";
import { CONNECT_FIELD_NAMES, ROLE_FIELDS } from "./field-names.ts";
import { SPARK_CONNECTS } from "./names.ts";
import type { SparkConnect } from "./schema.ts";
import { validateServer } from "./validate.ts";

export function connectApi(settings: ConnectSettings): ApplicationApi<SparkConnect> {
  return {
    resource: SPARK_CONNECTS,
    fieldNames: CONNECT_FIELD_NAMES,
    defaults,
    validate: (object) => validateServer(object, settings),
    podSets: (object) => podSetsOf(namedServerOf(object), settings),
    build: (object, attempt) => withGateableDriver(build(namedServerOf(object), attempt, settings)),
    sparkJob(object) {
      const server = namedServerOf(object);
      return jobOf(server, confOf(server, settings), settings);
    },
    withMemory(object, role, { heapMib, overheadMib }) {
      const { spec } = object;
      const fields = spec[ROLE_FIELDS[role]];
      // The server's template would keep the pod at its old size.
      const isPinned = fields.template?.spec?.containers?.some(({ resources }) => resources?.limits?.memory);
      if (role === "driver" && isPinned) return undefined;
      const raised = { ...fields, ...(heapMib && { memory: `${heapMib}m` }) };
      const sparkConf = {
        ...spec.sparkConf,
        ...(overheadMib && { [`spark.${role}.memoryOverhead`]: `${overheadMib}m` }),
      };
      return { ...object, spec: { ...spec, sparkConf, [ROLE_FIELDS[role]]: raised } };
    },
  };
}
