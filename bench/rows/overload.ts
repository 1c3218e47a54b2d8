import autocannon from "autocannon";
import type { Row } from "../lab/lab.ts";
import { startWebhooks } from "../lab/operator.ts";
import { reviewsOf, variedJobs } from "../lab/reviews.ts";
import { until } from "../lab/wait.ts";
import { formatNumber, type Measure } from "../report/results.ts";

const CALM_CONNECTIONS = 50;
const REVIEWS_PER_CONNECTION = 4;
/** As an API server does. Some systems prefer P-384, whose handshakes alone would fill autocannon's timeout. */
const KEY_EXCHANGE = { tlsOptions: { ecdhCurve: "X25519" } };

export const overload: Row = async (lab) => {
  const { overloadConnections, overloadSeconds } = lab.sizes;
  const { kubeconfig } = await lab.cluster({ nodes: "none" });
  const webhooks = await startWebhooks(lab, kubeconfig);
  const reviews = reviewsOf(variedJobs("default"), overloadConnections * REVIEWS_PER_CONNECTION);

  async function press(connections: number, duration: number) {
    const seen = { allowed: 0, shed: 0, wrong: 0, memoryMB: [] as number[] };
    const onResponse = (status: number, body: string, _context: object, headers: Record<string, unknown> = {}) => {
      if (status === 200 && body.includes('"allowed":true')) seen.allowed++;
      else if (status === 503 && Number(headers["retry-after"]) > 0) seen.shed++;
      else seen.wrong++;
    };
    const request = { method: "POST", headers: { "content-type": "application/json" }, onResponse } as const;
    const share = reviews.length / connections;
    let taken = 0;
    const setupClient = (client: autocannon.Client) => {
      const own = reviews.slice(taken, taken + share);
      client.setRequests(own.map(({ body }) => ({ ...request, path: "/validate-application", body })));
      taken += share;
    };
    const sampler = setInterval(() => seen.memoryMB.push(Math.round(webhooks.process.memoryMB)), 500);
    const result = await autocannon({
      url: webhooks.tlsUrl,
      connections,
      duration,
      setupClient,
      sampleInt: 100,
      ...KEY_EXCHANGE,
    });
    clearInterval(sampler);
    return { ...seen, unanswered: result.errors, p99Ms: result.latency.p99 };
  }

  const calm = await press(CALM_CONNECTIONS, overloadSeconds / 4);
  const flood = await press(overloadConnections, overloadSeconds);
  const endedAt = performance.now();
  let recoveredAt = endedAt;
  const admitsAgain = async () => {
    recoveredAt = performance.now();
    const { allowed, shed, wrong, unanswered } = await press(CALM_CONNECTIONS, 0.5);
    return allowed > 0 && shed + wrong + unanswered === 0;
  };
  await until("the webhooks to recover", admitsAgain, { limitMs: 60_000 });

  const half = flood.memoryMB.length / 2;
  const crowd = `${formatNumber(overloadConnections)} connections`;
  const shedShare = ({ shed, allowed }: typeof calm) => (100 * shed) / (shed + allowed);
  const measures: Measure[] = [
    { name: `Shed with 503 and Retry-After, ${crowd}`, unit: "", value: flood.shed, target: { atLeast: 1 } },
    { name: `Shed with ${CALM_CONNECTIONS}`, unit: "%", value: shedShare(calm), target: { atMost: 0 } },
    { name: "Other errors and timeouts", unit: "", value: flood.wrong + flood.unanswered, target: { atMost: 0 } },
    {
      name: "Peak memory in the flood's second half",
      unit: "MB",
      value: Math.max(...flood.memoryMB.slice(half)),
      beside: { name: "its first half", value: Math.max(...flood.memoryMB.slice(0, half)) },
      target: { atMost: 1.1 },
    },
    {
      name: `Peak memory, ${crowd}`,
      unit: "MB",
      value: Math.max(...flood.memoryMB),
      beside: { name: `with ${CALM_CONNECTIONS}`, value: Math.max(...calm.memoryMB) },
    },
    { name: "Until nothing is shed again", unit: "s", value: (recoveredAt - endedAt) / 1000, target: { atMost: 5 } },
  ];
  return { measures, details: { calm, flood } };
};
