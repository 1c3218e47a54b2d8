import type { Access } from "../../lib/access/job.ts";
import type { FlagValues } from "../flags/flag.ts";
import type { namespaceFlags } from "../flags/kubectl.ts";
import { defaultSpecOf, KINDS } from "../kinds/kinds.ts";
import { withKube } from "./with-kube.ts";

/** Connects as the caller for the length of one command. The namespace is the flag's, or else the context's. */
export async function withAccess<T>(
  flags: Partial<FlagValues<typeof namespaceFlags>>,
  use: (access: Access, namespace: string) => Promise<T>,
): Promise<T> {
  const kinds = await Promise.all(KINDS.map(defaultSpecOf));
  return withKube(flags, (kube) => use({ kube, kinds }, flags.namespace ?? kube.connection.namespace));
}
