import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { NotRun, until } from "../cluster.ts";
import { SUM } from "../job.ts";
import { PREVIOUS_RELEASE, previousSource } from "../previous-release.ts";
import type { Release } from "../release.ts";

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

  const upgraded = await underReviews(release, async () => {
    await release.apply();
    await release.settled();
    await until(async () =>
      expect((await release.pods()).map(({ spec }) => spec.containers[0].image)).not.toContain(image),
    );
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
  expect({ upgrade: upgraded.refusals, restart: restarted.refusals }).toEqual({ upgrade: [], restart: [] });
  return `none of ${upgraded.reviews} reviews was refused in the upgrade, nor of ${restarted.reviews} in the restart`;
}

async function underReviews(release: Release, change: () => Promise<void>) {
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
    await change();
  } finally {
    changing = false;
    await reviewing;
  }
  return { reviews, refusals };
}
