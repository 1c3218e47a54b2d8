import { setFlagsFromString } from "node:v8";
import { messageOf } from "../../lib/kube/errors.ts";
import { reservedNamespaces } from "../../lib/kube/reserved-namespaces.ts";
import { followCertificate, readCertificate } from "../../services/gateway/certificate.ts";
import { Directory } from "../../services/gateway/directory.ts";
import { Listener } from "../../services/gateway/listener.ts";
import { gatewayMetrics } from "../../services/gateway/metrics.ts";
import { Router } from "../../services/gateway/router.ts";
import { ServedNamespaces } from "../../services/relay/namespaces.ts";
import type { Runtime } from "./runtime.ts";

/** Long enough for calls that cannot be resumed, such as uploads, and within what `serve` allows for stopping. */
const DRAIN_MS = 10_000;
/** A timer that is set for longer fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export async function startGateway(runtime: Runtime): Promise<void> {
  const { kube, flags, log } = runtime;
  const { gatewayTlsDir: folder } = flags;
  if (!flags.apis.includes("kubeflow")) throw new Error("The gateway serves SparkConnects, so --apis needs kubeflow.");
  const tls = folder ? await readCertificate(folder).catch(explainCertificate) : undefined;

  // The image has V8 keep its heap small. Buffers in flight count against that, so results would cause a full
  // collection every 15 MB and take twice the CPU, for no less memory. 0 is V8's default.
  setFlagsFromString("--heap-growing-percent=0");

  const excluded = reservedNamespaces(flags.operatorNamespace);
  const namespaces = new ServedNamespaces(kube, { ...flags, excluded, holds: [] }, log);
  runtime.onStop(() => namespaces.stop());
  const directory = new Directory(kube, namespaces, log, flags.watchSilenceLimit);
  runtime.onStop(() => directory.stop());
  let hasNamespaces = false;
  void namespaces.ready.then(() => (hasNamespaces = true));
  runtime.readyWhen("the gateway's first list of SparkConnects", () => hasNamespaces && directory.isReady);

  const metrics = gatewayMetrics(await runtime.metrics());
  const holdTimeoutMs = Math.min(flags.gatewayHoldTimeout, MAX_TIMER_MS);
  const router = new Router({ directory, metrics, log, maxCalls: flags.gatewayMaxCalls, holdTimeoutMs });
  const listener = new Listener({ router, metrics, tls, drainMs: DRAIN_MS });
  if (folder && tls) runtime.onStop(followCertificate(folder, tls, (next) => listener.setCertificate(next), log));
  await runtime.listen(listener, flags.gatewayPort, "--gateway-port");
}

function explainCertificate(error: unknown): never {
  throw new Error(`--gateway-tls-dir must hold tls.crt and its tls.key, in PEM: ${messageOf(error)}`);
}
