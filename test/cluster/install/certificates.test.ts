import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { pino } from "pino";
import { describe, expect, test } from "vitest";
import { register } from "../../../cli/install/register.ts";
import { issueCertificate } from "../../../lib/http/certificate.ts";
import { ROTATE_ANNOTATION, textOf } from "../../../lib/http/credential-secret.ts";
import { PODS, SECRETS } from "../../../lib/kube/resources.ts";
import {
  CONFIGURATION_RESOURCES,
  configurationName,
  MUTATING_CONFIGURATIONS,
  readConfigurations,
} from "../../../webhooks/certificates/configurations.ts";
import { reconnectPastOldPods } from "../../../webhooks/certificates/reconnect.ts";
import { certificatesIn } from "../../../webhooks/certificates/rotation.ts";
import { serveCertificate } from "../../../webhooks/certificates/serve.ts";
import { CERTIFICATE_SECRET } from "../../../webhooks/certificates/store.ts";
import { eventually, useCluster } from "../../support/cluster.ts";

const { kube, namespace } = await useCluster();
const log = pino({ level: "silent" });
const hosts = ["127.0.0.1"];
const DAY_MS = 86_400_000;

/** A webhook that admits everything and by default closes each connection, so that every call checks the certificate anew. */
async function setUp(onFinished, keeperSettings = {}, connection = "close") {
  const [operatorNamespace, jobs] = await Promise.all([namespace("certificates"), namespace("certificates-jobs")]);
  const server = createServer(async (request, response) => {
    const { request: review } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    response.writeHead(200, { "content-type": "application/json", connection });
    const answer = { uid: review.uid, allowed: true };
    response.end(JSON.stringify({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", response: answer }));
  });
  let calls = 0;
  let lastCaller: Socket;
  server.on("request", ({ socket }) => {
    calls++;
    lastCaller = socket;
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const settings = { operatorNamespace, hosts, log, settleMs: 3000, ...keeperSettings };
  const stops: (() => unknown)[] = [() => server.close()];
  onFinished(async () => {
    for (const stop of stops) stop();
    const name = configurationName(operatorNamespace);
    await Promise.all(CONFIGURATION_RESOURCES.map((resource) => kube.delete(resource, { name })));
  });
  const served: string[] = [];
  const pod = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { namespace: jobs, name: "probe", labels: { "sparkshard.io/pod-settings": "true" } },
    spec: { containers: [{ name: "main", image: "none" }] },
  };
  const admit = async () => {
    const before = calls;
    await kube.create(pod, { dryRun: true });
    expect(calls).toBeGreaterThan(before);
    return lastCaller;
  };
  const keep = async (more = {}) => {
    const certificate = await serveCertificate(kube, { ...settings, ...more });
    stops.push(() => certificate.stop());
    return certificate;
  };
  return {
    operatorNamespace,
    secret: { namespace: operatorNamespace, name: CERTIFICATE_SECRET },
    served,
    admit,
    keep,
    register: () => register(kube, { url, operatorNamespace, apis: ["kubeflow"], namespaces: [jobs], log }),
    /** As in the chart, the server only reads what the keepers write. */
    async serve() {
      const reader = await keep({ external: true });
      const use = (pair) => {
        server.setSecureContext(pair);
        served.push(pair.cert);
      };
      use(reader.current);
      reader.onChange(use);
      await eventually(admit);
    },
  };
}

function tlsSecret(metadata, { cert, key, authority }) {
  const stringData = { "tls.crt": cert, "tls.key": key, "ca.crt": authority };
  return { apiVersion: "v1", kind: "Secret", type: "kubernetes.io/tls", metadata, stringData };
}

describe.concurrent("the webhook certificate", () => {
  test("replicas that register and start together share one", async ({ onTestFinished }) => {
    const install = await setUp(onTestFinished);
    const start = () => install.register().then(() => install.keep());
    const replicas = await Promise.all([start(), start(), start(), start()]);
    expect(new Set(replicas.map(({ current }) => current.cert)).size).toBe(1);
    expect(certificatesIn(textOf(await kube.get(SECRETS, install.secret), "ca.crt"))).toHaveLength(1);
    await install.serve();
  });

  test("one left by an install under another name is reissued", async ({ onTestFinished }) => {
    const install = await setUp(onTestFinished);
    const old = await issueCertificate(["old-name.elsewhere.svc"], Date.now(), 365 * DAY_MS);
    await kube.create(tlsSecret(install.secret, old));
    await install.register();
    await install.serve();
    expect(install.served).not.toContain(old.cert);
  });

  test("one near expiry is rotated with no failed admission, and then distrusted", async ({ onTestFinished }) => {
    const install = await setUp(onTestFinished);
    const old = await issueCertificate(hosts, Date.now(), 200 * DAY_MS);
    await kube.create(tlsSecret(install.secret, old));
    await install.register();
    await install.serve();
    await Promise.all([install.keep({ lifetimeMs: 900 * DAY_MS }), install.keep({ lifetimeMs: 900 * DAY_MS })]);

    const trusted = async () => {
      const { webhooks } = await kube.get(MUTATING_CONFIGURATIONS, {
        name: configurationName(install.operatorNamespace),
      });
      return Buffer.from(webhooks[0].clientConfig.caBundle, "base64").toString();
    };
    const failures: unknown[] = [];
    await eventually(
      async () => {
        await install.admit().catch((error) => failures.push(error));
        return !(await trusted()).includes(old.authority);
      },
      { intervalMs: 15 },
    );
    await install.admit();
    expect(failures).toEqual([]);
    expect(install.served).toHaveLength(2);
    expect(Date.parse(new X509Certificate(install.served[1]).validTo)).toBeGreaterThan(Date.now() + 899 * DAY_MS);
  });

  test("an annotation rotates it once", async ({ onTestFinished }) => {
    const install = await setUp(onTestFinished, { settleMs: 200 });
    await install.register();
    await install.serve();
    await install.keep();
    await kube.patch(SECRETS, install.secret, { metadata: { annotations: { [ROTATE_ANNOTATION]: "now" } } });
    await eventually(async () => {
      const secret = await kube.get(SECRETS, install.secret);
      expect(install.served).toHaveLength(2);
      expect(certificatesIn(textOf(secret, "ca.crt"))).toHaveLength(1);
      expect(secret.metadata.annotations).toBeUndefined();
    });
    await eventually(install.admit);
  });

  test("the API server connects anew while a pod that does not drain stops", async ({ onTestFinished }) => {
    const install = await setUp(onTestFinished, {}, "keep-alive");
    await install.register();
    await install.serve();
    await install.keep();
    const { operatorNamespace } = install;
    const startPod = async (name: string, more = {}) => {
      const labels = { "app.kubernetes.io/name": "sparkshard", "app.kubernetes.io/component": "webhooks", ...more };
      // With no kubelet to end it, it stays for its grace period.
      const spec = { nodeName: "absent", containers: [{ name: "main", image: "none" }] };
      const metadata = { namespace: operatorNamespace, name, labels };
      return (await kube.create({ apiVersion: "v1", kind: "Pod", metadata, spec })).metadata;
    };
    const stopping = new AbortController();
    onTestFinished(() => stopping.abort());
    const reconnect = () => reconnectPastOldPods(kube, { operatorNamespace, log, signal: stopping.signal });
    const bundle = async () => textOf(await kube.get(SECRETS, install.secret), "ca.crt");
    const original = await bundle();

    await kube.delete(PODS, await startPod("new", { "sparkshard.io/drains": "true" }));
    await kube.delete(PODS, await startPod("behind-front", { "serving.knative.dev/service": "sparkshard-webhooks" }));
    await reconnect();
    const old = await startPod("old");
    const reconnecting = reconnect();
    const callers = [await install.admit()];
    expect(await install.admit()).toBe(callers[0]);
    expect(await bundle()).toBe(original);

    await kube.delete(PODS, old);
    await eventually(async () => {
      callers.push(await install.admit());
      expect(new Set(callers).size).toBeGreaterThan(2);
    });
    await kube.delete(PODS, old, { gracePeriodSeconds: 0 });
    await reconnecting;
    expect((await bundle()).replace(/^# \d+\n/, "")).toBe(original);
    expect(install.served).toHaveLength(1);
  });

  test("a wiped CA bundle and a deleted Secret are both repaired", async ({ onTestFinished }) => {
    const install = await setUp(onTestFinished);
    await install.register();
    await install.serve();
    await install.keep();
    const bundles = async () =>
      (await readConfigurations(kube, install.operatorNamespace)).map(
        ({ webhooks }) => webhooks[0].clientConfig.caBundle,
      );
    const before = await bundles();
    for (const resource of CONFIGURATION_RESOURCES) {
      const wipe = [{ op: "remove", path: "/webhooks/0/clientConfig/caBundle" }];
      await kube.patch(resource, { name: configurationName(install.operatorNamespace) }, wipe);
    }
    await eventually(async () => expect(await bundles()).toEqual(before));

    await kube.delete(SECRETS, install.secret);
    await eventually(() => expect(install.served).toHaveLength(2));
    await eventually(install.admit);
  });

  test("one from cert-manager is waited for, followed and never written", async ({ onTestFinished }) => {
    const install = await setUp(onTestFinished);
    const [first, second] = await Promise.all([1, 2].map(() => issueCertificate(hosts, Date.now(), DAY_MS)));
    const starting = install.keep({ external: true });
    await kube.apply(tlsSecret(install.secret, first));
    const reader = await starting;
    expect(reader.current.cert).toBe(first.cert);
    const { metadata } = await kube.apply(tlsSecret(install.secret, second));
    await eventually(() => expect(reader.current.cert).toBe(second.cert));
    expect((await kube.get(SECRETS, install.secret)).metadata.resourceVersion).toBe(metadata.resourceVersion);
  });
});
