import { posix } from "node:path";
import pLimit from "p-limit";
import { parse as parseYaml } from "yaml";
import { backoffMs } from "../../lib/kube/backoff.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, messageOf } from "../../lib/kube/errors.ts";
import { type ObjectName, PODS } from "../../lib/kube/resources.ts";
import type { Pod, StringMap } from "../../lib/kube/types.ts";
import { readSparkProperties } from "../../lib/spark/properties.ts";
import { initialExecutors } from "../../lib/spark/sizes.ts";
import { CONF_DIR, PROPERTIES_FILE } from "../../lib/spark/step-files.ts";
import { ignoreVanished, RETRY } from "../node/api.ts";
import type { PodRun } from "../node/pod-run.ts";
import { projectItems, type Sources } from "../node/sources.ts";
import { type ExecutorPlan, executorPod } from "./executor-pod.ts";
import { SCRIPT_ANNOTATION } from "./script.ts";

/** The limit is low enough that one large job leaves room for the agent's other calls. */
const CONCURRENT_CALLS = 8;
const CLIENT_EXCEPTION = "io.fabric8.kubernetes.client.KubernetesClientException";
const QUIETLY = { metadataOnly: true };

/** Creates and deletes executor pods as the driver in this pod would. It does not replace one that is lost. */
export class SimulatedDriver {
  readonly conf?: StringMap;
  readonly #plan?: ExecutorPlan;
  readonly #executors = new Set<ObjectName>();
  readonly #limit = pLimit(CONCURRENT_CALLS);
  readonly #allocation?: Promise<void>;
  #allocating = true;
  #lastId = 0;

  constructor(
    private readonly run: PodRun,
    private readonly container: string,
    private readonly sources: Sources,
    churnMs: () => number,
  ) {
    const properties = this.#mountedFile(`${CONF_DIR}/${PROPERTIES_FILE}`);
    const conf = properties === undefined ? this.#confInArguments() : readSparkProperties(properties);
    if (!conf) return;
    this.conf = conf;
    const template = this.#mountedFile(conf["spark.kubernetes.executor.podTemplateFile"] ?? "");
    this.#plan = { driver: run.pod, conf, template: (parseYaml(template ?? "") as Pod | null) ?? {} };
    this.#allocation = this.#allocate(initialExecutors({ conf }), churnMs).catch((error) =>
      this.#log(messageOf(error)),
    );
  }

  async stopAllocating(): Promise<void> {
    this.#allocating = false;
    this.run.wake();
    await this.#allocation;
  }

  /** Creates an executor whose request was already under way when the driver began to stop. */
  async createStraggler(): Promise<void> {
    await this.#tryCreate(++this.#lastId);
  }

  async stopExecutors(): Promise<void> {
    await Promise.all([...this.#executors].map((executor) => this.#limit(() => this.#stopExecutor(executor))));
  }

  async #allocate(count: number, churnMs: () => number): Promise<void> {
    await Promise.all(Array.from({ length: count }, () => this.#limit(() => this.#create())));
    for (;;) {
      const since = Date.now();
      await this.run.until(() => (this.#allocating ? since + churnMs() : 0));
      if (!this.#allocating || this.run.stopping) return;
      const [oldest] = this.#executors;
      if (oldest) await this.#stopExecutor(oldest);
      await this.#create();
    }
  }

  /** Retries, as Spark does, while a quota or a webhook refuses the pod. */
  async #create(): Promise<void> {
    const id = ++this.#lastId;
    for (let failures = 1; this.#allocating && !this.run.stopping; failures++) {
      if (await this.#tryCreate(id)) return;
      const retryAt = Date.now() + backoffMs(failures, RETRY);
      await this.run.until(() => (this.#allocating ? retryAt : 0));
    }
  }

  async #tryCreate(id: number): Promise<boolean> {
    if (!this.#plan) return false;
    const pod = executorPod(this.#plan, id);
    // Errors are returned, not thrown, so that a webhook that is down is not retried past the driver's end.
    const error = await this.run.api.call((kube) =>
      kube.create(pod, QUIETLY).then(
        () => undefined,
        (error) => error,
      ),
    );
    if (error) this.#log(`${CLIENT_EXCEPTION}: Failure executing: POST at: pods. Message: ${messageOf(error)}`);
    else this.#executors.add({ namespace: pod.metadata.namespace, name: pod.metadata.name });
    return !error || hasCode(error, 422);
  }

  async #stopExecutor(executor: ObjectName): Promise<void> {
    this.#executors.delete(executor);
    const finish = { metadata: { annotations: { [SCRIPT_ANNOTATION]: "run=0" } } };
    const stop = (kube: Kube): Promise<unknown> =>
      this.#plan?.conf["spark.kubernetes.executor.deleteOnTermination"] === "false"
        ? kube.patch(PODS, executor, finish, QUIETLY)
        : kube.delete(PODS, executor, {}, QUIETLY);
    await this.run.api.call(stop).catch(ignoreVanished);
  }

  /** A Connect server has no properties file. */
  #confInArguments(): StringMap | undefined {
    const { args = [] } = this.run.pod.spec?.containers.find(({ name }) => name === this.container) ?? {};
    const settings = args.filter((_, index) => args[index - 1] === "--conf").map((text) => text.split(/=(.*)/s));
    return settings.length > 0 ? Object.fromEntries(settings) : undefined;
  }

  #mountedFile(path: string): string | undefined {
    const { containers, volumes } = this.run.pod.spec ?? {};
    for (const mount of containers?.find(({ name }) => name === this.container)?.volumeMounts ?? []) {
      const { configMap } = volumes?.find(({ name }) => name === mount.name) ?? {};
      if (!configMap) continue;
      const files = projectItems(this.sources("configMap", configMap.name), configMap.items);
      const file = files[posix.join(mount.subPath ?? "", posix.relative(mount.mountPath, path || "/"))];
      if (file) return file.toString();
    }
    return undefined;
  }

  #log(text: string): void {
    this.run.logs.get(this.container)?.append(text);
  }
}
