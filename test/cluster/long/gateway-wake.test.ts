import { afterAll, expect, test } from "vitest";
import { grantToken } from "../../../cli/connect/grant.ts";
import { CONNECT_PORT } from "../../../lib/kinds/spark-connect/names.ts";
import { TOKENS_ANNOTATION } from "../../../lib/kinds/spark-connect/tokens.ts";
import { freePort } from "../../../local/ports.ts";
import { eventually, useCluster } from "../../support/cluster.ts";
import { watchServers } from "../../support/connect.ts";
import { connectServer } from "../../support/connect-manifests.ts";
import { call, grpcClient, startGrpcServer } from "../../support/grpc.ts";
import { startOperator } from "../../support/operator.ts";

const { kube, kubectl } = await useCluster();
const operator = await startOperator();
const namespace = await operator.namespace("notebooks");
const servers = await watchServers(kube, namespace);
afterAll(() => {
  servers.stop();
  return operator.stop();
});
const ports = [await freePort(), await freePort()];
await Promise.all(ports.map((port) => operator.add("--roles=gateway", `--gateway-port=${port}`)));

async function create(name: string, options: object) {
  await kube.create(connectServer(namespace, name, options));
  const token = await grantToken(kube, { namespace, name }, Date.now() + 3_600_000);
  return { server: servers.server(name), headers: { authorization: `Bearer ${token}` } };
}

function clientsOf(onTestFinished) {
  const clients = ports.map((port) => grpcClient(`http://127.0.0.1:${port}`));
  for (const client of clients) onTestFinished(() => client.destroy());
  return clients;
}

test.concurrent("50 calls through two gateways start one pod of a sleeping server", async ({ onTestFinished }) => {
  const { server, headers } = await create("sleeps", {
    metadata: { annotations: { "sparkshard.io/idle-timeout": "30s" } },
  });
  await server.is("ready");
  // A new token restarts nothing.
  await grantToken(kube, { namespace, name: "sleeps" }, Date.now() + 3_600_000);
  await server.is("asleep");
  await eventually(() => server.pods().length === 0);

  const clients = clientsOf(onTestFinished);
  const calls = Array.from({ length: 50 }, (_, index) => call(clients[index % 2], "ExecutePlan", headers));
  const status = await server.is("ready");
  // A simulated pod has an address of its own on loopback, and runs nothing there.
  expect(status.server.podIp).toMatch(/^127\./);
  const spark = await startGrpcServer(status.server.podIp, CONNECT_PORT);
  onTestFinished(spark.stop);
  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual(Array(50).fill(0));
  expect([spark.calls.length, server.serversRun().length]).toEqual([50, 2]);
});

test.concurrent("a call to a server whose image is missing gets the operator's diagnosis", async ({
  onTestFinished,
}) => {
  const { headers } = await create("unpulled", { script: "wait=ImagePullBackOff" });
  const [client] = clientsOf(onTestFinished);
  await eventually(async () =>
    expect(await call(client, "Config", headers)).toMatchObject({
      status: 9,
      message: expect.stringMatching(/unpulled failed to start. ImagePullBackOff: /),
    }),
  );
});

test.concurrent("admission refuses a token in place of its hash", async () => {
  await create("mistaken", {});
  const annotation = `${TOKENS_ANNOTATION}=${namespace}.mistaken.${"a".repeat(32)}`;
  await expect(
    kubectl("-n", namespace, "annotate", "--overwrite", "sparkconnect/mistaken", annotation),
  ).rejects.toThrow(/line 1 must be a token's SHA-256/);
});
