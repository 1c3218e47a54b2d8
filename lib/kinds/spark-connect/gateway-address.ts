/** The ConfigMap, in the operator's namespace, that tells `sparkshard connect` where clients reach the gateway. */
export const GATEWAY_CONFIG_MAP = "sparkshard-gateway";

export interface GatewayAddress {
  /** HOST:PORT. */
  address: string;
  tls: boolean;
}

/** PySpark reads no IPv6 address in a URL. */
export function isGatewayAddress(text: string): boolean {
  const [, port] = /^[a-z0-9][a-z0-9.-]{0,252}:([1-9]\d{0,4})$/i.exec(text) ?? [];
  return Number(port) <= 65_535;
}

/** Clients take `token` as an order to use TLS, so without TLS the URL spells out the header that it stands for. */
export function connectUrl({ address, tls }: GatewayAddress, token: string): string {
  return `sc://${address}/;${tls ? `use_ssl=true;token=${token}` : `authorization=Bearer%20${token}`}`;
}
