import type { StringMap } from "../../kube/types.ts";
import { childField } from "../../schema/field-path.ts";
import { Report } from "../../schema/report.ts";
import { checkSparkConf } from "../kubeflow-application/conf-rules.ts";
import type { ConnectSettings, NamedServer } from "./conf.ts";
import { CONNECT_FIELD_NAMES } from "./field-names.ts";

/** An application's rules hold here too, but the remedies name other fields. */
const REWORDED: StringMap = {
  "use spec.driver.kubernetesMaster": "remove it",
  "spec.driver.serviceAccount": CONNECT_FIELD_NAMES.serviceAccount,
  "spec.executor.serviceAccount": "spec.executor.template.spec.serviceAccountName",
  "spec.driver.image": "the image in spec.server.template",
  "spec.executor.image": "the image in spec.executor.template",
  "spec.driver.template": "spec.server.template",
  "the application's": "the server's",
};

/** Spark reads these only when it creates the driver's pod itself. */
const FOR_CLUSTER_MODE = /^spark\.kubernetes\.(driverEnv|driver\.(volumes|secrets|secretKeyRef|service))\./;
const SET_BY_OPERATOR = ["spark.kubernetes.driver.pod.name", "spark.app.id"];

export function checkConf(report: Report, { spec, namespace }: NamedServer, settings: ConnectSettings): void {
  const shared = new Report();
  checkSparkConf(shared, { namespace, spec: { ...spec, driver: spec.server } }, settings);
  const reworded = (text: string) => Object.entries(REWORDED).reduce((all, [from, to]) => all.replace(from, to), text);
  for (const { field, message } of shared.problems) report.refuse(field, reworded(message));
  for (const { field, message } of shared.warnings) report.warn(field, reworded(message));

  for (const [key, value] of Object.entries(spec.sparkConf ?? {})) {
    const field = childField("spec.sparkConf", key);
    if (key.includes("=")) report.refuse(field, "cannot have '=' in its key; remove it");
    else if (key === "spark.remote") report.refuse(field, "is for clients of Spark Connect; remove it");
    else if (key === "spark.submit.deployMode" && value !== "client") report.refuse(field, "must be client; remove it");
    else if (!key.startsWith("spark."))
      report.warn(field, 'is ignored, as Spark reads only keys that start with "spark."');
    else if (SET_BY_OPERATOR.includes(key)) report.warn(field, "is ignored, as the operator sets it");
    else if (FOR_CLUSTER_MODE.test(key))
      report.warn(field, "has no effect on a server; use spec.server.template or spec.server.service");
  }
}
