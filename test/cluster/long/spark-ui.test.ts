import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect, test } from "vitest";
import { PODS } from "../../../lib/kube/resources.ts";
import { eventually, useCluster } from "../../support/cluster.ts";
import { application, watchJobs } from "../../support/jobs.ts";
import { startOperator } from "../../support/operator.ts";
import { createPerson } from "../../support/person.ts";
import { browse, openUi } from "../../support/spark-ui.ts";

const { kube } = await useCluster();
const operator = await startOperator();
const namespace = await operator.namespace();
const jobs = await watchJobs(kube, namespace);
const cleanups = [operator.stop, jobs.stop];
afterAll(() => Promise.all(cleanups.map((cleanup) => cleanup())));

const PORT = 4141;
const LARGE = "x".repeat(5_000_000);
const KILL = "/team/etl/jobs/job/kill/?id=0";
const OWN_PAGE = { "sec-fetch-site": "same-origin" };

async function person(name: string, verbs: string[], onPods = ["pods", "pods/portforward"]) {
  const { kubeconfig } = await createPerson(kube, namespace, name, [
    { apiGroups: ["sparkoperator.k8s.io"], resources: ["sparkapplications"], verbs },
    { apiGroups: [""], resources: onPods, verbs: ["get", "list"] },
  ]);
  return `--kubeconfig=${kubeconfig}`;
}
const [viewer, editor, reader] = await Promise.all([
  person("viewer", ["get"]),
  person("editor", ["get", "patch"]),
  person("reader", ["get"], ["pods"]),
]);

/** A running job, and on its UI port a tenant's server that asks for all it can. */
async function runningJob(name: string) {
  await kube.create(application(namespace, name, "run=forever", { sparkConf: { "spark.ui.port": String(PORT) } }));
  const job = jobs.job(name);
  await job.reaches("RUNNING");
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push({ url, headers });
    const greedy = { "set-cookie": "a=b", "access-control-allow-origin": "*", "service-worker-allowed": "/" };
    if (url === "/") response.writeHead(302, { location: `http://${headers.host}/jobs/` }).end();
    else if (url === "/static/large.js") response.end(LARGE);
    else response.writeHead(200, greedy).end(`<link href="/team/etl/static/webui.css"/>${name} ${url}`);
  });
  const { status } = await kube.get(PODS, job.driverName);
  await once(server.listen(PORT, status.podIP), "listening");
  const stop = async () => server.close().closeAllConnections();
  cleanups.push(stop);
  return { requests, stop };
}

async function ui(...args: string[]) {
  const opened = await openUi(...args);
  cleanups.push(async () => opened.stop());
  return opened;
}

test.concurrent("pages pass under their link prefix, with no credential in and no cookie out", async () => {
  const { requests } = await runningJob("pages");
  const { get, url } = await ui("pages", viewer);
  expect(new URL(url).hostname).toMatch(/^spark-\w+\.localhost$/);
  expect((await get("/")).headers.location).toBe("/team/etl/jobs/");
  const page = await get("/team/etl/stages/?page=2", { authorization: "Bearer secret", "x-forwarded-user": "me" });
  expect(page.body).toContain("pages /stages/?page=2");
  expect(Object.keys(page.headers).filter((name) => /cookie|access-control|worker/.test(name))).toEqual([]);
  const sent = new Set(requests.flatMap(({ headers }) => Object.keys(headers)));
  expect([...sent].sort()).toEqual(["connection", "host"]);
  const bodies = await Promise.all(Array.from({ length: 8 }, () => get("/team/etl/static/large.js")));
  expect(bodies.map(({ body }) => body.length)).toEqual(Array(8).fill(LARGE.length));
});

test.concurrent("a request needs the cookie of the link's first use, and the job's own host name", async () => {
  const { requests } = await runningJob("guarded");
  const { get, url } = await ui("guarded", viewer);
  expect((await browse(new URL("/jobs/", url))).status).toBe(401);
  expect((await browse(url)).status, "another browser").toBe(401);
  expect((await get(url)).status, "the same browser").toBe(303);
  expect((await get("/jobs/", { host: "spark-other.localhost" })).status).toBe(401);
  expect((await get("/jobs/", { host: "rebound.example.com" })).status).toBe(403);
  expect((await get("/static/a.js", { "service-worker": "script" })).status).toBe(403);
  expect(requests).toEqual([]);
});

test.concurrent("a kill link needs the right to edit the job, and a click on the UI itself", async () => {
  const { requests } = await runningJob("killed");
  const [viewing, editing] = await Promise.all([ui("killed", viewer), ui("killed", editor)]);
  const kills = () => requests.filter(({ url }) => url.includes("kill/"));
  expect(await viewing.get(KILL, OWN_PAGE)).toMatchObject({ status: 403, body: expect.stringContaining("edit") });
  expect((await editing.get(KILL, { "sec-fetch-site": "same-site" })).status).toBe(403);
  expect((await editing.get(KILL)).status).toBe(403);
  expect(kills()).toEqual([]);
  expect((await editing.get(KILL, OWN_PAGE)).status).toBe(200);
  expect(kills()).toHaveLength(1);
});

test.concurrent("it says what is missing: the right, the server on the port, or the driver", async () => {
  const { stop } = await runningJob("ending");
  await expect(ui("ending", reader)).rejects.toThrow(/cannot get resource "pods\/portforward"/);
  const { get } = await ui("ending", viewer);
  expect((await get("/jobs/")).status).toBe(200);
  await stop();
  await eventually(async () => expect((await get("/jobs/")).body).toContain("ECONNREFUSED"));
  const job = jobs.job("ending");
  await kube.patch(PODS, job.driverName, { metadata: { annotations: { "sparkshard.io/simulate": "run=0s" } } });
  await job.reaches("COMPLETED");
  expect(await get("/jobs/")).toMatchObject({ status: 502, body: expect.stringContaining("has no running driver") });
  await expect(ui("ending", viewer)).rejects.toThrow("(succeeded) has no running driver");
});
