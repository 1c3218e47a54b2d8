import { clusterFlags } from "../flags/cluster.ts";
import { type FlagValues, flag } from "../flags/flag.ts";
import { frontFlags } from "../flags/front.ts";
import { gatewayFlags, gatewayPortFlags } from "../flags/gateway.ts";
import { historyFlags } from "../flags/history.ts";
import { secretFlags } from "../flags/install.ts";
import { metricsFlags } from "../flags/metrics.ts";
import { policyFlags } from "../flags/policy.ts";
import { relayFlags } from "../flags/relay.ts";
import { shuffleFlags } from "../flags/shuffle.ts";
import { apiFlags, kindFlags } from "../kinds/kinds.ts";

const ROLES = ["webhooks", "functions", "relay", "front", "gateway"] as const;
export type RoleName = (typeof ROLES)[number];

const PORTS = { max: 65_535 };

/** Where and how the process listens; `up` and `demo` choose these themselves. */
export const processFlags = {
  roles: flag.choices<RoleName>("--roles <names>", "what this process does", ROLES, ["webhooks", "functions", "relay"]),
  register: flag.optionalText(
    "--register <url>",
    "first install the CRDs, certificate, credential and webhook configurations, pointing at this https URL",
  ),
  bindAddress: flag.optionalText(
    "--bind-address <ip>",
    "where to listen; otherwise everywhere, or on loopback when --register names it",
  ),
  // Knative sets PORT.
  port: flag.integer(
    "--port <number>",
    "for the functions, /healthz, /readyz and /metrics",
    Number(process.env.PORT) || 8080,
    PORTS,
  ),
  webhookPort: flag.integer("--webhook-port <number>", "for the webhooks, over TLS", 9443, PORTS),
  functionsUrl: flag.optionalText("--functions-url <url>", "where the relay sends events; otherwise to this process"),
  ...frontFlags,
  ...gatewayPortFlags,
  ...secretFlags,
};

export const operatorFlags = {
  ...apiFlags,
  namespaces: flag.list("--namespaces <names>", "the namespaces to serve; with neither this nor a selector, all"),
  namespaceSelector: flag.optionalText("--namespace-selector <selector>", "also serve namespaces with these labels"),
  logLevel: flag.choice("--log-level <level>", "how much to log", ["debug", "info", "warn", "error", "silent"], "info"),
  maxEventLoopDelay: flag.duration(
    "--max-event-loop-delay <duration>",
    "shed requests with 503 while the process lags by more; 0 never sheds",
    "1s",
  ),
  concurrency: flag.integer(
    "--controller-threads <number>",
    "the most events that a relay has in flight, apart from those of slow namespaces",
    32,
    {
      min: 1,
    },
  ),
  watchSilenceLimit: flag.duration(
    "--watch-silence-limit <duration>",
    "reopen a watch that says nothing for this long",
    "90s",
    {
      minMs: 2000,
    },
  ),
  master: flag.optionalText("--master <url>", "the API server as driver pods reach it; otherwise as this process does"),
  podReleaseDeadline: flag.duration(
    "--pod-release-deadline <duration>",
    "how long past its grace period a terminating pod may delay its Kubeflow application",
    "5m",
  ),
  ...policyFlags,
  ...historyFlags,
  ...relayFlags,
  ...gatewayFlags,
  ...metricsFlags,
  ...kindFlags,
  ...shuffleFlags,
};

export const serveFlags = { ...clusterFlags, ...processFlags, ...operatorFlags };
export type ServeFlags = FlagValues<typeof serveFlags>;
