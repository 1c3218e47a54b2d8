import type { Report } from "../../schema/report.ts";
import type { Role } from "../../spark/job.ts";
import { DNS_SUBDOMAIN } from "../../spark/kube-syntax.ts";
import { CONF_DIR } from "../../spark/step-files.ts";
import { sparkVolumeNames } from "../../spark/volume-names.ts";
import { isLocalDir, volumeCatalogue } from "./local-dirs.ts";
import type { NamedSpec } from "./named-spec.ts";
import { declaredVolumeNames, mountedConfigMaps, roleSettings } from "./role-settings.ts";
import type { RoleSpec } from "./schema.ts";
import type { KubeflowSettings } from "./settings.ts";
import type { TracedConf } from "./traced-conf.ts";

/** No two of a role's mounts share a path, and a scratch volume is mounted once. */
export function checkMountPaths(
  report: Report,
  app: NamedSpec,
  role: Role,
  conf: TracedConf,
  settings: KubeflowSettings,
): void {
  const { volumeMounts = [], configMaps = [] }: RoleSpec = app.spec[role];
  if (volumeMounts.length + configMaps.length === 0) return;
  const field = `spec.${role}`;
  for (const [index, { name }] of configMaps.entries()) {
    if (!DNS_SUBDOMAIN.accepts(name))
      report.refuse(`${field}.configMaps[${index}].name`, `must be ${DNS_SUBDOMAIN.expected}`);
  }
  const declared = declaredVolumeNames(app, role, settings);
  const paths = [
    ...mountedConfigMaps(app, role).map(({ field, path }): [string, string] => [field, path]),
    ...volumeMounts.flatMap(({ name, mountPath }, index): [string, string][] =>
      declared.has(name) ? [[`${field}.volumeMounts[${index}].mountPath`, mountPath]] : [],
    ),
  ];
  const mountsConf = role === "driver" || conf.values["spark.kubernetes.executor.disableConfigMap"] !== "true";
  for (const [pathField, path] of paths) {
    if (path === "") report.refuse(pathField, "needs a path to mount at");
    if (path === CONF_DIR && mountsConf) {
      report.refuse(pathField, `mounts over ${CONF_DIR}, which Spark uses itself; use spec.sparkConfigMap`);
    }
  }
  report.expectDistinct(paths);
  report.expectDistinct(
    volumeMounts.map((mount, index) => [`${field}.volumeMounts[${index}].name`, isLocalDir(mount) ? mount.name : ""]),
  );
}

/** Every mount names a volume that its pod will have. */
export function checkVolumeNames(
  report: Report,
  app: NamedSpec,
  role: Role,
  conf: TracedConf,
  settings: KubeflowSettings,
) {
  const { volumeMounts, sidecars, initContainers, template }: RoleSpec = app.spec[role];
  if (!volumeMounts && !sidecars && !initContainers && !template) return;
  const declared = declaredVolumeNames(app, role, settings);
  const catalogue = volumeCatalogue(app.spec);
  for (const [index, mount] of (volumeMounts ?? []).entries()) {
    const field = `spec.${role}.volumeMounts[${index}].name`;
    if (isLocalDir(mount) && !catalogue.has(mount.name)) {
      report.refuse(field, "is scratch space, whose volume must be in spec.volumes");
    } else if (!declared.has(mount.name)) {
      report.warn(field, "names no volume, so nothing is mounted; add it to spec.volumes or remove the mount");
    }
  }

  let addedBySpark: Set<string> | undefined;
  const lists = {
    sidecars,
    initContainers,
    "template.spec.containers": template?.spec?.containers,
    "template.spec.initContainers": template?.spec?.initContainers,
  };
  for (const [list, containers = []] of Object.entries(lists)) {
    for (const [index, container] of containers.entries()) {
      for (const [position, { name }] of (container.volumeMounts ?? []).entries()) {
        if (declared.has(name)) continue;
        addedBySpark ??= new Set(sparkVolumeNames(conf.values, role));
        if (addedBySpark.has(name)) continue;
        const field = `spec.${role}.${list}[${index}].volumeMounts[${position}].name`;
        report.refuse(field, "names no volume; add it to spec.volumes or remove the mount");
      }
    }
  }
  checkConfigMapVolumes(report, app, role, settings);
}

/** A mounted ConfigMap's volume is named for it, and one of the user's with that name would take its place. */
function checkConfigMapVolumes(report: Report, app: NamedSpec, role: Role, settings: KubeflowSettings): void {
  const mounted = new Map(mountedConfigMaps(app, role).map((configMap) => [configMap.volume, configMap]));
  if (mounted.size === 0) return;
  const ofTemplate = app.spec[role].template?.spec?.volumes ?? [];
  for (const { name, configMap } of [...ofTemplate, ...(roleSettings(app, role, settings).pod.volumes ?? [])]) {
    const rival = mounted.get(name);
    if (rival && rival.name !== configMap?.name) {
      report.refuse(rival.field, `needs the volume name ${name}, which another volume has; rename that one`);
    }
  }
}
