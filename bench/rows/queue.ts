import { setTimeout as sleep } from "node:timers/promises";
import { NAMESPACES } from "../../lib/kube/resources.ts";
import { IN_FLIGHT, Jobs, names } from "../lab/jobs.ts";
import type { Lab, Row } from "../lab/lab.ts";
import { OPERATOR_NAMESPACE, startOperator } from "../lab/operator.ts";
import { startRecordingProxy } from "../lab/recording-proxy.ts";
import { inParallel, until } from "../lab/wait.ts";
import { formatNumber, type Measure, median } from "../report/results.ts";

const SETTLE_MS = 2000;
/** Jobs of 3 cores under a quota of 9. */
const ROOM = 3;
const SHAPE = { executors: 2 };
const MOVES = 9;

interface Cost {
  requests: number;
  kib: number;
}

/** A short queue and then a long one in the same namespace: what a job costs to join each, and each to move. */
export const queue: Row = async (lab) => {
  const { queuedJobs } = lab.sizes;
  const { short, long } = await measure(lab, Math.ceil(queuedJobs / 10), queuedJobs);
  const compared = (name: string, part: "joining" | "moving", unit: keyof Cost): Measure => ({
    name: `${name}, with ${formatNumber(queuedJobs)} waiting`,
    unit: unit === "kib" ? "KiB" : unit,
    value: long[part][unit],
    beside: { name: "a queue a tenth as long", value: short[part][unit] },
    target: { atMost: 1.5 },
  });
  const next = (name: string, value: number): Measure => ({ name, unit: "ms", value, target: { atMost: 2000 } });
  return {
    measures: [
      compared("Requests for a job to join the queue", "joining", "requests"),
      compared("Bytes for a job to join the queue", "joining", "kib"),
      compared("Requests for one job to end and the next to start", "moving", "requests"),
      compared("Bytes for one job to end and the next to start", "moving", "kib"),
      next("From a driver's end to the next one's start, median", median(long.waits)),
      next("From a driver's end to the next one's start, longest", Math.max(...long.waits)),
    ],
    details: { short, long },
  };
};

async function measure(lab: Lab, shortLength: number, longLength: number) {
  const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated" });
  const jobs = await Jobs.open(lab, kube);
  const { namespace } = jobs;
  await kube.patch(NAMESPACES, { name: namespace }, { metadata: { annotations: { "sparkshard.io/queue": "true" } } });
  const spec = { hard: { cpu: String(3 * ROOM) } };
  await kube.create({ apiVersion: "v1", kind: "ResourceQuota", metadata: { namespace, name: "team" }, spec });
  const { ungated, succeeded } = await jobs.watchDrivers();
  const { running, blocked } = await jobs.watchStatus();
  const proxy = await startRecordingProxy(lab, kubeconfig);
  const operator = await startOperator(lab, proxy.kubeconfig);
  const first = names("first", ROOM);
  for (const name of first) await jobs.create(name, SHAPE);
  await running.of(first);

  /** Bytes are what the roles write, to the API server, to each other and to their logs, and what the API server answers. */
  async function costOf(count: number, work: () => Promise<unknown>): Promise<Cost> {
    const bytes = () => operator.bytesWritten() + proxy.bytesAnswered();
    const [requestsBefore, bytesBefore] = [proxy.requests.length, bytes()];
    await work();
    await sleep(SETTLE_MS);
    const requests = proxy.requests.slice(requestsBefore).filter((request) => request.namespace !== OPERATOR_NAMESPACE);
    return { requests: requests.length / count, kib: (bytes() - bytesBefore) / 1024 / count };
  }

  async function grow(added: string[]) {
    const joining = await costOf(added.length, async () => {
      await inParallel(added, IN_FLIGHT, (name) => jobs.create(name, SHAPE));
      await blocked.of(added);
    });
    const waits: number[] = [];
    const moving = await costOf(MOVES, async () => {
      while (waits.length < MOVES) {
        const started = ungated.size;
        const oldest = [...ungated.keys()][started - ROOM] ?? "";
        await jobs.finish(oldest);
        await until("the next driver", () => ungated.size > started);
        const next = [...ungated.keys()].slice(started);
        waits.push((await ungated.of(next)) - (await succeeded.of([oldest])));
        await running.of(next);
      }
    });
    return { joining, moving, waits };
  }

  const short = await grow(names("short", shortLength));
  return { short, long: await grow(names("long", longLength - shortLength + MOVES)) };
}
