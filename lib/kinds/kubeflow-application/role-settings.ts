import { administratorTemplate } from "../../job/administrator.ts";
import type { PodSettings } from "../../job/pod-settings.ts";
import { compact, unlessEmpty } from "../../kube/json.ts";
import type { StringMap } from "../../kube/types.ts";
import type { Volume, VolumeMount } from "../../spark/draft.ts";
import type { Role } from "../../spark/job.ts";
import { isLocalDir, volumeCatalogue } from "./local-dirs.ts";
import { exporterAttachment } from "./monitoring.ts";
import { configMapVolumeName, type NamedSpec } from "./named-spec.ts";
import type { RoleSpec, SparkApplicationSpec } from "./schema.ts";
import type { KubeflowSettings } from "./settings.ts";

export const SPARK_CONFIG_MAP = {
  volume: "spark-configmap-volume",
  path: "/etc/spark/conf",
  variable: "SPARK_CONF_DIR",
};
const HADOOP_CONFIG_MAP = { volume: "hadoop-configmap-volume", path: "/etc/hadoop/conf", variable: "HADOOP_CONF_DIR" };

export interface MountedConfigMap {
  field: string;
  name: string;
  volume: string;
  path: string;
  /** Set to the path. */
  variable?: string;
}

/** The fields that Kubeflow's operator lays over the pods that Spark builds. */
export function roleSettings(app: NamedSpec, role: Role, settings: KubeflowSettings): PodSettings {
  const { spec } = app;
  const fields: RoleSpec = spec[role];
  const configMaps = mountedConfigMaps(app, role);
  const variables = configMaps.flatMap(({ variable, path }) => (variable ? [{ name: variable, value: path }] : []));
  const exporterPort = exporterAttachment(app, role)?.port;
  const declared = fields.volumeMounts && declaredVolumeNames(app, role, settings);
  const mounts = (fields.volumeMounts ?? []).filter((mount) => declared?.has(mount.name) && !isLocalDir(mount));

  return compact({
    container: {
      env: unlessEmpty([...(fields.env ?? []), ...variables]),
      envFrom: unlessEmpty(fields.envFrom),
      volumeMounts: unlessEmpty([
        ...configMaps.map(({ volume, path }) => ({ name: volume, readOnly: true, mountPath: path })),
        ...mounts,
      ]),
      ports: unlessEmpty([...(fields.ports ?? []), ...(exporterPort ? [exporterPort] : [])]),
      limits: unlessEmpty(limitsOf(fields)),
      securityContext: fields.securityContext,
      lifecycle: fields.lifecycle,
    },
    pod: {
      volumes: unlessEmpty([
        ...configMaps.map(({ volume, name }) => ({ name: volume, configMap: { name } })),
        ...catalogueVolumes(spec, fields, mounts),
      ]),
      containers: unlessEmpty(fields.sidecars),
      initContainers: unlessEmpty(fields.initContainers),
      tolerations: unlessEmpty(fields.tolerations),
      hostAliases: unlessEmpty(fields.hostAliases),
      nodeSelector: unlessEmpty(fields.nodeSelector),
      affinity: fields.affinity,
      dnsConfig: fields.dnsConfig,
      hostNetwork: fields.hostNetwork || undefined,
      dnsPolicy: fields.hostNetwork ? "ClusterFirstWithHostNet" : undefined,
      securityContext: fields.podSecurityContext,
      schedulerName: (spec.batchScheduler ?? fields.schedulerName) || batchSchedulerOf(spec, settings),
      priorityClassName: fields.priorityClassName || undefined,
      shareProcessNamespace: fields.shareProcessNamespace || undefined,
      terminationGracePeriodSeconds: fields.terminationGracePeriodSeconds,
    },
  });
}

/** The scheduler that the job's gang is reserved with. */
export function batchSchedulerOf(spec: SparkApplicationSpec, settings: KubeflowSettings): string | undefined {
  return settings.enableBatchScheduler ? spec.batchScheduler || settings.defaultBatchScheduler : undefined;
}

export function mountedConfigMaps(app: NamedSpec, role: Role): MountedConfigMap[] {
  const { hadoopConfigMap, sparkConfigMap, [role]: fields } = app.spec;
  const mounted: MountedConfigMap[] = [];
  if (hadoopConfigMap) mounted.push({ field: "spec.hadoopConfigMap", name: hadoopConfigMap, ...HADOOP_CONFIG_MAP });
  if (sparkConfigMap) mounted.push({ field: "spec.sparkConfigMap", name: sparkConfigMap, ...SPARK_CONFIG_MAP });
  const add = (field: string, { name, path }: { name: string; path: string }) =>
    mounted.push({ field, name, path, volume: configMapVolumeName(name) });
  for (const [index, entry] of (fields.configMaps ?? []).entries()) add(`spec.${role}.configMaps[${index}]`, entry);
  const exporter = exporterAttachment(app, role);
  if (exporter) add("spec.monitoring", exporter.configMap);
  return mounted;
}

/** What a role's `volumeMounts` may name. As with Kubeflow's operator, any other mount is left out. */
export function declaredVolumeNames(app: NamedSpec, role: Role, settings: KubeflowSettings): Set<string> {
  const { volumes = [], [role]: fields } = app.spec;
  const templates = [fields.template, administratorTemplate(settings, role)];
  const declared = [...volumes, ...templates.flatMap((template) => template?.spec?.volumes ?? [])];
  return new Set([...declared.map(({ name }) => name), ...mountedConfigMaps(app, role).map(({ volume }) => volume)]);
}

/** The volumes that the Spark container, a sidecar or an init container mounts, and that the pod lacks so far. */
function catalogueVolumes(spec: SparkApplicationSpec, fields: RoleSpec, mounts: VolumeMount[]): Volume[] {
  if (!spec.volumes) return [];
  const { sidecars = [], initContainers = [], template, volumeMounts = [] } = fields;
  const others = [...sidecars, ...initContainers, ...(template?.spec?.containers ?? [])]
    .concat(template?.spec?.initContainers ?? [])
    .flatMap((container) => [...(container.volumeMounts ?? []), ...(container.volumeDevices ?? [])]);
  const scratch = volumeMounts.filter(isLocalDir).map(({ name }) => name);
  // Given no scratch volume, Spark makes one of this name, and a sidecar that names it shares that one.
  const present = new Set(scratch.length > 0 ? scratch : ["spark-local-dir-1"]);
  for (const { name } of template?.spec?.volumes ?? []) present.add(name);
  const names = new Set([...mounts, ...others.filter(({ name }) => !present.has(name))].map(({ name }) => name));
  const catalogue = volumeCatalogue(spec);
  return [...names].flatMap((name) => catalogue.get(name) ?? []);
}

function limitsOf({ memoryLimit, gpu }: RoleSpec): StringMap {
  return {
    ...(memoryLimit && { memory: memoryLimitQuantity(memoryLimit) }),
    ...(gpu?.name && gpu.quantity > 0 && { [gpu.name]: String(gpu.quantity) }),
  };
}

/** The JVM's suffixes are binary, so `512m` is 512Mi. Anything else is taken for a Kubernetes quantity. */
export function memoryLimitQuantity(text: string): string {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)([kmgtp])b?$/i.exec(text.trim()) ?? [];
  return unit ? `${amount}${unit.toUpperCase()}i` : text.trim();
}
