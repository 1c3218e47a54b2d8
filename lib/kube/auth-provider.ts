import type { RequestOptions } from "node:https";
import { KubeConfig, type User } from "@kubernetes/client-node";

/** The headers for a user with an `auth-provider`, such as `oidc`. This module is slow to load, and few users have one. */
export async function providerHeaders({ name, authProvider }: User): Promise<Record<string, string>> {
  const config = new KubeConfig();
  // No provider reads the cluster.
  config.loadFromClusterAndUser({ name, server: "", skipTLSVerify: false }, { name, authProvider });
  const options: RequestOptions = {};
  await config.applyToHTTPSOptions(options);
  return Object.fromEntries(Object.entries(options.headers ?? {}).map(([key, value]) => [key, String(value).trim()]));
}
