import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { grantToken, revokeTokens } from "../../../cli/connect/grant.ts";
import { ASLEEP, SPARK_CONNECTS } from "../../../lib/kinds/spark-connect/names.ts";
import { newToken, TOKENS_ANNOTATION } from "../../../lib/kinds/spark-connect/tokens.ts";
import { freePort } from "../../../local/ports.ts";
import { encode } from "../../../services/gateway/protobuf.ts";
import { isAboutRights, launchOf, missingRights, podSpecOf, renderChart } from "../../support/chart.ts";
import { BUNDLE, consistently, eventually, found, useCluster } from "../../support/cluster.ts";
import { call, frame, grpcClient, open, respond, startGrpcServer } from "../../support/grpc.ts";
import { scrape } from "../../support/metrics.ts";
import { startProxy } from "../../support/proxy.ts";
import { ServeProcess } from "../../support/serve-process.ts";

// No operator serves these namespaces. The tests write status in its place, and the gateway has only the chart's rights.
const { kube, kubeconfig, kubectl, namespace: newNamespace } = await useCluster();
const operatorNamespace = await newNamespace("gateway");
const served = { "test/gateway": operatorNamespace };
const values = { "knative.enabled": false, "gateway.enabled": true, namespaceSelector: { matchLabels: served } };
const chart = await renderChart(operatorNamespace, values, "--no-hooks");
const installed = chart.filter(
  (object) => object.metadata.name.includes("gateway") && (isAboutRights(object) || object.kind === "ConfigMap"),
);
await Promise.all(installed.map((object) => kube.apply(object)));
const surroundings = { kube, kubeconfig, namespace: operatorNamespace, gatewayPort: 0 };
const launch = await launchOf(podSpecOf(chart, "gateway"), surroundings);

const cleanups = [];
const processes = [];
afterAll(async () => {
  await Promise.all(processes.map((process) => process.stop("SIGKILL")));
  for (const cleanup of cleanups) cleanup();
  expect(missingRights(processes.flatMap(({ logs }) => logs))).toEqual([]);
});

async function startGateway(...args: string[]) {
  const [port, grpcPort] = [await freePort(), await freePort()];
  const all = [...launch.args.slice(1), `--port=${port}`, `--gateway-port=${grpcPort}`, ...args];
  const process = new ServeProcess(port, all, launch.env);
  processes.push(process);
  await process.start();
  const metric = async (name: string, labels?: object) => (await scrape(process))(`sparkshard_gateway_${name}`, labels);
  function connect() {
    const client = grpcClient(`http://127.0.0.1:${grpcPort}`);
    cleanups.push(() => client.destroy());
    return client;
  }
  return { process, metric, connect };
}
const [gateway, small] = await Promise.all([
  startGateway(),
  startGateway("--gateway-max-calls=4", "--gateway-hold-timeout=2s"),
]);

const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
const NEW_SESSION = encode({ 1: "session" });
const USED_SESSION = encode({ 1: "session", 8: "observed" });
const DIAGNOSIS = { cause: "ImagePullBackOff", blame: "Configuration", summary: "No image.", remedy: "Name one." };

/** A SparkConnect with a token, and a server of our own for its status to point at. */
async function newServer(is: "ready" | "asleep" | "starting" | "failed", labels = served) {
  const metadata = { namespace: await newNamespace("notebooks", labels), name: "spark" };
  const spec = { sparkVersion: "4.0.1", server: {}, executor: {} };
  await kube.create({ apiVersion: SPARK_CONNECTS.apiVersion, kind: SPARK_CONNECTS.kind, metadata, spec });
  const spark = await startGrpcServer();
  cleanups.push(spark.stop);
  function become(next: typeof is, sparkshard = {}) {
    const lastTransitionTime = "2030-01-01T00:00:00Z";
    const status = {
      state: { ready: "Ready", failed: "Failed" }[next] ?? "NotReady",
      conditions:
        next === "asleep" ? [{ type: ASLEEP, status: "True", reason: "Idle", message: "", lastTransitionTime }] : [],
      server: { podIp: next === "ready" ? "127.0.0.1" : null },
      sparkshard: { port: spark.port, ...sparkshard },
    };
    return kube.patch(SPARK_CONNECTS, metadata, { status }, { subresource: "status" });
  }
  await become(is);
  const token = await grantToken(kube, metadata, Date.now() + 3_600_000);
  const usedAt = async () => (await kube.get(SPARK_CONNECTS, metadata)).status.sparkshard.usedAt;
  const server = { metadata, spark, token, headers: bearer(token), become, usedAt };
  if (labels === served) await untilKnown(server, gateway, small);
  return server;
}

