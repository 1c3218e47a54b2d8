import { request } from "undici";
import { afterAll, describe, expect, test } from "vitest";
import { SPARK_APPLICATIONS } from "../../../lib/kinds/kubeflow-application/names.ts";
import { resourceOf } from "../../../lib/kube/resources.ts";
import { MAX_STREAMS_PER_CALLER } from "../../../services/console/http/streams.ts";
import { eventually, useCluster } from "../../support/cluster.ts";
import { runConsole } from "../../support/console.ts";
import { application } from "../../support/jobs.ts";
import { createPerson } from "../../support/person.ts";

const cluster = await useCluster();
const { kube } = cluster;
const asAdministrator = `--kubeconfig=${cluster.kubeconfig}`;
const [local, shared] = await Promise.all([
  runConsole("console", asAdministrator),
  runConsole(
    "console",
    asAdministrator,
    "--pass-tokens",
    "--bind-address=127.0.0.1",
    "--token-header=X-Forwarded-Access-Token",
  ),
]);
afterAll(() => Promise.all([local.stop(), shared.stop()]));

const namespace = await cluster.namespace("console");
await kube.create(application(namespace, "etl"));
const JOB = `/jobs/sparkapplication.sparkoperator.k8s.io/${namespace}/etl`;
const WRITE = { "x-sparkshard-console": "1" };
const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
const rules = (...verbs: string[]) => [
  { apiGroups: ["sparkoperator.k8s.io"], resources: ["sparkapplications"], verbs },
];

const send = ({ origin }, path: string, headers = {}, method = "GET") =>
  request(`${origin}/api/v1${path}`, { method, headers });
async function call(...given: Parameters<typeof send>) {
  const { statusCode: status, body } = await send(...given);
  return { status, body: await body.json() };
}

describe.concurrent("a local console", () => {
  const own = bearer(local.secret);

  test.for([
    [200, "its own page", { ...own, "sec-fetch-site": "same-origin" }],
    [200, "a program with the secret", own],
    [200, "an older browser on its own page", { ...own, origin: local.origin }],
    [401, "no secret", {}],
    [401, "a wrong secret", bearer("guess")],
    [403, "a name that was rebound to loopback", { ...own, host: `rebound.example:${local.port}` }],
    [403, "a name that only begins with localhost", { ...own, host: "localhost.example" }],
    [403, "a Spark UI's name", { ...own, host: `job.localhost:${local.port}` }],
    [403, "another site", { ...own, "sec-fetch-site": "cross-site" }],
    [403, "another port of this host", { ...own, "sec-fetch-site": "same-site" }],
    [403, "an older browser on another port", { ...own, origin: "http://127.0.0.1:1" }],
    [403, "a sandboxed page", { ...own, origin: "null" }],
  ])("answers %i to %s", async ([status, , headers]) => {
    expect((await call(local, JOB, headers)).status).toBe(status);
  });

  test("changes nothing on GET, without its header, or for a job that was replaced", async () => {
    const remove = `${JOB}/actions/delete`;
    expect((await call(local, remove, { ...own, ...WRITE })).status).toBe(404);
    expect((await call(local, remove, own, "POST")).status).toBe(403);
    expect((await call(local, `${remove}?uid=earlier`, { ...own, ...WRITE }, "POST")).status).toBe(409);
    expect(await kube.get(SPARK_APPLICATIONS, { namespace, name: "etl" })).toBeDefined();
  });

  test.for([
    [400, `/jobs/secret/${namespace}/etl`, /There is no kind secret/],
    [400, JOB.replace("etl", "..%2Fsecrets"), /params\/name/],
    [400, "/watch/jobs?namespace=a%2Fb", /querystring\/namespace/],
    [400, `${JOB}/log?tail=-1`, /querystring\/tail/],
    [404, JOB.replace("etl", "n".repeat(253)), /was not found/],
    [404, `${JOB}/log.txt?pod=a-strangers`, /has no pod a-strangers/],
    [404, `${JOB}/log.txt`, /There is no log yet/],
  ])("refuses bad input with %i, case %$", async ([status, path, message]) => {
    expect(await call(local, path, own)).toEqual({ status, body: { message: expect.stringMatching(message) } });
  });

  test("describes its routes in an OpenAPI document", async () => {
    const { body } = await call(local, "/openapi.json");
    const operations = Object.values(body.paths).flatMap(Object.values);
    expect(operations.filter(({ summary, responses }) => !summary || !responses[200]?.content)).toEqual([]);
    const { schema } =
      body.paths["/api/v1/jobs/{kind}/{namespace}/{name}"].get.responses[200].content["application/json"];
    expect(Object.keys((await call(local, JOB, own)).body)).toEqual(expect.arrayContaining(schema.required));
  });

  test("makes room for a caller's next list by ending one that nobody reads", async () => {
    for (let number = 0; number < 12; number++) {
      expect(await call(local, `/queues?namespace=empty-${number}`, own)).toEqual({ status: 200, body: [] });
    }
  });

  test("is not put on another address, and stops while a list is open", async () => {
    await expect(runConsole("console", asAdministrator, "--bind-address=127.0.0.2")).rejects.toThrow(
      "needs --pass-tokens",
    );
    const another = await runConsole("console", asAdministrator);
    (await send(another, `/watch/jobs?namespace=${namespace}`, bearer(another.secret))).body.on("error", () => {});
    expect(await another.stop()).toBe(0);
  });
});

