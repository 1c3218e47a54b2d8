import { CONNECT_PORT } from "../../lib/kinds/spark-connect/names.ts";
import { flag } from "./flag.ts";

export const gatewayPortFlags = {
  gatewayPort: flag.integer("--gateway-port <number>", "for Spark Connect clients", CONNECT_PORT, { max: 65_535 }),
  gatewayTlsDir: flag.optionalText(
    "--gateway-tls-dir <folder>",
    "holds the gateway's tls.crt and tls.key; without it, the gateway speaks no TLS",
  ),
};

export const gatewayFlags = {
  gatewayMaxCalls: flag.integer(
    "--gateway-max-calls <number>",
    "the most calls that a gateway has open or held; one server gets a third",
    512,
    { min: 2 },
  ),
  gatewayHoldTimeout: flag.duration(
    "--gateway-hold-timeout <duration>",
    "how long a call waits for its server to start",
    "5m",
    { minMs: 1000 },
  ),
};
