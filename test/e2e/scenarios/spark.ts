import { expect } from "vitest";
import { openUi } from "../../support/spark-ui.ts";
import { until } from "../cluster.ts";
import { type Job, SUM } from "../job.ts";
import type { Release } from "../release.ts";

/** Real Spark runs to its end in both APIs, after an edit, a suspension and a resumption. */
export async function spark(release: Release) {
  await release.ensure();
  await Promise.all([kubeflow(release.job("kubeflow", "spark")), apache(release.job("apache", "spark"))]);
}

async function kubeflow(job: Job) {
  await job.submit({ steps: ["compute", "wait"], conf: { "spark.ui.enabled": "true" } });
  const first = (await job.waits()).map(({ metadata }) => metadata.uid);
  expect(first).toHaveLength(2);
  await until(async () => expect(Object.values((await job.read()).status.executorState)).toEqual(["RUNNING"]));
  await hasUi(job);

  await job.edit({ steps: ["wait"] });
  await until(async () => (await job.pods("driver")).some(({ metadata }) => !first.includes(metadata.uid)));
  expect(await job.pods(), "the first attempt's pods go before the second's come").toHaveLength(1);
  await job.waits();
  await suspendAndFinish(job);
}

async function hasUi({ cluster, namespace, name }: Job) {
  const ui = await openUi(name, `--namespace=${namespace}`, `--kubeconfig=${cluster.options.kubeconfig}`);
  try {
    expect((await ui.get("/jobs/")).body).toContain("Completed Jobs");
  } finally {
    ui.stop();
  }
}

/** In this API an edit waits for the next attempt. */
async function apache(job: Job) {
  await job.submit({ steps: ["wait"] });
  await job.waits();
  await suspendAndFinish(job);
}

async function suspendAndFinish(job: Job) {
  await job.edit({ suspend: true });
  await job.reaches("suspended");
  await job.hasNoPods();
  await job.edit({ suspend: false, steps: ["compute"] });
  await job.reaches("succeeded");
  expect(await job.log()).toContain(SUM);
  await until(async () => expect((await job.pods()).map(({ status }) => status.phase)).not.toContain("Running"));
}