/** A goodbye shows that a gateway's watch has caught up, and changes nothing. */
async function untilKnown({ headers, spark }, ...gateways) {
  for (const { connect } of gateways) {
    await eventually(async () => (await call(connect(), "ReleaseSession", headers, NEW_SESSION)).status === 0);
  }
  spark.calls.length = 0;
}

describe.concurrent("a caller's right", () => {
  test("takes each stream of one connection to its own server, without its token", async () => {
    const servers = await Promise.all([newServer("ready"), newServer("ready")]);
    const client = gateway.connect();
    const results = await Promise.all(
      servers.map(({ headers }, i) => call(client, ["Config", "AnalyzePlan"][i], headers)),
    );
    expect(results).toMatchObject([{ status: 0 }, { status: 0 }]);
    const seen = servers.map(({ spark }) => spark.calls.map((headers) => headers[":path"].split("/").at(-1)));
    expect(seen).toEqual([["Config"], ["AnalyzePlan"]]);
    for (const { spark, token } of servers)
      expect(JSON.stringify([spark.calls, gateway.process.logs])).not.toContain(token);
  });

  test("is proved before anything wakes or is forwarded, and every refusal reads the same", async () => {
    const [asleep, ready, unserved] = await Promise.all([
      newServer("asleep"),
      newServer("ready"),
      newServer("ready", {}),
    ]);
    // The other server's annotation is copied whole, and still opens nothing here.
    const { annotations } = (await kube.get(SPARK_CONNECTS, ready.metadata)).metadata;
    await kube.patch(SPARK_CONNECTS, asleep.metadata, { metadata: { annotations } });
    const tokens = [
      "",
      newToken(asleep.metadata),
      newToken(ready.metadata),
      newToken({ namespace: ready.metadata.namespace, name: "missing" }),
      ready.token.replace(ready.metadata.namespace, asleep.metadata.namespace),
      annotations[TOKENS_ANNOTATION].slice(0, 64),
      await grantToken(kube, asleep.metadata, Date.now() - 1),
      unserved.token,
    ];
    const results = await Promise.all(tokens.map((token) => call(gateway.connect(), "ExecutePlan", bearer(token))));
    expect(new Set(results.map(({ status, message }) => `${status} ${message}`)).size).toBe(1);
    expect(results[0]).toMatchObject({ status: 16, message: expect.stringContaining("sparkshard connect") });
    const other = { ...ready.headers, ":path": "/grpc.health.v1.Health/Check" };
    expect(await call(gateway.connect(), "", other)).toMatchObject({ status: 12 });
    for (const { usedAt, spark } of [asleep, ready, unserved])
      expect([await usedAt(), spark.calls]).toEqual([undefined, []]);
  });

  test("comes from `sparkshard connect`, to an editor of that server and not to a reader, until it is revoked", async () => {
    const { metadata } = await newServer("ready");
    const { namespace } = metadata;
    async function as(account: string, verbs: string) {
      await kubectl("-n", namespace, "create", "serviceaccount", account);
      await kubectl("-n", namespace, "create", "role", account, `--verb=${verbs}`, "--resource=sparkconnects");
      const subject = `--serviceaccount=${namespace}:${account}`;
      await kubectl("-n", namespace, "create", "rolebinding", account, `--role=${account}`, subject);
      const { env } = await launchOf({ serviceAccountName: account, containers: [{}] }, { ...surroundings, namespace });
      const common = [BUNDLE, "connect", "-n", namespace, `--operator-namespace=${operatorNamespace}`];
      return (...args: string[]) =>
        promisify(execFile)(process.execPath, [...common, ...args], { env: { KUBECONFIG: env.KUBECONFIG } }).then(
          ({ stdout }) => stdout,
          ({ stderr }) => stderr,
        );
    }
    const [editor, reader] = await Promise.all([as("editor", "get,patch"), as("reader", "get")]);
    const [url, refusal, missing, elsewhere] = await Promise.all([
      editor("spark"),
      reader("spark"),
      editor("other"),
      editor("spark", "--operator-namespace=default"),
    ]);
    expect(refusal).toMatch(/cannot patch resource "sparkconnects"/);
    expect(missing).toContain("There is no SparkConnect other");
    expect(elsewhere).toContain("No gateway was found in the namespace default");
    const [address, token] = url.trim().split("/;authorization=Bearer%20");
    expect(address).toBe(`sc://sparkshard-gateway.${operatorNamespace}.svc.cluster.local:15002`);
    expect(JSON.stringify(await kube.get(SPARK_CONNECTS, metadata))).not.toContain(token.split(".")[2]);
    await eventually(async () => (await call(gateway.connect(), "Config", bearer(token))).status === 0);
    expect(await editor("spark", "--revoke")).toBe("Revoked 2 URLs of spark.\n");
    await eventually(async () => (await call(gateway.connect(), "Config", bearer(token))).status === 16);
  });

  test("ends an open upload when it is revoked", async () => {
    const { metadata, headers, spark } = await newServer("ready");
    const cancelled = new Promise((resolve) => {
      spark.handle = (stream) => respond(stream).resume().once("close", resolve);
    });
    const { stream, result } = open(gateway.connect(), "AddArtifacts", headers);
    await once(stream, "response");
    await revokeTokens(kube, metadata);
    stream.once("trailers", () => stream.end());
    expect(await result()).toMatchObject({ status: 16 });
    await cancelled;
  });

  test("ends with its server, even for a held call", async () => {
    const { metadata, headers, usedAt } = await newServer("asleep");
    const held = call(gateway.connect(), "ExecutePlan", headers, NEW_SESSION);
    await found(usedAt);
    await kube.delete(SPARK_CONNECTS, metadata);
    expect(await held).toMatchObject({ status: 16 });
  });

  test("needs no right of the gateway's to Secrets, pods or specs", async () => {
    const { namespace } = (await newServer("ready")).metadata;
    const account = `--as=system:serviceaccount:${operatorNamespace}:sparkshard-gateway`;
    const rights = await kubectl("auth", "can-i", "--list", "-n", namespace, account);
    expect(rights).toMatch(/^sparkconnects.sparkoperator.k8s.io .*\[list watch\]$/m);
    expect(rights).not.toMatch(/secrets|pods|\*\.\*/);
  });
});

