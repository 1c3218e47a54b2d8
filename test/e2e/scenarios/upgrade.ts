import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { type ObjectName, PODS } from "../../../lib/kube/resources.ts";
import { NotRun, until } from "../cluster.ts";
import { SUM } from "../job.ts";
import { PREVIOUS_RELEASE, previousSource } from "../previous-release.ts";
import type { Release } from "../release.ts";

/** A pod that is called until its SIGTERM refuses a review only now and then, so no refusal proves little. */
const FEWEST_SPARED = 5;

/** An upgrade from the previous release, and then a restart of this one, restart no job and refuse no review. */
export async function upgrade(release: Release) {
  const { previousImage: image } = release.cluster.options;
  if (!image) throw new NotRun("it needs --previous-image");
  const source = await previousSource();
  if (!source) throw new NotRun(`this clone lacks the commit ${PREVIOUS_RELEASE}`);
  await release.apply({}, { source, image });
  await release.settled();
  const jobs = await Promise.all([
    release.job("kubeflow", "lasts").submit({ steps: ["compute", "wait", "compute"] }),
    release.job("apache", "lasts").submit({ steps: ["wait"] }),
  ]);
  await Promise.all(jobs.map((job) => job.waits()));
  const podsOfJobs = async () =>
    (await Promise.all(jobs.map((job) => job.pods())))
      .flat()
      .map(({ metadata, status }) => [metadata.uid, metadata.deletionTimestamp, status.containerStatuses[0].state]);
  const before = await podsOfJobs();
  expect(before).toHaveLength(3);

  let spared: number[] = [];
  const upgraded = await underReviews(release, async (sent) => {
    // The previous release's front counts no reviews.
    const old = release.knative ? [] : await release.pods("webhooks");
    const replace = async () => {
      await release.apply();
      await release.settled();
      await until(async () =>
        expect((await release.pods()).map(({ spec }) => spec.containers[0].image)).not.toContain(image),
      );
    };
    [, ...spared] = await Promise.all([replace(), ...old.map(({ metadata }) => lastSpared(release, metadata, sent))]);
  });
  const restarted = await underReviews(release, async () => {
    await release.apply({ logLevel: "debug" });
    await release.settled();
    await until(async () => {
      for (const { spec } of await release.pods()) expect(spec.containers[0].args).toContain("--log-level=debug");
    });
  });
  expect(await podsOfJobs()).toEqual(before);

  for (const job of jobs) await job.go();
  for (const job of jobs) await job.reaches("succeeded");
  expect((await jobs[0].log()).split(SUM)).toHaveLength(3);
  expect({
    upgrade: upgraded.refusals,
    restart: restarted.refusals,
    calledToTheEnd: spared.filter((reviews) => reviews < FEWEST_SPARED),
  }).toEqual({ upgrade: [], restart: [], calledToTheEnd: [] });
  const remark = `none of ${upgraded.reviews} reviews was refused in the upgrade, nor of ${restarted.reviews} in the restart`;
  return release.knative
    ? remark
    : `${remark}; the old pods got none of the last ${spared.join(" and ")} before SIGTERM`;
}

/** How many reviews in a row a pod did not get, up to its SIGTERM, which closes the port of its metrics. */
async function lastSpared({ cluster: { kube } }: Release, pod: ObjectName, sent: () => number): Promise<number> {
  await until(async () => expect((await kube.get(PODS, pod))?.metadata.deletionTimestamp).toBeDefined());
  const path = `/api/v1/namespaces/${pod.namespace}/pods/${pod.name}:8080/proxy/metrics`;
  let counts: string | undefined;
  let [since, spared] = [0, 0];
  for (;;) {
    const sentBefore = sent();
    const answer = kube.connection.send({ method: "GET", path, timeoutMs: 3000 });
    const metrics = await answer.then((body) => body.text()).catch(() => undefined);
    if (metrics === undefined) return spared;
    const now = metrics.match(/^sparkshard_admission_duration_seconds_count.*/gm).join();
    if (now !== counts) [counts, since] = [now, sent()];
    spared = Math.max(0, sentBefore - since);
    await sleep(200);
  }
}

async function underReviews(release: Release, change: (sent: () => number) => Promise<void>) {
  const refusals: string[] = [];
  let reviews = 0;
  let changing = true;
  const reviewing = (async () => {
    for (; changing; reviews++) {
      await release.review().catch(({ message }) => refusals.push(message));
      await sleep(100);
    }
  })();
  try {
    await change(() => reviews);
  } finally {
    changing = false;
    await reviewing;
  }
  return { reviews, refusals };
}
