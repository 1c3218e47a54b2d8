import autocannon from "autocannon";
import type { Kube } from "../../lib/kube/client.ts";
import { NAMESPACES } from "../../lib/kube/resources.ts";
import type { Manifest } from "../../lib/kube/types.ts";
import { SHARD_LABEL } from "../../lib/sharding/names.ts";
import { OPT_IN_LABEL, OPT_IN_VALUE } from "../../lib/shuffle/names.ts";
import type { AdmissionResponse } from "../../webhooks/admit.ts";
import { startBehindFront } from "../lab/front.ts";
import { Jobs } from "../lab/jobs.ts";
import type { Lab, Row } from "../lab/lab.ts";
import { startWebhooks } from "../lab/operator.ts";
import type { MeasuredProcess } from "../lab/process.ts";
import { render } from "../lab/render.ts";
import { asRun, type Review, reviewsOf, SUBJECT, variedJobs, withMainFile } from "../lab/reviews.ts";
import { startBareFastify } from "../peers/bare-fastify.ts";
import { type Measure, median, sum } from "../report/results.ts";

const CONNECTIONS = 32;
const POST = { method: "POST", headers: { "content-type": "application/json" } } as const;

interface Case {
  name: string;
  path: string;
  reviews: Review[];
  /** Something that the reply's patch must set. */
  sets?: string;
  /** The least share of the bare route's rate. */
  least: { direct: number; front?: number };
}

interface Server {
  tlsUrl: string;
  processes: MeasuredProcess[];
  patches: boolean;
}

export const admission: Row = async (lab) => {
  const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated" });
  const { namespace } = await Jobs.open(lab, kube);
  const { applications, pods } = await storedForms(lab, kube, namespace);
  const servers = await startServers(lab, kubeconfig);
  await kube.patch(NAMESPACES, { name: namespace }, { metadata: { labels: { [OPT_IN_LABEL]: OPT_IN_VALUE } } });
  // Its first application makes the tenant known.
  await (await Jobs.open(lab, kube)).create("first");

  const reviews = (objects: Manifest[]) => reviewsOf(objects, lab.sizes.admissionBodies);
  const labelled = applications.map((job) => ({
    ...job,
    metadata: { ...job.metadata, labels: { [SHARD_LABEL]: "7" } },
  }));
  const strangers = labelled.map((job) => asRun(withMainFile(job, SUBJECT)));
  const least = { direct: 0.6, front: 0.5 };
  const cases: Case[] = [
    {
      name: "Mutate application",
      path: "/mutate-application",
      reviews: reviews(applications),
      sets: SHARD_LABEL,
      least,
    },
    {
      name: "Mutate a known tenant's pod",
      path: "/mutate-shuffle",
      reviews: reviews(pods),
      sets: "nodeAffinity",
      least,
    },
    {
      name: "Validate, every job new",
      path: "/validate-application",
      reviews: reviews(strangers),
      least: { direct: 0.3 },
    },
  ];

  const outcomes = [];
  for (const each of cases) outcomes.push(await compare(lab, each, servers));
  const measures = outcomes.flatMap(({ name, bare, direct, front }, index): Measure[] => {
    const beside = { name: "bare Fastify", value: bare.perSecond };
    const target = (way: keyof Case["least"]) => {
      const atLeast = cases[index]?.least[way];
      return atLeast ? { atLeast } : undefined;
    };
    return [
      { name, unit: "a second", value: direct.perSecond, beside, target: target("direct") },
      { name: `${name}, through the front`, unit: "a second", value: front.perSecond, beside, target: target("front") },
    ];
  });
  const errors = sum(outcomes.map(({ errors }) => errors));
  measures.push({ name: "Errors and wrong replies", unit: "", value: errors, target: { atMost: 0 } });
  return { measures, details: outcomes };
};

/** With the defaults and managed fields that the API server adds before it calls a webhook. */
async function storedForms(lab: Lab, kube: Kube, namespace: string) {
  const jobs = variedJobs(namespace);
  const drivers = await Promise.all(jobs.map(async (job) => (await render(lab, job)).slice(0, 1)));
  const dryRun = <T extends Manifest>(objects: T[]) =>
    Promise.all(objects.map((object) => kube.create(object, { dryRun: true })));
  return { applications: await dryRun(jobs), pods: await dryRun(drivers.flat()) };
}