describe.concurrent("a console that passes tokens", () => {
  test("never acts with its kubeconfig's credentials", async () => {
    for (const headers of [{}, bearer("guess"), bearer(local.secret)]) {
      expect((await call(shared, JOB, headers)).status).toBe(401);
    }
    const { token } = await createPerson(kube, namespace, "nobody", []);
    const viaProxy = { "x-forwarded-access-token": token, "impersonate-user": "admin" };
    expect((await call(shared, "/session", viaProxy)).body).toMatchObject({
      user: `system:serviceaccount:${namespace}:nobody`,
      namespace,
    });
    expect((await call(shared, JOB, viaProxy)).status).toBe(403);
  });

  test("says what to set when a Spark UI's default address would not be reachable", async () => {
    const { token } = await createPerson(kube, namespace, "remote", []);
    const headers = { ...WRITE, ...bearer(token), host: "spark.example.com" };
    const { status, body } = await call(shared, `${JOB}/spark-ui`, headers, "POST");
    expect([status, body.message]).toEqual([409, expect.stringContaining("console.sparkUi.url")]);
  });

  test("leaves each action to the API server's judgement", async () => {
    await kube.create(application(namespace, "edited"));
    const job = JOB.replace("etl", "edited");
    const headers = {
      ...WRITE,
      ...bearer((await createPerson(kube, namespace, "editor", rules("get", "patch"))).token),
    };
    await eventually(async () => {
      expect((await call(shared, `${job}/rights`, headers)).body).toEqual({
        patch: true,
        delete: false,
        sparkUi: false,
      });
    });
    expect((await call(shared, `${job}/actions/delete`, headers, "POST")).status).toBe(403);
    expect((await call(shared, `${job}/actions/suspend`, headers, "POST")).status).toBe(200);
    expect((await kube.get(SPARK_APPLICATIONS, { namespace, name: "edited" })).spec.suspend).toBe(true);
  });

  test("bounds a caller's streams, and serves no kept list once the right to it is gone", async () => {
    const headers = bearer((await createPerson(kube, namespace, "leaver", rules("list", "watch"))).token);
    const watch = `/watch/jobs?namespace=${namespace}`;
    await eventually(async () =>
      expect((await call(shared, `/jobs?namespace=${namespace}`, headers)).status).toBe(200),
    );
    const streams = [];
    while (streams.length < MAX_STREAMS_PER_CALLER) streams.push(await send(shared, watch, headers));
    expect((await call(shared, watch, headers)).status).toBe(429);
    let text = "";
    for await (const chunk of streams[0].body) {
      text += chunk;
      if (text.includes('"listed"')) break;
    }
    expect(text).toContain('"name":"etl"');
    for (const { body } of streams) body.on("error", () => {}).destroy();

    const bindings = resourceOf({ apiVersion: "rbac.authorization.k8s.io/v1", kind: "RoleBinding" });
    await kube.delete(bindings, { namespace, name: "leaver" });
    await eventually(async () => {
      const { statusCode, body } = await send(shared, watch, headers);
      body.on("error", () => {}).destroy();
      expect(statusCode).toBe(403);
    });
  });
});
