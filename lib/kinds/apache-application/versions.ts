import type { Crd } from "../../schema/crd.ts";
import { OLDER_VERSION } from "./names.ts";

/** One schema for both versions, so that a client of the older one never prunes what it does not know. */
export function withOlderVersion(crd: Crd): Crd {
  const versions = crd.spec.versions.flatMap((stored) => [stored, { ...stored, name: OLDER_VERSION, storage: false }]);
  return { ...crd, spec: { ...crd.spec, versions } };
}
