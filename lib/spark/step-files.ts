import type { Step } from "./draft.ts";
import { mostBytesOf, writeProperties } from "./properties.ts";
import { MIB } from "./units.ts";

export const CONF_DIR = "/opt/spark/conf";
export const PROPERTIES_FILE = "spark.properties";

const TEMPLATE_DIR = "/opt/spark/pod-template";
const TEMPLATE_FILE = "pod-spec-template.yml";
export const TEMPLATE_KEY = "podspec-configmap-key";

/** Hands the executors' template to the driver. JSON is YAML, and leaves no doubt whether `on` or `010` is text. */
export const executorTemplateStep: Step = (draft, { job, conf, properties, resourcePrefix }) => {
  const template = job.templates.executor;
  if (!template) return;
  const name = `${resourcePrefix}-driver-podspec-conf-map`;
  // Spark fails on a template without a spec.
  const spec = { containers: [], ...template.spec };
  const text = JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: template.metadata, spec });
  if (Buffer.byteLength(text) > MIB) {
    conf.report({ template: "executor" }, "is larger than the 1 MiB that a ConfigMap holds; move data to a volume");
  }
  draft.own("ConfigMap", { name }, { immutable: true, data: { [TEMPLATE_KEY]: text } });
  draft.mount(
    { name: "pod-template-volume", configMap: { name, items: [{ key: TEMPLATE_KEY, path: TEMPLATE_FILE }] } },
    { mountPath: TEMPLATE_DIR },
  );
  properties.set("spark.kubernetes.executor.podTemplateFile", `${TEMPLATE_DIR}/${TEMPLATE_FILE}`);
};

/** Writes the properties out, so it comes after every other step. */
export const confMapStep: Step = (draft, { conf, identity, namespace, properties }) => {
  const name = identity.confMapName ?? `spark-drv-${identity.uniqueId}-conf-map`;
  const comment = `Java properties built from Kubernetes config map with name: ${name}`;
  // A trial needs the text only to measure it.
  const isUnused = identity.isTrial && mostBytesOf(properties, comment) + namespace.length <= MIB;
  const text = isUnused ? "" : writeProperties(properties, comment);
  if (Buffer.byteLength(text) + namespace.length > MIB) {
    const [largest] = [...properties].reduce((a, b) => (b[1].length > a[1].length ? b : a));
    conf.refuse(
      largest,
      "is the largest value in a conf that exceeds the 1 MiB a ConfigMap holds; move data to a file",
    );
  }
  draft.own(
    "ConfigMap",
    { name },
    { immutable: true, data: { [PROPERTIES_FILE]: text, "spark.kubernetes.namespace": namespace } },
  );
  draft.addEnv({ name: "SPARK_CONF_DIR", value: CONF_DIR });
  const items = [{ key: PROPERTIES_FILE, mode: 0o644, path: PROPERTIES_FILE }];
  draft.mount({ name: "spark-conf-volume-driver", configMap: { name, items } }, { mountPath: CONF_DIR });
};
