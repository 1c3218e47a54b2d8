import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { pino } from "pino";
import { describe, expect, type TestContext, test } from "vitest";
import { Kube } from "../../lib/kube/client.ts";
import { isRefusal } from "../../lib/kube/errors.ts";
import { Informer } from "../../lib/kube/informer.ts";
import { CONFIG_MAPS } from "../../lib/kube/resources.ts";
import { consistently, eventually, found, useCluster } from "../support/cluster.ts";
import { type FaultProxy, startProxy } from "../support/proxy.ts";

const cluster = await useCluster();
const WATCH = { verb: "watch" };

/** A client behind its own proxy, and a namespace whose ConfigMaps it can follow. */
async function setUp({ onTestFinished }: TestContext, kubeconfigOf = async (proxy: FaultProxy) => proxy.kubeconfig) {
  const [proxy, namespace] = await Promise.all([startProxy(cluster.kubeconfig), cluster.namespace("faults")]);
  const kube = await Kube.connect(await kubeconfigOf(proxy));
  const informers: Informer<object, string>[] = [];
  onTestFinished(async () => {
    for (const informer of informers) informer.stop();
    await kube.close();
    await proxy.stop();
  });
  const configMap = (name: string) => ({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { namespace, name, labels: { mine: "true" } },
  });
  async function follow(silenceMs?: number) {
    const informer = new Informer(kube, {
      resource: CONFIG_MAPS,
      namespace,
      labelSelector: "mine",
      silenceMs,
      log: pino({ level: "silent" }),
      keep: ({ metadata }) => metadata.name,
    });
    informers.push(informer);
    await informer.ready;
    return (...names: string[]) => eventually(() => expect([...informer.values()].sort()).toEqual(names));
  }
  return { proxy, kube, namespace, configMap, follow, add: (name: string) => cluster.kube.create(configMap(name)) };
}

describe.concurrent("a watch", () => {
  test("that dies silently is noticed and opened again", async (context) => {
    const { proxy, follow, add } = await setUp(context);
    proxy.rule(WATCH, { times: 1, onWatch: (watch) => watch.silence() });
    const sees = await follow(2000);
    await add("new");
    await sees("new");
    expect(proxy.seen(WATCH).length).toBeGreaterThan(1);
    expect(proxy.seen({ verb: "list" })).toHaveLength(1);
  });

  describe.for([
    ["an event", { onWatch: (watch) => watch.fail(410) }],
    ["an HTTP status", { respond: { code: 410 } }],
  ] as const)("whose version has expired, told by %s,", ([, expiry]) => {
    test("is followed by a fresh list that shows what was missed", async (context) => {
      const { proxy, follow, add } = await setUp(context);
      const old = await add("old");
      const missChanges = () => Promise.all([add("new"), cluster.kube.delete(CONFIG_MAPS, old.metadata)]);
      proxy.rule(WATCH, { times: 1, before: missChanges, ...expiry });
      const sees = await follow();
      await sees("new");
      await found(() => proxy.seen(WATCH)[1]);
      expect(proxy.requests.map(({ verb }) => verb)).toEqual(["list", "watch", "list", "watch"]);
      const [stale, fresh] = proxy.seen(WATCH).map(({ query }) => Number(query.resourceVersion));
      expect(fresh).toBeGreaterThan(stale);
    });

    test("backs off when that keeps happening", async (context) => {
      const { proxy, follow } = await setUp(context);
      proxy.rule(WATCH, expiry);
      await follow();
      const sixth = await found(() => proxy.seen({ verb: "list" })[5]);
      // The least that waits of 200, 400, 800 and 1,600 ms can shrink to by jitter.
      expect(sixth.at - proxy.requests[0].at).toBeGreaterThan(1400);
    });
  });

  test("that is throttled waits as long as it is told", async (context) => {
    const { proxy, follow } = await setUp(context);
    proxy.rule(WATCH, { times: 1, respond: { code: 429, body: "Too many requests", retryAfter: 1 } });
    await follow();
    const second = await found(() => proxy.seen(WATCH)[1]);
    expect(second.at - proxy.seen(WATCH)[0].at).toBeGreaterThan(950);
  });

  test("that is held up delivers everything once it moves", async (context) => {
    const { proxy, follow, add } = await setUp(context);
    const sees = await follow();
    const release = proxy.holdWatches();
    await add("late");
    await consistently(() => sees(), { forMs: 300 });
    release();
    await sees("late");
  });
});

