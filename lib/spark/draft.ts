import { copyOf, isEmpty } from "../kube/json.ts";
import type { Container, Manifest, ObjectMeta, PodSpec, StringMap } from "../kube/types.ts";
import { SparkConf, type Subject } from "./conf.ts";
import type { DriverIdentity, NetworkPolicy, Role, SparkJob } from "./job.ts";
import { DNS_LABEL, DNS_SUBDOMAIN, LABEL_VALUE } from "./kube-syntax.ts";
import { type Launch, prepareLaunch } from "./submit-conf.ts";
import { KNOWN_RELEASES } from "./version.ts";

export type Volume = NonNullable<PodSpec["volumes"]>[number];
export type VolumeMount = NonNullable<Container["volumeMounts"]>[number];
export type EnvVar = NonNullable<Container["env"]>[number];

/** What every feature step may read. */
export interface Context extends Launch {
  job: SparkJob;
  conf: SparkConf;
  identity: DriverIdentity;
  namespace: string;
  /** Starts the name of most objects. */
  resourcePrefix: string;
  /** Stands for the version of the Spark that submits. */
  version: string;
}

/** One of Spark's feature steps: adds its part to the pod and to `context.properties`. */
export type Step = (draft: PodDraft, context: Context) => void;

export function createContext(job: SparkJob, identity: DriverIdentity): Context {
  const conf = new SparkConf(job);
  const launch = prepareLaunch(job, conf, identity.submitTime);
  const resourcePrefix =
    identity.resourcePrefix ?? slug(`${launch.appName}-${identity.uniqueId}`).replace(/^-/, "").replace(/^\d/, "x");
  const stated = job.sparkVersion?.trim().replace(/^v/, "") ?? "";
  return Object.assign(launch, {
    job,
    conf,
    identity,
    namespace: conf.name("spark.kubernetes.namespace", DNS_LABEL) ?? "default",
    resourcePrefix,
    version: /^\d/.test(stated) && LABEL_VALUE.accepts(stated) ? stated : KNOWN_RELEASES[conf.line],
  });
}

export function slug(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-");
}

/** A pod under construction: the role's template, with Spark's container held apart from the others. */
export class PodDraft {
  readonly role: Role;
  readonly metadata: ObjectMeta;
  readonly spec: PodSpec;
  readonly container: Container;
  readonly owned: Manifest[] = [];
  networkPolicy?: NetworkPolicy;
  readonly #context: Context;
  /** Who took each volume name and mount path; undefined for Spark's own. */
  readonly #taken = new Map<string, Subject | undefined>();

  constructor(context: Context, role: Role) {
    const template = context.job.templates[role];
    const { metadata, spec } = template ? copyOf(template) : {};
    const containers = spec?.containers ?? [];
    const wanted = context.conf.text(`spark.kubernetes.${role}.podTemplateContainerName`);
    const chosen = containers.find(({ name }) => wanted !== undefined && name === wanted) ?? containers[0];
    this.role = role;
    this.#context = context;
    this.metadata = {
      ...(metadata?.labels && { labels: metadata.labels }),
      ...(metadata?.annotations && { annotations: metadata.annotations }),
      ...(metadata?.finalizers && { finalizers: metadata.finalizers }),
    };
    this.spec = { ...spec, containers: containers.filter((container) => container !== chosen) };
    this.container = { ...chosen, name: chosen?.name || `spark-kubernetes-${role}` };
    for (const { name } of this.spec.volumes ?? []) this.#take(`volume name ${name}`, { template: role });
    for (const { mountPath } of chosen?.volumeMounts ?? []) this.#take(`mount path ${mountPath}`, { template: role });
  }

  addEnv(variable: EnvVar): void {
    this.container.env ??= [];
    this.container.env.push(variable);
  }

  /** Adds a volume and mounts it in Spark's container. `key` is the setting that asked for it. */
  mount(volume: Volume, mount: Omit<VolumeMount, "name">, key?: string): void {
    const subject = key === undefined ? undefined : { conf: key };
    if (key !== undefined) {
      this.#context.conf.expect(key, `the volume's name, ${volume.name},`, volume.name, DNS_LABEL);
      if (mount.mountPath === "") this.#context.conf.refuse(key, "needs a path to mount at");
    }
    this.#take(`volume name ${volume.name}`, subject);
    this.#take(`mount path ${mount.mountPath}`, subject);
    this.spec.volumes ??= [];
    this.spec.volumes.push(volume);
    this.container.volumeMounts ??= [];
    this.container.volumeMounts.push({ name: volume.name, ...mount });
  }

  /** Adds an object for the pod to own. `key` is the setting that its name comes from. */
  own<Body extends object>(kind: string, metadata: ObjectMeta & { name: string }, body: Body, key = "spark.app.name") {
    const { conf, namespace } = this.#context;
    conf.expect(key, `the name made from it for a ${kind}`, metadata.name, DNS_SUBDOMAIN);
    this.owned.push({ apiVersion: "v1", kind, metadata: { ...metadata, namespace }, ...body });
  }

  #take(what: string, subject: Subject | undefined): void {
    const blamed = subject ?? this.#taken.get(what);
    if (blamed && this.#taken.has(what)) {
      const bySpark = subject === undefined || this.#taken.get(what) === undefined;
      const clash = bySpark ? "is one that Spark uses itself" : "is used twice";
      this.#context.conf.report(blamed, `the ${what} ${clash} in the ${this.role} pod; choose another`);
    }
    this.#taken.set(what, subject);
  }
}

/** Merges maps, later ones winning; undefined when there is nothing in them. */
export function merged(...maps: (StringMap | undefined)[]): StringMap | undefined {
  let all: StringMap | undefined;
  for (const map of maps) if (!isEmpty(map)) all = { ...all, ...map };
  return all;
}
