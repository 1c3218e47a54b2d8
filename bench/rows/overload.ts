import autocannon from "autocannon";
import { startBehindFront } from "../lab/front.ts";
import type { Lab, Row } from "../lab/lab.ts";
import { startWebhooks } from "../lab/operator.ts";
import type { MeasuredProcess } from "../lab/process.ts";
import { type Review, reviewsOf, variedJobs } from "../lab/reviews.ts";
import { formatNumber, type Measure, sum } from "../report/results.ts";

const CALM_CONNECTIONS = 50;
const REVIEWS_PER_CONNECTION = 4;
/** The front hides shedding by trying again a second later, so there it shows as a slow reply. */
const SLOW_MS = 500;
/** As an API server does. Some systems prefer P-384, whose handshakes alone would fill autocannon's timeout. */
const KEY_EXCHANGE = { tlsOptions: { ecdhCurve: "X25519" } };

interface Server {
  tlsUrl: string;
  processes: MeasuredProcess[];
}

export const overload: Row = async (lab) => {
  const { kubeconfig } = await lab.cluster({ nodes: "none" });
  const reviews = reviewsOf(variedJobs("default"), lab.sizes.overloadConnections * REVIEWS_PER_CONNECTION);
  const webhooks = await startWebhooks(lab, kubeconfig);
  const direct = await flood(lab, { tlsUrl: webhooks.tlsUrl, processes: [webhooks.process] }, reviews);
  const front = await flood(lab, await startBehindFront(lab, kubeconfig), reviews);

  const crowd = `${formatNumber(lab.sizes.overloadConnections)} connections`;
  const measures: Measure[] = [
    { name: `Shed with 503 and Retry-After, ${crowd}`, unit: "", value: direct.during.shed, target: { atLeast: 1 } },
    ...measuresOf(direct, crowd),
    { name: `Refused with a reason, ${crowd}, through the front`, unit: "%", value: shedShare(front.during) },
    ...measuresOf(front, crowd).map((measure) => ({ ...measure, name: `${measure.name}, through the front` })),
  ];
  return { measures, details: { direct, front } };
};

const shedShare = ({ shed, allowed }: { shed: number; allowed: number }) => (100 * shed) / (shed + allowed);

function measuresOf({ before, during, after }: Awaited<ReturnType<typeof flood>>, crowd: string): Measure[] {
  const half = during.memoryMB.length / 2;
  const errors = sum([before, during, after].map(({ wrong, unanswered }) => wrong + unanswered));
  return [
    { name: `Shed with ${CALM_CONNECTIONS}`, unit: "%", value: shedShare(before), target: { atMost: 0 } },
    { name: "Other errors and timeouts", unit: "", value: errors, target: { atMost: 0 } },
    {
      name: "Peak memory in the flood's second half",
      unit: "MB",
      value: Math.max(...during.memoryMB.slice(half)),
      beside: { name: "its first half", value: Math.max(...during.memoryMB.slice(0, half)) },
      target: { atMost: 1.1 },
    },
    {
      name: `Peak memory, ${crowd}`,
      unit: "MB",
      value: Math.max(...during.memoryMB),
      beside: { name: `with ${CALM_CONNECTIONS}`, value: Math.max(...before.memoryMB) },
    },
    {
      name: "From the flood's end until no reply is shed or slow",
      unit: "s",
      value: after.settledMs / 1000,
      target: { atMost: 5 },
    },
  ];
}

async function flood({ sizes }: Lab, server: Server, reviews: Review[]) {
  const before = await press(server, reviews, CALM_CONNECTIONS, sizes.overloadSeconds / 4);
  const during = await press(server, reviews, sizes.overloadConnections, sizes.overloadSeconds);
  const after = await press(server, reviews, CALM_CONNECTIONS, sizes.overloadSeconds / 2);
  return { before, during, after };
}

/** `settledMs` runs to the first reply, or to the last that was refused or slow if there is one. */
async function press({ tlsUrl, processes }: Server, reviews: Review[], connections: number, duration: number) {
  const startedAt = performance.now();
  const seen = { allowed: 0, shed: 0, wrong: 0, slow: 0, memoryMB: [] as number[] };
  let settledAt: number | undefined;
  const onResponse = (status: number, body: string, _context: object, headers: Record<string, unknown> = {}) => {
    if (status === 200 && body.includes('"allowed":true')) seen.allowed++;
    else if (status === 503 && Number(headers["retry-after"]) > 0) seen.shed++;
    // The front passes the webhooks' refusal on when the review's time is up.
    else if (status === 502 && body.includes("did not answer: 503")) seen.shed++;
    else seen.wrong++;
  };
  const request = { method: "POST", headers: { "content-type": "application/json" }, onResponse } as const;
  let taken = 0;
  const setupClient = (client: autocannon.Client) => {
    const own = reviews.slice(taken, taken + REVIEWS_PER_CONNECTION);
    client.setRequests(own.map(({ body }) => ({ ...request, path: "/validate-application", body })));
    taken += REVIEWS_PER_CONNECTION;
    client.on("response", (status, _bytes, ms) => {
      if (ms > SLOW_MS) seen.slow++;
      if (settledAt === undefined || status !== 200 || ms > SLOW_MS) settledAt = performance.now();
    });
  };
  const sampler = setInterval(
    () => seen.memoryMB.push(Math.round(sum(processes.map(({ memoryMB }) => memoryMB)))),
    500,
  );
  const result = await autocannon({ url: tlsUrl, connections, duration, setupClient, sampleInt: 100, ...KEY_EXCHANGE });
  clearInterval(sampler);
  const settledMs = (settledAt ?? performance.now()) - startedAt;
  return { ...seen, unanswered: result.errors, p99Ms: result.latency.p99, settledMs };
}
