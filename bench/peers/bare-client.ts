import { SUBMISSION_GATE } from "../../lib/job/names.ts";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { PODS } from "../../lib/kube/resources.ts";
import type { Manifest, Pod, Stored } from "../../lib/kube/types.ts";
import { type Jobs, piJob, QUIETLY } from "../lab/jobs.ts";
import type { Lab } from "../lab/lab.ts";
import { render } from "../lab/render.ts";
import { SUBJECT } from "../lab/reviews.ts";

/** The gated driver, its ConfigMap and its Service. */
const ESSENTIAL = [/-driver$/, /^spark-drv-/, /-driver-svc$/];

/**
 * Submits from objects made beforehand, and decides nothing. It makes the six writes that no submission can do without:
 * the application, three objects, the status and the gate.
 */
export async function bareClient(lab: Lab, jobs: Jobs) {
  const { kube, namespace } = jobs;
  const rendered = await render(lab, piJob(namespace, SUBJECT));
  const wanted = rendered.filter(({ metadata }) => ESSENTIAL.some((name) => name.test(metadata.name)));
  if (wanted.length !== ESSENTIAL.length)
    throw new Error("A driver no longer comes with one ConfigMap and one Service.");
  const template = JSON.stringify(wanted).replaceAll("spark-drv-", `${SUBJECT}-`);

  return async (name: string): Promise<void> => {
    const [pod, ...owned] = JSON.parse(template.replaceAll(SUBJECT, name)) as [Manifest<Pod>, ...Manifest[]];
    const application = await jobs.create(name);
    const gated = { ...pod, spec: { ...pod.spec, schedulingGates: [{ name: SUBMISSION_GATE }] } };
    const driver = await kube.create(ownedBy(gated, SPARK_APPLICATIONS, application), QUIETLY);
    await Promise.all(owned.map((object) => kube.create(ownedBy(object, PODS, driver), QUIETLY)));
    const { apiVersion, kind } = SPARK_APPLICATIONS;
    const status = { applicationState: { state: "SUBMITTED" }, driverInfo: { podName: driver.metadata.name } };
    const submitted = { apiVersion, kind, metadata: { ...application.metadata, managedFields: undefined }, status };
    await kube.replace(SPARK_APPLICATIONS, submitted, { ...QUIETLY, subresource: "status" });
    await kube.patch(PODS, driver.metadata, { spec: { schedulingGates: null } }, QUIETLY);
  };
}

function ownedBy(object: Manifest, { apiVersion, kind }: typeof PODS, { metadata: { name, uid } }: Stored): Manifest {
  return { ...object, metadata: { ...object.metadata, ownerReferences: [{ apiVersion, kind, name, uid }] } };
}
