import { Counter, Gauge, Histogram, type Registry } from "prom-client";

const OUTCOMES = [
  "forwarded",
  "goodbye",
  "session_ended",
  "unauthenticated",
  "over_limit",
  "start_failed",
  "timed_out",
  "cancelled",
  "unavailable",
  "unimplemented",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type GatewayMetrics = ReturnType<typeof gatewayMetrics>;

export function gatewayMetrics(registry: Registry) {
  const named = (name: string, help: string) => ({ name: `sparkshard_gateway_${name}`, help, registers: [registry] });
  const calls = new Counter({
    ...named("calls_total", "Calls, by what the gateway did with them."),
    labelNames: ["outcome"],
  });
  for (const outcome of OUTCOMES) calls.inc({ outcome }, 0);
  // Plain numbers, as they grow with every chunk.
  const bytes = { request: 0, response: 0 };
  new Counter({
    ...named("bytes_total", "Bytes of requests and responses that were passed on."),
    labelNames: ["direction"],
    collect() {
      this.reset();
      for (const [direction, count] of Object.entries(bytes)) this.inc({ direction }, count);
    },
  });
  return {
    bytes,
    count: (outcome: Outcome) => calls.inc({ outcome }),
    openCalls: new Gauge(named("open_calls", "Calls that proved their right and have not ended, held ones included.")),
    heldCalls: new Gauge(named("held_calls", "Calls that wait for their server.")),
    connections: new Gauge(named("connections", "Connections from clients.")),
    holdSeconds: new Histogram({
      ...named("hold_duration_seconds", "How long calls waited for their server."),
      buckets: [1, 5, 10, 20, 30, 60, 120, 300, 600],
    }),
  };
}
