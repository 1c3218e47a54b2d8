import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { kindName } from "../../lib/access/job.ts";
import { APP_NAME_LABEL, SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { NODES, PODS } from "../../lib/kube/resources.ts";
import { readyStatus } from "../../local/node/nodes.ts";
import { launchChromium } from "../../scripts/chromium.ts";
import { IMAGE_NODE_ARGS } from "../../scripts/image.ts";
import { IN_FLIGHT, Jobs, names, QUIETLY } from "../lab/jobs.ts";
import { BUNDLE, type Lab, type Row } from "../lab/lab.ts";
import { inParallel, until } from "../lab/wait.ts";
import { formatNumber, type Measure } from "../report/results.ts";

const CHANGES = 20;
const LOG_STEPS = 10;
const LINE =
  "INFO TaskSetManager: Finished task 17.0 in stage 3.0 (TID 1041) in 212 ms on 10.0.3.7 (executor 4) (18/200)";

/** The console in real Chromium. No operator runs: the row writes each status itself. */
export const webConsole: Row = async (lab) => {
  const { consoleApplications: count, consoleLogMB } = lab.sizes;
  const { kube, kubeconfig, dir } = await lab.cluster({ nodes: "none", garbageCollector: false });
  const jobs = await Jobs.open(lab, kube);
  const all = names("job", count);
  await inParallel(all, IN_FLIGHT, async (name) => {
    await jobs.create(name);
    await setState(jobs, name, "RUNNING");
  });

  const server = lab.startNode("console", [...IMAGE_NODE_ARGS, BUNDLE, "console", `--kubeconfig=${kubeconfig}`]);
  const address = () => /http:\S+(?=\n)/.exec(server.log)?.[0] ?? "";
  await until("the console", address, { limitMs: 60_000 });
  const browser = await launchChromium();
  lab.defer(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(120_000);

  const hasTile = (text: string) =>
    holds(page, `[...document.querySelectorAll(".tile")].some((tile) => tile.textContent === "${text}")`);
  const isComplete = () => hasTile(`All ${formatNumber(count)}`);
  const startedAt = performance.now();
  await page.goto(address(), { waitUntil: "commit" });
  await holds(page, `document.querySelector("tbody tr")`);
  const firstRowsMs = performance.now() - startedAt;
  await isComplete();
  const completeMs = performance.now() - startedAt;
  const againMs = await timed(() => page.reload({ waitUntil: "commit" }).then(isComplete));
  const changeMs: number[] = [];
  for (const [index, name] of all.slice(-CHANGES).entries()) {
    changeMs.push(await timed(() => setState(jobs, name, "FAILED").then(() => hasTile(`Failed ${index + 1}`))));
  }

  const log = await driverWithLog(lab, dir, jobs, "job-0");
  await page.goto(new URL(`/jobs/${kindName(SPARK_APPLICATIONS)}/${jobs.namespace}/job-0/logs`, address()).href);
  const devtools = await page.context().newCDPSession(page);
  const samples: { serverMB: number; pageMB: number; nodes: number }[] = [];
  for (let step = 1; step <= LOG_STEPS; step++) {
    await log.write((consoleLogMB * 1e6) / LOG_STEPS, `step ${step}`);
    await holds(page, `document.querySelector(".log-block:last-child > :last-child")?.textContent === "step ${step}"`);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize = 0 } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    samples.push({ serverMB: server.memoryMB, pageMB: (usedSize + embedderHeapUsedSize) / 1e6, nodes });
  }

  // Single readings of the heap differ by a third, with no trend.
  const flat = (name: string, key: "serverMB" | "pageMB"): Measure => ({
    name: `${name}, in the second half of ${formatNumber(consoleLogMB)} MB of log`,
    unit: "MB",
    value: Math.max(...samples.slice(LOG_STEPS / 2).map((sample) => sample[key])),
    beside: {
      name: "the first half",
      value: Math.max(...samples.slice(0, LOG_STEPS / 2).map((sample) => sample[key])),
    },
    target: { atMost: 1.25 },
  });
  const measures: Measure[] = [
    {
      name: `First rows of ${formatNumber(count)} applications`,
      unit: "ms",
      value: firstRowsMs,
      target: { atMost: 2000 },
    },
    { name: "All of them, on the first visit", unit: "ms", value: completeMs },
    { name: "All of them, on a later visit", unit: "ms", value: againMs, target: { atMost: 2000 } },
    {
      name: `Slowest of ${changeMs.length} changes to show`,
      unit: "ms",
      value: Math.max(...changeMs),
      target: { atMost: 1000 },
    },
    flat("The server's memory", "serverMB"),
    flat("The page's heap", "pageMB"),
  ];
  return { measures, details: { changeMs, samples } };
};

/** Checked on every frame. */
async function holds(page: Page, condition: string): Promise<void> {
  await page.evaluate(
    `new Promise((resolve, reject) => {
      setTimeout(reject, 120000, new Error("The page did not show what was expected."));
      (function look() { (${condition}) ? resolve() : requestAnimationFrame(look); })();
    })`,
  );
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

function setState({ kube, namespace }: Jobs, name: string, state: string): Promise<unknown> {
  const status = {
    applicationState: { state },
    driverInfo: { podName: `${name}-driver` },
    executorState: Object.fromEntries(names(`${name}-exec`, 5).map((executor) => [executor, "RUNNING"])),
    lastSubmissionAttemptTime: new Date().toISOString(),
    sparkshard: { serial: 1, usage: { cpuCoreSeconds: 360, memoryGibSeconds: 315 } },
  };
  return kube.patch(SPARK_APPLICATIONS, { namespace, name }, { status }, { ...QUIETLY, subresource: "status" });
}

/** A running driver on a node whose kubelet is this process, so that its log can be as long as we like. */
async function driverWithLog(lab: Lab, clusterDir: string, { kube, namespace }: Jobs, job: string) {
  const read = (name: string) => readFile(join(clusterDir, "cluster-state", name));
  const kubelet = createServer({ cert: await read("tls.crt"), key: await read("tls.key") });
  await once(kubelet.listen(0, "127.0.0.1"), "listening");
  lab.defer(() => kubelet.close().closeAllConnections());
  const asked = once(kubelet, "request", { signal: AbortSignal.timeout(60_000) });
  await createDriver(kube, namespace, job, (kubelet.address() as AddressInfo).port);
  return {
    async write(bytes: number, last: string): Promise<void> {
      const response: ServerResponse = (await asked)[1];
      const stamped = (text: string) => `${new Date().toISOString().replace("Z", "000000Z")} ${text}\n`;
      for (let written = 0; written < bytes; written += 500 * (LINE.length + 1)) {
        if (!response.write(stamped(LINE).repeat(500))) await once(response, "drain");
      }
      response.write(stamped(last));
    },
  };
}

async function createDriver(kube: Kube, namespace: string, job: string, kubeletPort: number): Promise<void> {
  const node = await kube.create({ apiVersion: "v1", kind: "Node", metadata: { name: "bench" } });
  await kube.patch(NODES, node.metadata, { status: readyStatus(node, kubeletPort) }, { subresource: "status" });
  const container = { name: "spark-kubernetes-driver", image: "spark" };
  const pod = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { namespace, name: `${job}-driver`, labels: { [APP_NAME_LABEL]: job, "spark-role": "driver" } },
    spec: { nodeName: "bench", serviceAccountName: "spark", containers: [container] },
  };
  await kube.create(pod);
  const running = { ...container, imageID: "", ready: true, restartCount: 0, state: { running: {} } };
  const status = { phase: "Running", containerStatuses: [running] };
  await kube.patch(PODS, pod.metadata, { status }, { subresource: "status" });
}
