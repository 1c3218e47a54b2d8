import { isDeepStrictEqual } from "node:util";
import type { Kube } from "../../lib/kube/client.ts";
import { retryOnConflict } from "../../lib/kube/conflict.ts";
import { resourceOf } from "../../lib/kube/resources.ts";
import type { Stored } from "../../lib/kube/types.ts";
import { sameGroups } from "../../lib/shuffle/overlap.ts";
import type { Wanted } from "./objects.ts";

/** Creates the object, or adds what it lacks. Nothing that someone else has put there is removed. */
export function ensure(kube: Kube, wanted: Wanted): Promise<"created" | "configured" | "unchanged"> {
  const resource = resourceOf(wanted);
  return retryOnConflict(async () => {
    const existing = await kube.get<Wanted>(resource, wanted.metadata);
    if (!existing) return kube.create(wanted).then(() => "created");
    if (!isDeepStrictEqual(existing.roleRef, wanted.roleRef)) {
      throw new Error(`the RoleBinding ${wanted.metadata.name} binds another role. Delete it, or use another account.`);
    }
    if (wanted.spec && !sameGroups(wanted.spec.nodeGroups, existing.spec?.nodeGroups ?? [])) {
      throw new Error(`the ShuffleShard ${wanted.metadata.name} has other node groups. See \`sparkshard tenants\`.`);
    }
    const merged = withAdditions(existing, wanted);
    if (isDeepStrictEqual(merged, existing)) return "unchanged";
    await kube.replace(resource, merged);
    return "configured";
  });
}

function withAdditions(existing: Stored<Wanted>, wanted: Wanted): Stored<Wanted> {
  const merged = structuredClone(existing);
  for (const key of ["labels", "annotations"] as const) {
    const all = { ...existing.metadata[key], ...wanted.metadata[key] };
    if (Object.keys(all).length > 0) merged.metadata[key] = all;
  }
  for (const key of ["rules", "subjects"] as const) {
    const present = existing[key] ?? [];
    const lacking = wanted[key]?.filter((item) => !present.some((other) => isDeepStrictEqual(item, other)));
    if (lacking?.length) merged[key] = [...present, ...lacking];
  }
  return merged;
}
