import { unlessForbidden } from "../../lib/access/forbidden.ts";
import {
  GATEWAY_CONFIG_MAP,
  type GatewayAddress,
  isGatewayAddress,
} from "../../lib/kinds/spark-connect/gateway-address.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { CONFIG_MAPS } from "../../lib/kube/resources.ts";
import type { ConfigMap } from "../../lib/kube/types.ts";

/** The address that the chart published, unless the caller gives another. */
export async function findGateway(
  kube: Kube,
  operatorNamespace: string,
  given: Partial<GatewayAddress>,
): Promise<GatewayAddress> {
  // The right to read it is installed with it.
  const published = await unlessForbidden(
    kube.get<ConfigMap>(CONFIG_MAPS, { namespace: operatorNamespace, name: GATEWAY_CONFIG_MAP }),
  );
  const address = given.address ?? published?.data?.address ?? "";
  if (isGatewayAddress(address)) return { address, tls: given.tls ?? published?.data?.tls === "true" };
  throw new Error(
    `No gateway was found in the namespace ${operatorNamespace}. Set the chart's gateway.enabled, or pass --operator-namespace or --address.`,
  );
}

export async function publishGateway(kube: Kube, namespace: string, { address, tls }: GatewayAddress): Promise<void> {
  const metadata = { namespace, name: GATEWAY_CONFIG_MAP };
  await kube.apply<ConfigMap>({ apiVersion: "v1", kind: "ConfigMap", metadata, data: { address, tls: String(tls) } });
}
