import { type TProperties, type TSchema, Type } from "@sinclair/typebox";
import { Option } from "commander";
import { shuffleFlags } from "../cli/flags/shuffle.ts";
import { API_NAMES } from "../cli/kinds/kinds.ts";
import { operatorFlags } from "../cli/serve/flags.ts";
import { MAX_SHARD_SIZE } from "../lib/shuffle/shard.ts";

const namesOf = (flags: Record<string, { usage: string }>) =>
  Object.values(flags).map(({ usage }) => new Option(usage).name());

/** These also shape the webhook configurations or the RBAC rules, so they are set through values of their own. */
const { freeShardsAfter: _, ...shuffleValues } = shuffleFlags;
const FLAGS_WITH_VALUES = ["apis", "namespaces", "namespace-selector", "log-level", ...namesOf(shuffleValues)];
const FREE_FLAGS = namesOf(operatorFlags).filter((name) => !FLAGS_WITH_VALUES.includes(name));

/** An unknown field is a misspelling. Helm drops a null, so a field is optional only if it can be empty. */
const section = (fields: TProperties) => Type.Object(fields, { additionalProperties: false });
const optionalSection = (fields: TProperties) =>
  Type.Optional(Type.Partial(section(fields), { additionalProperties: false }));
const oneOf = (...choices: string[]) => Type.String({ enum: choices });
const list = (item: TSchema = Type.String()) => Type.Optional(Type.Array(item, { uniqueItems: true }));
const count = (minimum: number) => Type.Integer({ minimum });

const text = Type.String();
const name = Type.String({ minLength: 1 });
const toggle = Type.Boolean();
const port = Type.Integer({ minimum: 1, maximum: 65535 });
const namespaces = list(Type.String({ pattern: "^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$" }));
const textMap = Type.Optional(Type.Object({}, { additionalProperties: text }));
/** One of Kubernetes' own types, which the API server checks. */
const kubernetes = Type.Optional(Type.Object({}));
const kubernetesList = Type.Optional(Type.Array(kubernetes));
const args = Type.Optional(Type.Array(text));

const requirement = section({ key: name, operator: oneOf("In", "NotIn", "Exists", "DoesNotExist"), values: list() });
const role = { replicas: count(0), resources: kubernetes, extraArgs: args, extraEnv: kubernetesList };
const countOrUnset = Type.Optional(Type.Unsafe({ type: ["integer", "null"], minimum: 0 }));
const scaledRole = (minScale: TSchema) =>
  section({ ...role, autoscaling: section({ minScale, maxScale: count(0), target: count(1) }) });

/** The source of the chart's values.schema.json. A new value is optional, as `helm upgrade --reuse-values` lacks it. */
export const VALUES_SCHEMA = section({
  image: section({
    repository: name,
    tag: Type.Optional(Type.Unsafe({ type: ["string", "integer"] })),
    digest: Type.Optional(Type.String({ pattern: "^(sha256:[0-9a-f]{64})?$" })),
    pullPolicy: oneOf("Always", "IfNotPresent", "Never"),
    pullSecrets: list(section({ name })),
  }),
  knative: section({
    enabled: toggle,
    placement: toggle,
    priorityClass: Type.Optional(Type.Unsafe({ type: ["boolean", "null"] })),
  }),
  apis: Type.Array(oneOf(...API_NAMES), { minItems: 1, uniqueItems: true }),
  namespaces,
  namespaceSelector: optionalSection({ matchLabels: textMap, matchExpressions: list(requirement) }),
  rbac: section({
    namespaced: toggle,
    aggregate: Type.Optional(toggle),
    extraRules: optionalSection({
      webhooks: kubernetesList,
      functions: kubernetesList,
      relay: kubernetesList,
      spark: kubernetesList,
    }),
  }),
  spark: section({ serviceAccount: section({ create: toggle, name, annotations: textMap }), namespaces }),
  shuffleSharding: section({
    enabled: toggle,
    nodeGroupAutoDiscoveryLabel: name,
    tenantLabel: name,
    numNodeGroups: Type.Integer({ minimum: 2, maximum: MAX_SHARD_SIZE }),
    maxOverlap: countOrUnset,
    nodeGroups: list(name),
    tenantChoiceNamespaces: list(name),
  }),
  admission: section({ port, servicePort: port, hostNetwork: toggle, allowFrom: kubernetesList }),
  certManager: section({ enabled: toggle, issuerRef: optionalSection({ group: text, kind: text, name }) }),
  webhooks: scaledRole(count(1)),
  functions: scaledRole(countOrUnset),
  relay: section(role),
  front: section(role),
  gateway: Type.Optional(
    section({
      enabled: toggle,
      ...role,
      port,
      address: Type.Optional(Type.String({ pattern: "^([A-Za-z0-9][A-Za-z0-9.-]*:[1-9][0-9]{0,4})?$" })),
      tls: section({ secretName: Type.Optional(text), external: toggle }),
      service: section({ type: oneOf("ClusterIP", "NodePort", "LoadBalancer"), annotations: textMap }),
    }),
  ),
  hooks: section({
    installCrds: toggle,
    uninstall: toggle,
    deadlineSeconds: Type.Optional(count(1)),
    keepFailedSeconds: Type.Optional(count(1)),
    resources: kubernetes,
  }),
  console: Type.Optional(
    section({
      enabled: toggle,
      port,
      clusterName: name,
      tokenHeader: Type.Optional(Type.String({ pattern: "^[A-Za-z0-9-]*$" })),
      sparkUi: section({
        port,
        url: Type.Optional(Type.String({ pattern: "^(https?://[*][.][a-z0-9.-]+(:[0-9]+)?/?)?$" })),
      }),
      resources: kubernetes,
    }),
  ),
  podMonitor: section({ enabled: toggle, labels: textMap }),
  logLevel: oneOf("debug", "info", "warn", "error"),
  clusterDomain: name,
  httpPort: port,
  flags: Type.Optional(Type.Object({}, { propertyNames: { enum: FREE_FLAGS } })),
  nodeArgs: Type.Optional(Type.Unsafe({ type: ["array", "null"], items: text })),
  extraArgs: args,
  extraEnv: kubernetesList,
  extraVolumes: kubernetesList,
  extraVolumeMounts: kubernetesList,
  podLabels: textMap,
  podAnnotations: textMap,
  priorityClass: optionalSection({ create: toggle }),
  flowSchema: optionalSection({ create: toggle }),
  placement: optionalSection({
    nodeSelector: textMap,
    tolerations: kubernetesList,
    affinity: kubernetes,
    priorityClassName: text,
  }),
  securityContext: kubernetes,
  // Helm passes this to every subchart.
  global: kubernetes,
});
