import { existsSync, readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import type { Cluster, Context, User } from "@kubernetes/client-node";
// The package's entry loads a client for every API group, which would add a fifth to a function's cold start.
import { newClusters, newContexts, newUsers } from "@kubernetes/client-node/dist/config_types.js";
import { load } from "js-yaml";
import { messageOf } from "./errors.ts";

const ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";
const PLAIN_PORTS = ["80", "8080", "8001"];

/** As kubectl's `--kubeconfig` and `--context`. */
interface ClusterChoice {
  kubeconfig?: string;
  context?: string;
}

/** A user with the keys that kubectl reads and client-node drops. */
export interface KubeconfigUser extends User {
  tokenFile?: string;
  groups?: string[];
  uid?: string;
}

export interface KubeconfigContext {
  name: string;
  namespace: string;
  cluster: Cluster;
  user: KubeconfigUser;
  inCluster: boolean;
}

interface Entries {
  currentContext?: string;
  contexts: Context[];
  clusters: Cluster[];
  users: KubeconfigUser[];
}

/** Merges files as kubectl does: a missing one is skipped, and the first to give a name or a current context wins. */
export function readContext({ kubeconfig, context }: ClusterChoice): KubeconfigContext {
  if (kubeconfig && !existsSync(kubeconfig)) throw new Error(`--kubeconfig: ${kubeconfig} does not exist.`);
  const listed = kubeconfig
    ? [kubeconfig]
    : (process.env.KUBECONFIG || join(homedir(), ".kube/config")).split(delimiter);
  const paths = listed.filter(existsSync);
  const inCluster = paths.length === 0;
  const files = inCluster ? [podAccount()] : paths.map(readFile);

  const name = context || files.find(({ currentContext }) => currentContext)?.currentContext;
  if (!name) throw new Error("The kubeconfig has no current context. Choose one with `kubectl config use-context`.");
  const chosen = files.flatMap(({ contexts }) => contexts).find((one) => one.name === name);
  if (!chosen) throw new Error(`The kubeconfig has no context ${name}. \`kubectl config get-contexts\` lists them.`);
  const cluster = files.flatMap(({ clusters }) => clusters).find((one) => one.name === chosen.cluster);
  if (!cluster) throw new Error(`The kubeconfig has no server for the cluster ${chosen.cluster} of context ${name}.`);
  const user = files.flatMap(({ users }) => users).find((one) => one.name === chosen.user) ?? { name: "anonymous" };
  return { name, namespace: chosen.namespace?.trim() || "default", cluster, user, inCluster };
}

function podAccount(): Entries {
  const tokenFile = `${ACCOUNT}/token`;
  if (!existsSync(tokenFile)) {
    throw new Error("No cluster is configured. Pass --kubeconfig, set KUBECONFIG, or start one with `sparkshard up`.");
  }
  const { KUBERNETES_SERVICE_HOST: host = "", KUBERNETES_SERVICE_PORT: port = "" } = process.env;
  const server = `${PLAIN_PORTS.includes(port) ? "http" : "https"}://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const namespace = existsSync(`${ACCOUNT}/namespace`) ? readFileSync(`${ACCOUNT}/namespace`, "utf8") : undefined;
  const name = "inClusterContext";
  return {
    currentContext: name,
    contexts: [{ name, cluster: name, user: name, namespace }],
    clusters: [{ name, server, caFile: `${ACCOUNT}/ca.crt`, skipTLSVerify: false }],
    users: [{ name, tokenFile }],
  };
}

interface RawFile {
  "current-context"?: string;
  contexts?: unknown;
  clusters?: unknown;
  users?: { name: string; user?: { tokenFile?: string; "as-groups"?: string[]; "as-uid"?: string } }[];
}

function readFile(path: string): Entries {
  const beside = (file: string | undefined) => file && resolve(dirname(path), file);
  try {
    const raw = (load(readFileSync(path, "utf8")) ?? {}) as RawFile;
    // As with kubectl, a half-written entry matters only to the context that uses it.
    const lenient = { onInvalidEntry: "filter" } as const;
    const users = newUsers(raw.users, lenient).map((user): KubeconfigUser => {
      const { tokenFile, ...more } = raw.users?.find(({ name }) => name === user.name)?.user ?? {};
      const command: string | undefined = user.exec?.command;
      return {
        ...user,
        // A bare name is looked for on PATH.
        ...(command && basename(command) !== command && { exec: { ...user.exec, command: beside(command) } }),
        certFile: beside(user.certFile),
        keyFile: beside(user.keyFile),
        tokenFile: beside(tokenFile),
        groups: more["as-groups"],
        uid: more["as-uid"],
      };
    });
    return {
      currentContext: raw["current-context"],
      contexts: newContexts(raw.contexts, lenient),
      clusters: newClusters(raw.clusters, lenient).map((cluster) => ({ ...cluster, caFile: beside(cluster.caFile) })),
      users,
    };
  } catch (error) {
    // Later lines of a YAML error quote the file, which holds keys.
    throw new Error(`The kubeconfig ${path} cannot be read: ${messageOf(error).split("\n")[0]}`);
  }
}