async function startServers(lab: Lab, kubeconfig: string): Promise<Record<"bare" | "direct" | "front", Server>> {
  const bare = await startBareFastify(lab);
  const direct = await startWebhooks(lab, kubeconfig);
  return {
    bare: { tlsUrl: bare.tlsUrl, processes: [bare.process], patches: false },
    direct: { tlsUrl: direct.tlsUrl, processes: [direct.process], patches: true },
    front: { ...(await startBehindFront(lab, kubeconfig)), patches: true },
  };
}

/** The servers take turns, so that a slow moment of the machine falls on them alike. */
async function compare(lab: Lab, subject: Case, servers: Awaited<ReturnType<typeof startServers>>) {
  const rounds: (Awaited<ReturnType<typeof time>> & { server: Server })[] = [];
  let errors = 0;
  for (const server of Object.values(servers)) errors += await countWrongReplies(server, subject);
  for (let round = 0; round < lab.sizes.admissionRounds; round++) {
    for (const server of Object.values(servers)) {
      rounds.push({ server, ...(await time(server, subject, lab.sizes.admissionSeconds)) });
    }
  }
  const summary = (server: Server) => {
    const own = rounds.filter((round) => round.server === server);
    return {
      perSecond: median(own.map(({ perSecond }) => perSecond)),
      cpuMicroseconds: median(own.map(({ cpuMicroseconds }) => cpuMicroseconds)),
    };
  };
  return {
    name: subject.name,
    meanBodyBytes: sum(subject.reviews.map(({ body }) => body.length)) / subject.reviews.length,
    errors: errors + sum(rounds.map((round) => round.errors)),
    bare: summary(servers.bare),
    direct: summary(servers.direct),
    front: summary(servers.front),
  };
}

/** Sends every review once and decodes its reply. This is also the warm-up. */
async function countWrongReplies(server: Server, { path, reviews, sets }: Case): Promise<number> {
  const answered = new Set<string>();
  const verifyBody = (body: unknown) => {
    const { response } = JSON.parse(String(body)) as { response?: AdmissionResponse };
    const patch = Buffer.from(response?.patch ?? "", "base64").toString();
    const isRight = response?.allowed && (sets && server.patches ? patch.includes(sets) : patch === "");
    if (isRight) answered.add(response.uid);
    return true;
  };
  await autocannon({ ...load(server, path, reviews), amount: reviews.length, sampleInt: 50, verifyBody });
  return reviews.filter(({ uid }) => !answered.has(uid)).length;
}

/** Replies are checked more lightly here, so that the client does not hold the faster server back. */
async function time(server: Server, { path, reviews, sets }: Case, duration: number) {
  const expected = sets && server.patches ? '"allowed":true,"patchType"' : '"allowed":true}';
  const cpuMs = () => sum(server.processes.map((child) => child.cpuMs));
  const cpuBefore = cpuMs();
  let replies = 0;
  let firstAt = 0;
  let lastAt = 0;
  const verifyBody = (body: unknown) => {
    lastAt = performance.now();
    if (replies++ === 0) firstAt = lastAt;
    return String(body).includes(expected);
  };
  const result = await autocannon({ ...load(server, path, reviews), duration, sampleInt: 100, verifyBody });
  return {
    perSecond: (replies * 1000) / (lastAt - firstAt),
    cpuMicroseconds: ((cpuMs() - cpuBefore) * 1000) / replies,
    errors: result.errors + result.non2xx + result.mismatches,
  };
}

/** Each connection has reviews of its own. */
function load({ tlsUrl }: Server, path: string, reviews: Review[]): autocannon.Options {
  const share = reviews.length / CONNECTIONS;
  let taken = 0;
  const setupClient = (client: autocannon.Client) => {
    client.setRequests(reviews.slice(taken, taken + share).map(({ body }) => ({ ...POST, path, body })));
    taken += share;
  };
  return { url: tlsUrl, connections: CONNECTIONS, setupClient };
}
