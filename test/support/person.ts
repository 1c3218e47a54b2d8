import { readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parse, stringify } from "yaml";
import type { Kube } from "../../lib/kube/client.ts";
import { pathOf, resourceOf } from "../../lib/kube/resources.ts";
import { sharedKubeconfig } from "./cluster.ts";

const RBAC = "rbac.authorization.k8s.io";

/** Somebody with these rules in one namespace and no other right. Their context has that namespace. */
export async function createPerson(kube: Kube, namespace: string, name: string, rules: object[]) {
  const metadata = { namespace, name };
  const account = await kube.create({ apiVersion: "v1", kind: "ServiceAccount", metadata });
  await kube.create({ apiVersion: `${RBAC}/v1`, kind: "Role", metadata, rules });
  await kube.create({
    apiVersion: `${RBAC}/v1`,
    kind: "RoleBinding",
    metadata,
    roleRef: { apiGroup: RBAC, kind: "Role", name },
    subjects: [{ kind: "ServiceAccount", ...metadata }],
  });
  const path = pathOf(resourceOf(account), metadata, "token");
  const { token } = (await kube.request({ method: "POST", path, body: { spec: {} } })).status;

  const config = parse(await readFile(sharedKubeconfig(), "utf8"));
  config.users[0].user = { token };
  config.contexts[0].context.namespace = namespace;
  const kubeconfig = join(dirname(sharedKubeconfig()), `${namespace}-${name}.kubeconfig`);
  await writeFile(kubeconfig, stringify(config));
  return { token, kubeconfig };
}
