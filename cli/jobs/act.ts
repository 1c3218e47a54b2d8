import { type Action, act } from "../../lib/access/actions.ts";
import { findJob } from "../../lib/access/find.ts";
import { type Access, type Job, titleOf } from "../../lib/access/job.ts";
import type { KindSpec } from "../../lib/job/kind-spec.ts";
import { print, printJson } from "../output/print.ts";

const DONE: Record<Action, string> = {
  suspend: "suspended",
  resume: "resumed",
  rerun: "will run again",
  trigger: "triggered",
  delete: "deleted",
};

export function findFor(access: Access, namespace: string, name: string, action: Action): Promise<Job> {
  return findJob(
    access,
    namespace,
    name,
    ({ handling }: KindSpec) => action === "delete" || action in handling.actions,
  );
}

export async function actOn(access: Access, namespace: string, name: string, action: Action): Promise<Job> {
  return act(access.kube, await findFor(access, namespace, name, action), action);
}

export function reportDone({ view }: Job, action: Action, output: string): Promise<void> {
  return output === "json" ? printJson(view) : print([`${titleOf(view)} ${DONE[action]}`]);
}
