import { namespacePolicyFaults } from "../../lib/job/policy-namespace.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { NAMESPACES } from "../../lib/kube/resources.ts";
import { DEFAULT_TENANT_LABEL, optsIn } from "../../lib/shuffle/names.ts";
import { publishedSettings } from "../../lib/shuffle/published.ts";
import { readLedger } from "../../lib/shuffle/store.ts";
import { KINDS } from "../kinds/kinds.ts";
import { toYaml } from "../manifest/yaml.ts";
import { Served } from "../status/served.ts";
import { ensure } from "./ensure.ts";
import type { Team } from "./flags.ts";
import { checkTeam, objectsFor, tenantOf, type Wanted, wantsShard } from "./objects.ts";
import { awaitShard, whyNoShard } from "./shard.ts";

type Output = Pick<Console, "log" | "error">;

export function preview(team: Team): string {
  checkTeam(team);
  const objects = objectsFor(team, team.tenantLabel ?? DEFAULT_TENANT_LABEL);
  if (team.output === "text") return objects.map((object) => `${nameOf(object)} (dry run)\n`).join("");
  return listOf(objects, team.output);
}

export async function onboard(kube: Kube, team: Team, { log, error }: Output): Promise<void> {
  checkTeam(team);
  const { namespace, output, timeout: timeoutMs } = team;
  const say = output === "text" ? log : error;
  const existing = await kube.get(NAMESPACES, { name: namespace });
  if (existing?.metadata.deletionTimestamp)
    throw new Error(`the namespace ${namespace} is being deleted. Wait for that.`);
  const needsShard = wantsShard(team) || (team.tenant !== undefined && optsIn(existing?.metadata.labels));
  const ledger = needsShard || team.tenant ? await readLedger(kube) : undefined;
  const tenantLabel = team.tenantLabel ?? publishedSettings(ledger).tenantLabel;
  const tenant = tenantOf(team, tenantLabel, existing);
  // Opting in with no shard to be had would have every pod in the namespace refused.
  const why = needsShard && ledger && (await whyNoShard(kube, ledger, tenant, team.shardGroups));
  if (why) throw new Error(`${why}\nNothing was changed.`);

  const objects = objectsFor(team, tenantLabel, existing);
  for (const object of objects) say(`${nameOf(object)} ${await ensure(kube, object)}`);
  if (output !== "text") log(listOf(objects, output).trimEnd());

  const annotations = { ...existing?.metadata.annotations, ...objects.find(isNamespace)?.metadata.annotations };
  for (const fault of namespacePolicyFaults(annotations)) error(`Warning: ${fault}.`);
  const unserved = await whyUnserved(kube, team);
  if (unserved) return error(`Warning: no job will run in ${namespace} yet, as ${unserved}.`);
  if (!needsShard || timeoutMs === 0) return;
  const { groups } = await awaitShard(kube, { tenant, tenantLabel: team.tenant && tenantLabel, timeoutMs });
  say(`Tenant ${tenant} has the node groups ${groups.join(", ")}.`);
}

async function whyUnserved(kube: Kube, { namespace, operatorNamespace }: Team): Promise<string | undefined> {
  const served = await Served.read(kube, operatorNamespace);
  const reasons = await Promise.all(KINDS.map((kind) => served?.whyNot(kind, namespace)));
  if (reasons.includes(undefined)) return undefined;
  return reasons[
    Math.max(
      0,
      KINDS.findIndex((kind) => served?.servesKind(kind)),
    )
  ];
}

const isNamespace = ({ kind }: Wanted) => kind === NAMESPACES.kind;
const nameOf = ({ kind, metadata }: Wanted) => `${kind.toLowerCase()}/${metadata.name}`;

function listOf(items: Wanted[], format: "yaml" | "json"): string {
  const list = { apiVersion: "v1", kind: "List", items };
  return format === "json" ? `${JSON.stringify(list, null, 2)}\n` : toYaml(list);
}
