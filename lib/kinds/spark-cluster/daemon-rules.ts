import { podProblems } from "../../job/pod-rules.ts";
import type { Container, ObjectMeta } from "../../kube/types.ts";
import { childField } from "../../schema/field-path.ts";
import type { Report } from "../../schema/report.ts";
import { ANNOTATION_KEY, DNS_LABEL, LABEL_KEY, LABEL_VALUE } from "../../spark/kube-syntax.ts";
import { replicasOf } from "./build.ts";
import type { Daemon } from "./names.ts";
import { IMAGE_KEY, SCHEDULER_KEY } from "./options.ts";
import type { NamedCluster } from "./schema.ts";
import { daemonContainer, ownTemplate, podTemplate } from "./template.ts";

export const templateField = (daemon: Daemon) => `spec.${daemon}Spec.statefulSetSpec.template`;

/** What the API server would refuse in one role's Service, StatefulSet or pods, and what would have no effect. */
export function checkDaemon(report: Report, cluster: NamedCluster, daemon: Daemon): void {
  const field = `spec.${daemon}Spec`;
  const { statefulSetMetadata, statefulSetSpec, serviceMetadata, serviceSpec } = cluster.spec[`${daemon}Spec`] ?? {};
  checkMetadata(report, `${field}.statefulSetMetadata`, statefulSetMetadata);
  checkMetadata(report, `${field}.serviceMetadata`, serviceMetadata);
  checkMetadata(report, `${templateField(daemon)}.metadata`, statefulSetSpec?.template?.metadata);
  const { selector, replicas } = statefulSetSpec ?? {};
  report.expectEntries(`${field}.statefulSetSpec.selector.matchLabels`, selector?.matchLabels, LABEL_KEY, LABEL_VALUE);
  if (replicas !== undefined && replicas !== replicasOf(cluster.spec, daemon)) {
    const why = daemon === "master" ? "there is one master" : "spec.clusterTolerations.instanceConfig sets it";
    report.warn(`${field}.statefulSetSpec.replicas`, `is ignored, as ${why}`);
  }

  if ((serviceSpec?.type ?? "ClusterIP") !== "ClusterIP") {
    report.refuse(
      `${field}.serviceSpec.type`,
      "must be ClusterIP, as the Service is headless; add a Service of your own",
    );
  }
  report.expectEntries(`${field}.serviceSpec.selector`, serviceSpec?.selector, LABEL_KEY, LABEL_VALUE);
  for (const [index, { name, port = 0 }] of (serviceSpec?.ports ?? []).entries()) {
    const at = `${field}.serviceSpec.ports[${index}]`;
    if (!name) report.refuse(`${at}.name`, "is required, as the Service has several ports");
    report.expect(`${at}.name`, name, DNS_LABEL);
    report.expectPort(`${at}.port`, port);
  }
  checkPod(report, cluster, daemon);
  checkOverridden(report, cluster, daemon);
}

function checkMetadata(report: Report, field: string, metadata: ObjectMeta = {}): void {
  report.expectEntries(`${field}.labels`, metadata.labels, LABEL_KEY, LABEL_VALUE);
  report.expectEntries(`${field}.annotations`, metadata.annotations, ANNOTATION_KEY);
  if (metadata.name) report.warn(`${field}.name`, "is ignored, as names follow from the cluster's");
}

function checkPod(report: Report, cluster: NamedCluster, daemon: Daemon): void {
  const field = templateField(daemon);
  const template = podTemplate(cluster, daemon);
  const { containers, initContainers = [], volumes = [], restartPolicy = "Always" } = template.spec;
  const refuseIn = ({ name }: Container, fault: string) =>
    report.refuse(field, `in container ${name.slice(0, 63)}, ${fault}`);
  for (const { container, field: within, message } of podProblems("executor", template)) {
    if (container) refuseIn(container, `${within} ${message}`);
    else report.refuse(`${field}.spec.${within}`, message);
  }
  if (restartPolicy !== "Always") report.refuse(`${field}.spec.restartPolicy`, "must be Always in a StatefulSet");
  if (template.spec.activeDeadlineSeconds !== undefined) {
    report.refuse(`${field}.spec.activeDeadlineSeconds`, "cannot be set in a StatefulSet; remove it");
  }

  const claims = cluster.spec[`${daemon}Spec`]?.statefulSetSpec?.volumeClaimTemplates ?? [];
  const mountable = new Set([...volumes.map(({ name }) => name), ...claims.map(({ metadata }) => metadata?.name)]);
  const names = new Set<string>();
  for (const container of [...containers, ...initContainers]) {
    if (!DNS_LABEL.accepts(container.name)) refuseIn(container, `name must be ${DNS_LABEL.expected}`);
    if (names.has(container.name)) refuseIn(container, "name is that of another container; change one");
    names.add(container.name);
    if (!container.image) refuseIn(container, `image is required; only the container named ${daemon} gets Spark's`);
    const stray = container.volumeMounts?.find(({ name }) => !mountable.has(name));
    if (stray) refuseIn(container, `${stray.name.slice(0, 63)} is mounted but is no volume; add it to the volumes`);
  }
}

function checkOverridden(report: Report, { spec }: NamedCluster, daemon: Daemon): void {
  const own = ownTemplate(spec, daemon);
  const given = { [IMAGE_KEY]: daemonContainer(own, daemon)?.image, [SCHEDULER_KEY]: own.spec?.schedulerName };
  for (const [key, value] of Object.entries(given)) {
    const inConf = spec.sparkConf?.[key];
    if (!value || !inConf || value === inConf) continue;
    const what = key === IMAGE_KEY ? `the image of container ${daemon}` : "schedulerName";
    report.warn(templateField(daemon), `${what} is ignored, as ${childField("spec.sparkConf", key)} is set`);
  }
}
