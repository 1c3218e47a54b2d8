import type { CallOptions, Kube } from "../kube/client.ts";
import { hasCode } from "../kube/errors.ts";
import { PODS, type Resource } from "../kube/resources.ts";
import type { Stored } from "../kube/types.ts";
import { bootstrap, Importer } from "./import.ts";
import {
  ENTRY_LABEL,
  LEDGER_FORMAT_VERSION,
  LEDGER_LABEL,
  LEDGER_NAME,
  SHUFFLE_LEDGERS,
  SHUFFLE_SHARDS,
} from "./names.ts";
import { type PublishedSettings, settingsAnnotations } from "./published.ts";
import type { LedgerSpec, ShuffleLedger, ShufflePolicy, ShuffleShard } from "./schema.ts";

const IDS_PER_SELECTOR = 200;

/** Selects the pods that are on a node or may yet get one. */
export const NOT_ENDED = "status.phase!=Succeeded,status.phase!=Failed";
export const UNSCHEDULED = `spec.nodeName=,${NOT_ENDED}`;

export type StoredLedger = Stored<ShuffleLedger>;

export class UnknownLedgerFormat extends Error {
  constructor(version: number) {
    super(
      `the ShuffleLedger has format version ${version}, and this operator knows only ${LEDGER_FORMAT_VERSION}. ` +
        "Run the newer operator that wrote it.",
    );
  }
}

/** Reads the ledger consistently. */
export async function readLedger(kube: Kube, options?: CallOptions): Promise<StoredLedger | undefined> {
  const ledger = await kube.get<ShuffleLedger>(SHUFFLE_LEDGERS, { name: LEDGER_NAME }, options);
  if (!ledger || ledger.spec.formatVersion === LEDGER_FORMAT_VERSION) return ledger;
  throw new UnknownLedgerFormat(ledger.spec.formatVersion);
}

/**
 * This is the only commit point. `spec` must have been computed from `base`, and a stale `base` fails with 409.
 * `settings` go on a ledger that this creates.
 */
export function commitLedger(
  kube: Kube,
  base: StoredLedger | undefined,
  spec: LedgerSpec,
  settings: PublishedSettings,
  options?: CallOptions,
): Promise<StoredLedger> {
  if (base) return kube.replace<ShuffleLedger>(SHUFFLE_LEDGERS, { ...base, spec }, options);
  const { apiVersion, kind } = SHUFFLE_LEDGERS;
  const metadata = { name: LEDGER_NAME, annotations: settingsAnnotations(settings) };
  return kube.create({ apiVersion, kind, metadata, spec }, options);
}

/** Returns the ledger with the waiting ShuffleShards imported, so that no allocation takes their groups first. */
export async function withRequests(
  kube: Kube,
  stored: StoredLedger | undefined,
  policy: ShufflePolicy,
  options?: CallOptions,
): Promise<LedgerSpec> {
  const labelSelector = stored && `${LEDGER_LABEL}!=${stored.metadata.uid}`;
  const requests = await kube.list<ShuffleShard>(SHUFFLE_SHARDS, { labelSelector }, options);
  return stored ? new Importer(stored.spec).importAll(requests).ledger : bootstrap(requests, policy);
}

/** Finds which of these entry ids some pod or application carries. */
export async function findCarried(
  kube: Kube,
  ids: string[],
  applications: (Resource & { optional?: boolean })[],
  options?: CallOptions,
): Promise<Set<string>> {
  const carried = await findLabelled(kube, PODS, ids, options);
  for (const resource of applications) {
    const missing = ids.filter((id) => !carried.has(id));
    const found = await findLabelled(kube, resource, missing, options).catch((error) => {
      // An install may have no rights to an optional kind, and then does not serve it.
      if (hasCode(error, 404) || (resource.optional && hasCode(error, 403))) return [];
      throw error;
    });
    for (const id of found) carried.add(id);
  }
  return carried;
}

/** Finds which of these entry ids belong to a pod that is on a node or may yet get one. */
export function findRunning(kube: Kube, ids: string[]): Promise<Set<string>> {
  return findLabelled(kube, PODS, ids, {}, NOT_ENDED);
}

async function findLabelled(
  kube: Kube,
  resource: Resource,
  ids: string[],
  options?: CallOptions,
  fieldSelector?: string,
) {
  const found = new Set<string>();
  for (const labelSelector of selectorsFor(ids)) {
    for await (const { items } of kube.pages(
      resource,
      { labelSelector, fieldSelector },
      { ...options, metadataOnly: true },
    )) {
      for (const { metadata } of items) found.add(metadata.labels?.[ENTRY_LABEL] ?? "");
    }
  }
  return found;
}

/** Label selectors that together match whatever carries one of the ids, each short enough for a URL. */
export function* selectorsFor(ids: string[]): Iterable<string> {
  for (let start = 0; start < ids.length; start += IDS_PER_SELECTOR) {
    yield `${ENTRY_LABEL} in (${ids.slice(start, start + IDS_PER_SELECTOR).join(",")})`;
  }
}
