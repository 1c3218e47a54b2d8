import { ROLE_LABEL } from "../../lib/job/names.ts";
import { namespaceDefaultsOf, namespacePolicyFaults } from "../../lib/job/policy-namespace.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { NAMESPACES, PODS } from "../../lib/kube/resources.ts";
import type { Pod, Stored } from "../../lib/kube/types.ts";
import { DEFAULT_TENANT_LABEL, OPT_IN_LABEL, optsIn } from "../../lib/shuffle/names.ts";
import { publishedSettings } from "../../lib/shuffle/published.ts";
import { readLedger } from "../../lib/shuffle/store.ts";
import { KINDS } from "../kinds/kinds.ts";
import { toYaml } from "../manifest/yaml.ts";
import { Served } from "../status/served.ts";
import { ensure } from "./ensure.ts";
import { DEFAULT_ACCOUNT, type Team } from "./flags.ts";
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

  const accountInUse = existing && (await accountInUseIn(kube, team, existing));
  const objects = objectsFor({ ...team, keepsAccount: Boolean(accountInUse) }, tenantLabel, existing);
  // Where jobs may be starting, the account must exist before the namespace names it.
  if (existing) objects.sort((a, b) => Number(isNamespace(a)) - Number(isNamespace(b)));
  for (const object of objects) say(`${nameOf(object)} ${await ensure(kube, object)}`);
  if (accountInUse) {
    error(
      `Warning: drivers here use the account ${accountInUse}, so the namespace's default account was not set. ` +
        "To set it, give --service-account.",
    );
  }
  if (output !== "text") log(listOf(objects, output).trimEnd());

  const annotations = { ...existing?.metadata.annotations, ...objects.find(isNamespace)?.metadata.annotations };
  for (const fault of namespacePolicyFaults(annotations)) error(`Warning: ${fault}.`);
  const unserved = await whyUnserved(kube, team);
  if (unserved) return error(`Warning: no job will run in ${namespace} yet, as ${unserved}.`);
  if (!needsShard || timeoutMs === 0) return;
  const shard = await awaitShard(kube, { tenant, tenantLabel: team.tenant && tenantLabel, timeoutMs });
  if ("groups" in shard) return say(`Tenant ${tenant} has the node groups ${shard.groups.join(", ")}.`);
  if (optsIn(existing?.metadata.labels)) throw new Error(`${shard.refusal}\nUntil then its pods are refused.`);
  await kube.patch(NAMESPACES, { name: namespace }, { metadata: { labels: { [OPT_IN_LABEL]: null } } });
  throw new Error(`${shard.refusal}\nThe namespace was opted out again, so that its pods are admitted.`);
}

/** A default account outranks the operator's, so setting one unasked could take a cloud identity from a team's jobs. */
async function accountInUseIn(kube: Kube, team: Team, { metadata }: Stored): Promise<string | undefined> {
  if (team.serviceAccount ?? namespaceDefaultsOf(metadata.annotations).serviceAccount) return undefined;
  const drivers = await kube.list<Pod>(PODS, { namespace: metadata.name, labelSelector: `${ROLE_LABEL}=driver` });
  // Kubernetes gives `default` to a driver that has no account at all.
  const usual = [DEFAULT_ACCOUNT, "default"];
  return drivers.map(({ spec }) => spec?.serviceAccountName).find((name) => name && !usual.includes(name));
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
