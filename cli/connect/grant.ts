import { SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import {
  formatTokens,
  hashOf,
  MAX_TOKENS,
  newToken,
  type ServerName,
  TOKENS_ANNOTATION,
  type TokenRecord,
  tokensOf,
} from "../../lib/kinds/spark-connect/tokens.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { retryOnConflict } from "../../lib/kube/conflict.ts";

/** Issues a token for one server, as a caller who may edit it. The token itself is stored nowhere. */
export async function grantToken(kube: Kube, server: ServerName, expiresAt: number): Promise<string> {
  const token = newToken(server);
  await changeTokens(kube, server, (live) => {
    if (live.length < MAX_TOKENS) return [...live, { hash: hashOf(token), expiresAt }];
    throw new Error(`${server.name} already has ${MAX_TOKENS} tokens. Reuse a URL, or end them all with --revoke.`);
  });
  return token;
}

/** Resolves with how many tokens were still valid. */
export async function revokeTokens(kube: Kube, server: ServerName): Promise<number> {
  return (await changeTokens(kube, server, () => [])).length;
}

/** Drops expired tokens on the way, and resolves with the others as they were before. */
function changeTokens(kube: Kube, server: ServerName, change: (live: TokenRecord[]) => TokenRecord[]) {
  return retryOnConflict(async () => {
    const object = await kube.get(SPARK_CONNECTS, server, { metadataOnly: true });
    if (!object) throw new Error(`There is no SparkConnect ${server.name} in the namespace ${server.namespace}.`);
    const live = tokensOf(object).filter(({ expiresAt }) => expiresAt > Date.now());
    const annotations = { [TOKENS_ANNOTATION]: formatTokens(change(live)) || null };
    const { resourceVersion } = object.metadata;
    await kube.patch(SPARK_CONNECTS, server, { metadata: { resourceVersion, annotations } });
    return live;
  });
}