describe.concurrent("a server that is not ready", () => {
  test("has its calls held, up to 100, and gets each of them whole once it listens", async () => {
    const { headers, usedAt, become } = await newServer("asleep");
    const client = gateway.connect();
    const requests = Array.from({ length: 101 }, (_, i) => encode({ 1: "new", 3: randomBytes(i === 0 ? 2e6 : 50) }));
    const results = requests.map((request) => call(client, "AnalyzePlan", headers, request));
    expect(await Promise.race(results)).toMatchObject({ status: 8, message: expect.stringContaining("100 calls") });
    await found(usedAt);
    await become("starting");
    // Its pod can be ready before its port is open.
    const port = await freePort();
    await become("ready", { port });
    await consistently(async () => (await gateway.metric("held_calls")) >= 100, { forMs: 500 });
    cleanups.push((await startGrpcServer("127.0.0.1", port)).stop);
    const answers = await Promise.all(results);
    expect(answers.filter(({ status, body }, i) => status === 0 && body.equals(frame(requests[i])))).toHaveLength(100);
  });

  test("answers a held call with the diagnosis when its start fails", async () => {
    const { headers, usedAt, become } = await newServer("asleep");
    const held = call(gateway.connect(), "ExecutePlan", headers, NEW_SESSION);
    await found(usedAt);
    await become("failed", { diagnosis: { ...DIAGNOSIS, since: "2030-01-01T00:00:00Z" } });
    expect(await held).toMatchObject({
      status: 9,
      message: expect.stringMatching(/ImagePullBackOff.*No image.*Name one/),
    });
  });

  test("is not woken by goodbyes, none of which is told to try again", async () => {
    const { headers, usedAt } = await newServer("asleep");
    const client = gateway.connect();
    const cleanUp = encode({ 1: "session", 3: encode({ 2: encode({ 17: encode({ 7: "" }) }) }), 8: "observed" });
    const results = await Promise.all([
      ...["ReleaseSession", "ReleaseExecute", "Interrupt", "FetchErrorDetails"].map((method) =>
        call(client, method, headers, NEW_SESSION),
      ),
      call(client, "ExecutePlan", headers, cleanUp),
    ]);
    expect(results.map(({ status }) => status)).toEqual([0, 0, 9, 9, 13]);
    expect(results[0].body).toEqual(frame(NEW_SESSION));
    await consistently(async () => (await usedAt()) === undefined);
  });

  test("tells a session from before its sleep at once that it has ended, and is woken", async () => {
    const { headers, usedAt } = await newServer("asleep");
    const { status, details } = await call(gateway.connect(), "ExecutePlan", headers, USED_SESSION);
    expect([status, details.toString()]).toEqual([13, expect.stringContaining("INVALID_HANDLE.SESSION_CHANGED")]);
    expect(await usedAt()).toBeDefined();
  });

  test("keeps its sessions while its pod is only unready", async () => {
    const { metadata, headers, usedAt, become } = await newServer("ready");
    await kube.patch(SPARK_CONNECTS, metadata, { status: { state: "NotReady" } }, { subresource: "status" });
    const held = call(gateway.connect(), "ExecutePlan", headers, USED_SESSION);
    await found(usedAt);
    await become("ready");
    expect(await held).toMatchObject({ status: 0 });
  });
});

