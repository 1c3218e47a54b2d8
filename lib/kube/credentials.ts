import { readFileSync } from "node:fs";
import type { ConnectionOptions } from "node:tls";
import type { Cluster } from "@kubernetes/client-node";
import { ExecPlugin, expiryOf } from "./exec-plugin.ts";
import { type KubeconfigUser, readContext } from "./kubeconfig.ts";
import { proxyFromEnvironment } from "./proxy.ts";

export interface Credentials {
  /** The kubeconfig's context, and its namespace. */
  context: string;
  namespace: string;
  server: string;
  proxy?: string;
  tls: Pick<ConnectionOptions, "ca" | "cert" | "key" | "rejectUnauthorized" | "servername">;
  headers: Record<string, string | string[]>;
  expiresAt: number;
}

/**
 * Reads the files afresh, so calling it again picks up a rotated token or certificate. A `callersToken` replaces the
 * kubeconfig's user whole, with its certificate, plugin and impersonation.
 */
export async function loadCredentials(
  kubeconfig?: string,
  context?: string,
  plugin = new ExecPlugin(),
  callersToken?: string,
): Promise<Credentials> {
  const { name, namespace, cluster, inCluster, ...chosen } = readContext({ kubeconfig, context });
  const server = serverOf(cluster, chosen.user);
  if (callersToken !== undefined) chosen.user = { name: "caller", token: callersToken };
  // As with kubectl, no credentials go out in the clear, unless the cluster is marked as insecure.
  const isPlain = server.startsWith("http:");
  const { exec, ...user } = isPlain && !cluster.skipTLSVerify ? impersonationOf(chosen.user) : chosen.user;
  const headers = await headersOf(user);
  const ca = pemOf(cluster.caFile, cluster.caData);
  const [cert, key] = [pemOf(user.certFile, user.certData), pemOf(user.keyFile, user.keyData)];
  const rejectUnauthorized = cluster.skipTLSVerify || isPlain ? false : undefined;
  const authority = ca?.toString("base64");
  const issued = exec && !headers.Authorization ? await plugin.credential(exec, cluster, authority) : {};
  if (issued.token) headers.Authorization = `Bearer ${issued.token}`;
  const identity = { cert: issued.clientCertificateData ?? cert, key: issued.clientKeyData ?? key };
  return {
    context: name,
    namespace,
    server,
    // A pod is often given a proxy for the internet, which cannot reach the cluster's own Service.
    proxy: supported(cluster.proxyUrl || (inCluster ? undefined : proxyFromEnvironment(new URL(server)))),
    tls: { ca, ...identity, rejectUnauthorized, servername: cluster.tlsServerName || undefined },
    headers,
    expiresAt: expiryOf(issued),
  };
}

async function headersOf(user: KubeconfigUser): Promise<Credentials["headers"]> {
  const headers: Credentials["headers"] = {};
  const token = user.tokenFile ? readFileSync(user.tokenFile, "utf8") : user.token;
  if (user.authProvider) Object.assign(headers, await (await import("./auth-provider.ts")).providerHeaders(user));
  if (token) headers.Authorization = `Bearer ${token}`.trim();
  if (user.username)
    headers.Authorization = `Basic ${Buffer.from(`${user.username}:${user.password}`).toString("base64")}`;
  if (user.impersonateUser) headers["Impersonate-User"] = String(user.impersonateUser).trim();
  if (user.groups?.length) headers["Impersonate-Group"] = user.groups;
  if (user.uid) headers["Impersonate-Uid"] = user.uid;
  return headers;
}

function pemOf(file: string | undefined, data: string | undefined): Buffer | undefined {
  if (file) return readFileSync(file);
  return data ? Buffer.from(data, "base64") : undefined;
}

/** kubectl takes a bare `host:port` for HTTPS where the entry says anything of TLS. */
function serverOf({ server, caFile, caData, skipTLSVerify }: Cluster, user: KubeconfigUser): string {
  const scheme = caFile || caData || skipTLSVerify || user.certFile || user.certData ? "https" : "http";
  const url = server.includes("://") ? server : `${scheme}://${server}`;
  if (/^https?:/.test(url) && URL.canParse(url)) return url;
  throw new Error("The kubeconfig's server is not an address. Write it as https://host:port.");
}

function impersonationOf({ name, impersonateUser, groups, uid }: KubeconfigUser): KubeconfigUser {
  return { name, impersonateUser, groups, uid };
}

function supported(proxy: string | undefined): string | undefined {
  if (proxy === undefined || (/^https?:\/\//.test(proxy) && URL.canParse(proxy))) return proxy;
  // The address is not quoted, as it may hold a password.
  throw new Error(
    "The kubeconfig's proxy-url, or HTTPS_PROXY, must be an http:// or https:// address. " +
      "For a SOCKS proxy, run `kubectl proxy` and give its address as the server.",
  );
}
