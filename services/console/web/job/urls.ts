import type { JobName } from "../../protocol/jobs.ts";
import { apiUrl } from "../state/api.ts";
import type { Query } from "../state/router.ts";

export function jobUrl({ kind, namespace, name }: JobName, below: string[] = [], query?: Query): string {
  return apiUrl(["jobs", kind, namespace, name, ...below], query);
}
