import { isDeepStrictEqual } from "node:util";
import { pause } from "../../lib/kube/backoff.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { retryOnConflict } from "../../lib/kube/conflict.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { CRDS } from "../../lib/kube/resources.ts";
import type { Condition } from "../../lib/kube/types.ts";
import { queueCrds } from "../../lib/queue/crds.ts";
import { QUEUE_LEDGERS, QUEUE_TICKETS } from "../../lib/queue/names.ts";
import type { Crd } from "../../lib/schema/crd.ts";
import { shuffleCrds } from "../../lib/shuffle/crds.ts";
import { defaultSpecOf, KINDS, kindsOf } from "../kinds/kinds.ts";

const ESTABLISH_TIMEOUT_MS = 60_000;
const POLL_MS = 100;

interface InstalledCrd extends Crd {
  status?: { conditions?: Condition[] | null; storedVersions?: string[] };
}

/** The CRDs of shuffle sharding and of the queue come with every API. */
export async function crdsFor(apis: readonly string[]): Promise<Crd[]> {
  const specs = await Promise.all(kindsOf(apis).map(defaultSpecOf));
  return [...specs.map((spec) => spec.crd()), ...shuffleCrds(), ...queueCrds()];
}

/** Those that the operator does not start without. */
export async function neededCrds(apis: readonly string[]): Promise<Crd[]> {
  return (await crdsFor(apis)).filter((crd) => !isOptional(crd));
}

function isOptional({ spec }: Crd): boolean {
  if ([QUEUE_TICKETS, QUEUE_LEDGERS].some(({ kind }) => kind === spec.names.kind)) return true;
  return KINDS.some(({ optional, resource }) => optional && resource.kind === spec.names.kind);
}

/**
 * Creates or updates the CRDs, and resolves with their names once they are served. Rights that were granted before an
 * optional kind existed do not cover its CRD, which is then reported and left out.
 */
export async function installCrds(
  kube: Kube,
  apis: readonly string[],
  report: (line: string) => void = () => {},
): Promise<string[]> {
  const install = async (crd: Crd) => {
    const { name } = crd.metadata;
    try {
      await retryOnConflict(() => applyCrd(kube, crd));
    } catch (error) {
      if (!isOptional(crd) || !hasCode(error, 403)) throw error;
      report(`${name} was left out, so ${crd.spec.names.kind} may not be served: ${error.message}`);
      return [];
    }
    await untilEstablished(kube, name);
    return [name];
  };
  return (await Promise.all((await crdsFor(apis)).map(install))).flat();
}

async function applyCrd(kube: Kube, crd: Crd): Promise<void> {
  const installed = await kube.get<InstalledCrd>(CRDS, crd.metadata);
  // The API server refuses to forget a version that objects may still be stored in.
  const inherited = (installed?.spec.versions ?? [])
    .filter(({ name }) => installed?.status?.storedVersions?.includes(name))
    .filter(({ name }) => !crd.spec.versions.some((ours) => ours.name === name))
    .map((version) => ({ ...version, storage: false }));
  const versions = JSON.parse(JSON.stringify([...crd.spec.versions, ...inherited])) as Crd["spec"]["versions"];
  if (isDeepStrictEqual(installed?.spec.versions, versions)) return;
  await kube.apply<Crd>({ ...crd, spec: { ...crd.spec, versions } }, { metadataOnly: true });
}

async function untilEstablished(kube: Kube, name: string): Promise<void> {
  const deadline = performance.now() + ESTABLISH_TIMEOUT_MS;
  for (;;) {
    const conditions = (await kube.get<InstalledCrd>(CRDS, { name }))?.status?.conditions ?? [];
    if (conditions.some(({ type, status }) => type === "Established" && status === "True")) return;
    if (performance.now() > deadline) {
      const reasons = conditions.filter(({ status }) => status !== "True").map(({ message }) => message);
      throw new Error(`The CRD ${name} is still not served: ${reasons.join("; ") || "the API server gives no reason"}`);
    }
    await pause(POLL_MS);
  }
}