describe.concurrent("a request", () => {
  test("whose reply is lost is not repeated, and is no refusal", async (context) => {
    const { proxy, kube, configMap } = await setUp(context);
    proxy.rule({ verb: "create", resource: "configmaps", name: "once" }, { times: 1, loseReply: true });
    await expect(kube.create(configMap("once"))).rejects.not.toSatisfy(isRefusal);
    expect(proxy.requests.map(({ code }) => code)).toEqual([201]);
    expect(await kube.get(CONFIG_MAPS, configMap("once").metadata)).toBeDefined();
  });

  test("to delete leaves its connection open for the next", async (context) => {
    const { kube, configMap } = await setUp(context);
    let connections = 0;
    const count = ({ connectParams }) => {
      if (connectParams.port === new URL(kube.connection.server).port) connections++;
    };
    subscribe("undici:client:connected", count);
    context.onTestFinished(() => void unsubscribe("undici:client:connected", count));
    for (let index = 0; index < 20; index++) await kube.delete(CONFIG_MAPS, configMap("absent").metadata);
    // A connection is freed a moment after its reply, so two may take turns.
    expect([1, 2]).toContain(connections);
  });

  test.for(["tokenFile", "token-file"])("and a watch recover when the token in %s rotates", async (key, context) => {
    const subjects = await cluster.namespace("tokens");
    const issueToken = async () => (await cluster.kubectl("create", "token", "default", "-n", subjects)).trim();
    const [oldToken, newToken] = [await issueToken(), await issueToken()];
    const { proxy, kube, namespace, follow, add } = await setUp(context, async (proxy) => {
      await writeFile(join(proxy.dir, "token"), `${oldToken}\n`);
      // kubectl takes a relative path from the kubeconfig's folder.
      return proxy.kubeconfigFor({ [key]: key === "tokenFile" ? "token" : join(proxy.dir, "token") });
    });
    const account = `--serviceaccount=${subjects}:default`;
    await cluster.kubectl("create", "rolebinding", "reader", "-n", namespace, "--clusterrole=view", account);
    const sees = await follow();
    const watch = await found(() => proxy.watches()[0]);

    await writeFile(join(proxy.dir, "token"), newToken);
    proxy.rule({ token: oldToken }, { respond: { code: 401 } });
    const refusedOnce = proxy.rule({ token: newToken }, { times: 1, respond: { code: 401 } });
    watch.end();
    await found(() => proxy.watches({ token: newToken })[0]);
    await add("after");
    await sees("after");
    expect(refusedOnce.hits).toBe(1);
    expect(await kube.get(CONFIG_MAPS, { namespace, name: "after" })).toBeDefined();
  });
});

test("1,000 reconnects and 10,000 requests leave one watch, few sockets and no garbage", async (context) => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const { proxy, kube, namespace, follow, add } = await setUp(context);
  const heapUsed = () => {
    proxy.requests.length = 0;
    collectGarbage();
    return process.memoryUsage().heapUsed;
  };
  const heapBefore = heapUsed();

  // An event resets the back-off, so that the next attempt comes at once.
  const breaks = proxy.rule(WATCH, {
    times: 1000,
    onWatch(watch) {
      watch.send({ type: "BOOKMARK", object: { metadata: { resourceVersion: watch.request.query.resourceVersion } } });
      if (breaks.hits % 10 === 0) watch.cut();
      else watch.end();
    },
  });
  // The proxy answers most of these itself, which spares the API server that other tests share.
  proxy.rule({ name: "found" }, { respond: { code: 200, body: {} } });
  proxy.rule({ name: "broken" }, { respond: { code: 500 } });
  const sees = await follow();
  const callers = 4;
  const call = async () => {
    for (let count = 0; count < 10_000 / callers; count++) {
      const name = count % 20 === 0 ? "absent" : count % 2 === 0 ? "found" : "broken";
      const outcome = await kube.get(CONFIG_MAPS, { namespace, name }).catch(({ code }) => code);
      expect(outcome).toEqual({ found: {}, broken: 500, absent: undefined }[name]);
    }
  };
  await Promise.all(Array.from({ length: callers }, call));
  await eventually(() => expect(proxy.seen(WATCH)).toHaveLength(1001), { timeoutMs: 100_000 });

  await add("last");
  await sees("last");
  expect(proxy.watches()).toHaveLength(1);
  // The pool keeps a connection for each call that was in flight, and one more each while it is being freed.
  await eventually(() => expect(proxy.openSockets()).toBeLessThanOrEqual(2 * (callers + 1)));
  await eventually(() => expect(heapUsed() - heapBefore).toBeLessThan(10 * 2 ** 20));
});
