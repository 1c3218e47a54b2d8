import { resolveTemplate } from "../../job/pod-template.ts";
import { DEFAULT_SPARK_VERSION, type SubmitRequest } from "../../job/submit-request.ts";
import { compact } from "../../kube/json.ts";
import type { PodTemplateSpec } from "../../kube/types.ts";
import { jobLanguage, RUNNER_CLASSES } from "../../spark/language.ts";
import { SUBMITTED_FILES_DIR } from "../../spark/submit-conf.ts";
import type { ApacheSpec } from "./schema.ts";

const MAIN_FIELDS = { python: "pyFiles", r: "sparkRFiles", java: "jars" } as const;
const CONTAINER = "spark-kubernetes-driver";

export function apacheSpecOf(request: SubmitRequest): ApacheSpec {
  const { mainResource, proxyUser, conf, templates, filesConfigMap } = request;
  const language = jobLanguage(request);
  const driver = filesConfigMap
    ? resolveTemplate(CONTAINER, templates.driver, mounting(filesConfigMap))
    : templates.driver;
  return compact({
    runtimeVersions: { sparkVersion: request.sparkVersion ?? DEFAULT_SPARK_VERSION },
    [MAIN_FIELDS[language]]: mainResource,
    // With this class the script is not also taken for a module.
    mainClass: language === "python" ? RUNNER_CLASSES.python : request.mainClass,
    driverArgs: request.arguments.length > 0 ? request.arguments : undefined,
    proxyUser,
    sparkConf: conf,
    driverSpec: driver && { podTemplateSpec: driver },
    executorSpec: templates.executor && { podTemplateSpec: templates.executor },
    // As after spark-submit, the driver stays for its log.
    applicationTolerations: { resourceRetainPolicy: "Always" },
  });
}

function mounting(configMap: string): PodTemplateSpec {
  const name = "submitted-files";
  const containers = [{ name: CONTAINER, volumeMounts: [{ name, mountPath: SUBMITTED_FILES_DIR }] }];
  return { spec: { containers, volumes: [{ name, configMap: { name: configMap } }] } };
}
