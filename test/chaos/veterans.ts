import { PODS } from "../../lib/kube/resources.ts";
import { SCRIPT_ANNOTATION } from "../../local/simulated/script.ts";
import { manifestOf } from "./manifests.ts";
import type { Scene } from "./neighbours/scene.ts";
import { APACHE, KUBEFLOW } from "./observer/facts.ts";
import { VETERAN } from "./observer/upgrade.ts";
import type { User } from "./user.ts";

const RUNNING = { script: "run=forever", executors: 1 };
const KINDS = {
  running: RUNNING,
  "running-tenant": { ...RUNNING, tenant: "tenant-2" },
  suspended: { script: "run=0", suspend: true },
  finished: { script: "run=0", retained: true },
};

async function settleIn(user: User): Promise<void> {
  await user.submit(manifestOf(user.job));
  if (user.job.script === RUNNING.script) await user.until("ran", () => user.runningDriver);
  else if (!user.job.suspend) await user.ends();
}

async function seeOut(user: User): Promise<void> {
  const { job, kube, runningDriver } = user;
  const ending = { metadata: { annotations: { [SCRIPT_ANNOTATION]: "run=0" } } };
  if (job.suspend) await user.edit({ suspend: false });
  else if (runningDriver) await user.insist(() => kube.patch(PODS, runningDriver.metadata, ending));
  await user.ends();
}

/** Starts jobs of both APIs in every namespace, which last until the returned function sees them to their end. */
export async function startVeterans({ namespaces, resident, play }: Scene): Promise<() => Promise<unknown>> {
  const users = Object.entries(KINDS).flatMap(([kind, job]) =>
    namespaces.map((namespace, index) =>
      resident(namespace, {
        tenant: undefined,
        ...job,
        name: VETERAN + kind,
        resource: index % 2 ? APACHE : KUBEFLOW,
        retries: 1,
      }),
    ),
  );
  await Promise.all(users.map((user) => play(user, settleIn)));
  return () => Promise.all(users.map((user) => play(user, seeOut)));
}