test.concurrent("an open stream renews the time of use, and is told to try again when its pod is replaced", async () => {
  const { headers, usedAt, become, spark } = await newServer("ready");
  spark.handle = (stream) => respond(stream);
  const running = call(gateway.connect(), "ExecutePlan", headers);
  const first = await found(usedAt);
  await eventually(async () => (await usedAt()) > first);
  await become("ready", { serial: 2 });
  expect(await running).toMatchObject({ status: 14 });
});

test.concurrent("a connection that proves no right is closed", async () => {
  const client = gateway.connect();
  await call(client, "Config");
  await eventually(() => client.destroyed);
});

test.concurrent("a gateway that trails the API server ends no live session, and keeps to its connections", async () => {
  const [woken, unvisited] = await Promise.all([newServer("asleep"), newServer("ready")]);
  const proxy = await startProxy(launch.env.KUBECONFIG);
  cleanups.push(proxy.stop);
  const trailing = await startGateway(`--kubeconfig=${proxy.kubeconfig}`, "--gateway-hold-timeout=2s");
  const query = ({ headers }) => call(trailing.connect(), "ExecutePlan", headers, USED_SESSION);
  proxy.holdWatches();
  await woken.become("ready");
  expect(await query(woken)).toMatchObject({ status: 0 });

  const outage = proxy.rule({ verb: "patch" }, { drop: true });
  const statuses = new Set();
  await eventually(async () => statuses.add((await query(woken)).status) && outage.hits > 1, { intervalMs: 500 });
  expect(statuses).toEqual(new Set([0]));
  expect(await query(unvisited)).toMatchObject({ status: 9, message: expect.stringContaining("cannot reach the API") });
  expect(unvisited.spark.calls).toEqual([]);
});

describe("a gateway with small limits", () => {
  test("gives up on a start that takes too long, and says what holds it up", async () => {
    const { headers, become } = await newServer("starting");
    await become("starting", { diagnosis: { ...DIAGNOSIS, since: "2030-01-01T00:00:00Z" } });
    const result = await call(small.connect(), "Config", headers, NEW_SESSION);
    expect(result).toMatchObject({ status: 9, message: expect.stringMatching(/not ready within 2 s.*No image/) });
    expect(await small.metric("calls_total", { outcome: "timed_out" })).toBe(1);
  });

  test("keeps some of its calls from each server, refuses past all of them, and frees those that end", async () => {
    const servers = await Promise.all([1, 2, 3].map(() => newServer("ready")));
    const client = small.connect();
    const start = async ({ headers }) => {
      const { stream } = open(client, "ExecutePlan", headers);
      return (await once(stream, "response"))[0]["grpc-status"] ?? "open";
    };
    const outcomes = [];
    for (const index of [0, 0, 0, 1, 1, 2, 2]) outcomes.push(await start(servers[index]));
    expect(outcomes).toEqual(["open", "open", "8", "open", "8", "open", "8"]);
    client.destroy();
    await eventually(async () => (await small.metric("open_calls")) === 0);
  });
});

test("a stopping gateway sends held calls elsewhere, and lets open ones finish", async () => {
  const [asleep, ready] = await Promise.all([newServer("asleep"), newServer("ready")]);
  const client = gateway.connect();
  const held = call(client, "ExecutePlan", asleep.headers, NEW_SESSION);
  const { stream, result } = open(client, "AddArtifacts", ready.headers);
  await once(stream, "response");
  await eventually(async () => (await gateway.metric("held_calls")) === 1);
  const stopped = gateway.process.stop();
  expect(await held).toMatchObject({ status: 14 });
  stream.end("late");
  expect(await result()).toMatchObject({ status: 0, body: Buffer.from("late") });
  await stopped;
  expect(gateway.process.child.exitCode).toBe(0);
});
