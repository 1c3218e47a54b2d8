import { type Context, createContext, PodDraft, type Step } from "./draft.ts";
import type { DriverIdentity, DriverResources, SparkJob } from "./job.ts";
import { basicDriverStep } from "./step-basic.ts";
import { commandStep } from "./step-command.ts";
import { confMapStep, executorTemplateStep } from "./step-files.ts";
import { hadoopConfStep, kerberosStep } from "./step-hadoop.ts";
import { networkPolicyStep } from "./step-network-policy.ts";
import { credentialsStep, envSecretsStep, mountSecretsStep } from "./step-secrets.ts";
import { serviceStep } from "./step-service.ts";
import { localDirsStep, mountVolumesStep } from "./step-volumes.ts";

const STEP_PACKAGE = "org.apache.spark.deploy.k8s.features.";
export const EXCLUDED_STEPS = "spark.kubernetes.driver.pod.excludedFeatureSteps";
export const NETWORK_POLICY_STEP = `${STEP_PACKAGE}NetworkPolicyFeatureStep`;

/** In Spark's order, under the class names by which a job can leave them out. */
const OPTIONAL_STEPS: [className: string, step: Step][] = [
  ["DriverKubernetesCredentialsFeatureStep", credentialsStep],
  ["DriverServiceFeatureStep", serviceStep],
  ["MountSecretsFeatureStep", mountSecretsStep],
  ["EnvSecretsFeatureStep", envSecretsStep],
  ["MountVolumesFeatureStep", mountVolumesStep],
  ["DriverCommandFeatureStep", commandStep],
  ["HadoopConfDriverFeatureStep", hadoopConfStep],
  ["KerberosConfDriverFeatureStep", kerberosStep],
  ["PodTemplateConfigMapStep", executorTemplateStep],
  ["LocalDirsFeatureStep", localDirsStep],
];

/** What `spark-submit --deploy-mode cluster` would create. Throws only for a job that `checkJob` refuses. */
export function buildDriver(job: SparkJob, identity: DriverIdentity): DriverResources {
  const context = createContext(job, identity);
  const { metadata, spec, container, owned, networkPolicy } = draftDriver(context);
  const [problem] = context.conf.problems;
  if (problem) throw new Error(`cannot build the driver: ${JSON.stringify(problem.subject)}: ${problem.message}`);
  return {
    pod: {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { ...metadata, name: metadata.name ?? "", namespace: context.namespace },
      spec: { ...spec, containers: [...spec.containers, container] },
    },
    owned,
    ...(networkPolicy && { networkPolicy }),
  };
}

/** Runs every step, leaving what is wrong with the job in `context.conf.problems`. */
export function draftDriver(context: Context): PodDraft {
  const { conf } = context;
  const excluded = conf.since("4.1") ? conf.list(EXCLUDED_STEPS) : [];
  if (excluded.includes(`${STEP_PACKAGE}BasicDriverFeatureStep`)) {
    conf.refuse(EXCLUDED_STEPS, "cannot hold BasicDriverFeatureStep, which names and labels the driver; remove it");
  }
  const draft = new PodDraft(context, "driver");
  basicDriverStep(draft, context);
  for (const [className, step] of OPTIONAL_STEPS) {
    if (!excluded.some((name) => name === STEP_PACKAGE + className)) step(draft, context);
  }
  // Wherever there is a policy it can be left out, even for a Spark that excludes no other step.
  if (!conf.list(EXCLUDED_STEPS).includes(NETWORK_POLICY_STEP)) networkPolicyStep(draft, context);
  confMapStep(draft, context);
  return draft;
}
