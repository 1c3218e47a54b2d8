import { hasCode } from "../../lib/kube/errors.ts";
import { PODS, SERVICES } from "../../lib/kube/resources.ts";
import { SHUFFLE_SHARDS } from "../../lib/shuffle/names.ts";
import { bystandersOf, type Job, manifestOf, scheduleOf } from "./manifests.ts";
import { APACHE, applicationFact, KUBEFLOW, NAME_TAKEN, SCHEDULES } from "./observer/facts.ts";
import type { Random } from "./random.ts";
import type { User } from "./user.ts";

/** Tenants turn up all through the campaign, so that allocations meet faults too. */
const TENANTS = 30;
const SHARE_KEPT = 0.06;

export function drawJob(random: Random, namespace: string, name: string, progress: number): Job {
  return {
    resource: random.pick([KUBEFLOW, APACHE]),
    namespace,
    name,
    tenant: random.chance(0.15) ? `tenant-${random.below(3 + Math.min(1, progress) * TENANTS)}` : undefined,
    script: `run=${random.below(300)} ${random.pick(["", "", "", "", "exit=1", "oom"])}`,
    executors: random.chance(0.12) ? 1 : 0,
    retained: random.chance(0.2),
  };
}

/** Long enough to be interrupted, and short enough that its end often races the interruption. */
function interruptible({ job, random }: User): Job {
  const script = `run=${500 + random.below(2000)} stop=${random.below(500)} ${random.pick(["", "", "straggler"])}`;
  return { ...job, script, executors: random.pick([0, 1, 1]) };
}

/** Some jobs are left in place, to be checked for idle writes and leftovers. */
async function finish(user: User): Promise<void> {
  await user.ends();
  user.leavesJob = user.random.chance(SHARE_KEPT);
  if (!user.leavesJob) await user.delete();
}

async function suspendAndResume(user: User): Promise<void> {
  await user.edit({ suspend: true });
  // Apache's API holds a job that has not started in the state that it is in.
  const stages = ["suspended", "final", ...(user.job.resource === APACHE ? ["waiting"] : [])];
  if (user.random.chance(0.6)) await user.reaches("was suspended", (stage) => stages.includes(stage));
  else await user.pause(user.random.below(500));
  await user.edit({ suspend: false });
}

const story = (weight: number, play: (user: User) => Promise<void>) => ({ weight, play });

export const STORIES = {
  "left alone": story(48, async (user) => {
    await user.submit(manifestOf(user.job));
    await finish(user);
  }),
  retried: story(7, async (user) => {
    const script = user.random.pick(["run=100 exit=1", "run=100 oom", "evict"]);
    await user.submit(manifestOf({ ...interruptible(user), script, retries: 1 }));
    await finish(user);
  }),
  "retried with more memory": {
    ...story(2, async (user) => {
      // The second raise meets the cap.
      await user.submit(manifestOf({ ...user.job, script: "run=100 oom", retries: 2, memoryFactor: 2 }));
      await finish(user);
    }),
    needsUpgrade: true,
  },
  edited: story(8, async (user) => {
    await user.submit(manifestOf(interruptible(user)));
    for (let edits = user.random.pick([1, 1, 2]); edits > 0; edits--) {
      await user.someMoment();
      await user.edit({ [user.job.resource === APACHE ? "driverArgs" : "arguments"]: [`edit-${edits}`] });
    }
    await finish(user);
  }),
  "suspended and resumed": story(10, async (user) => {
    await user.submit(manifestOf(interruptible(user)));
    await user.someMoment();
    await suspendAndResume(user);
    await finish(user);
  }),
  "created suspended": story(3, async (user) => {
    await user.submit(manifestOf({ ...user.job, suspend: true }));
    await suspendAndResume(user);
    await finish(user);
  }),
  deleted: story(8, async (user) => {
    await user.submit(manifestOf({ ...interruptible(user), script: "run=forever stop=200" }));
    await user.someMoment();
    await user.delete();
    await user.goes();
  }),
  "deleted and created again": story(4, async (user) => {
    await user.submit(manifestOf(interruptible(user)));
    await user.someMoment();
    await user.delete();
    await user.goes();
    await user.submit(manifestOf(user.job));
    await finish(user);
  }),
  "driver deleted": story(4, async (user) => {
    await user.submit(manifestOf({ ...interruptible(user), retries: user.random.below(2) }));
    // A neighbour's policy may refuse it one.
    await user.until("got a driver", () => user.driver || user.hasEnded);
    if (!user.driver) return finish(user);
    const { name, uid } = user.driver;
    await user.pause(user.random.below(1500));
    const remove = () => user.kube.delete(PODS, { ...user.job, name }, { preconditions: { uid } });
    await user.insist(() => remove().catch((error) => hasCode(error, 409) || Promise.reject(error)));
    await finish(user);
  }),
  expiring: story(3, async (user) => {
    await user.submit(manifestOf({ ...user.job, expires: true }));
    await user.goes();
  }),
  "on a lost node": story(1, async (user) => {
    await user.submit(manifestOf({ ...user.job, script: "run=2500", executors: 1, stuck: true }));
    await user.someMoment();
    await suspendAndResume(user);
    await user.ends();
  }),
  "among bystanders": story(3, async (user) => {
    const { driver, executor, service } = bystandersOf(user.job);
    const takesName = user.random.chance(0.5);
    await user.create(service, SERVICES);
    await user.create(takesName ? driver : executor, PODS);
    await user.submit(manifestOf({ ...user.job, labels: takesName ? { [NAME_TAKEN]: "true" } : {} }));
    await finish(user);
  }),
  "tenant moved": story(0.5, async (user) => {
    await user.submit(manifestOf({ ...interruptible(user), tenant: "tenant-0" }));
    await user.insist(() => user.kube.delete(SHUFFLE_SHARDS, { name: "tenant-0" }));
    await finish(user);
  }),
  scheduled: story(1.5, async (user) => {
    const { random, job } = user;
    job.resource = SCHEDULES;
    const template = { ...job, script: `run=${random.pick([0, 2500])}` };
    await user.submit(scheduleOf(template, random.pick(["Allow", "Forbid", "Replace"])));
    const started = new Set();
    const startsRuns = (count: number) =>
      user.until(`started ${count} runs`, () => {
        const runs = [...user.observer.current(KUBEFLOW).values()].filter(({ metadata }) => metadata.ownerReferences);
        for (const run of runs.map(applicationFact)) if (run.schedule === user.uid && !run.gated) started.add(run.uid);
        return started.size >= count;
      });
    await startsRuns(2);
    await user.pause(random.below(2000));
    await user.edit(random.pick([{ suspend: true }, { schedule: "@every 3s" }, { template: { arguments: ["new"] } }]));
    await user.pause(random.below(2000));
    await user.edit({ suspend: false });
    await startsRuns(started.size + 1);
    await user.delete();
    await user.goes();
  }),
};
