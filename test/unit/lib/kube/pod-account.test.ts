import { afterEach, expect, test, vi } from "vitest";
import { loadCredentials } from "../../../../lib/kube/credentials.ts";

/** What the kubelet mounts, and nothing else. */
const files = vi.hoisted(() => new Map<string, string>());
vi.mock("node:fs", () => ({
  existsSync: (path: string) => files.has(path),
  readFileSync: (path: string, encoding?: string) => (encoding ? files.get(path) : Buffer.from(files.get(path))),
}));
const mount = (name: string, text: string) => files.set(`/var/run/secrets/kubernetes.io/serviceaccount/${name}`, text);
afterEach(() => vi.unstubAllEnvs());

test.for([
  ["10.96.0.1", "https://10.96.0.1:443"],
  ["fd00::1", "https://[fd00::1]:443"],
])("a pod reaches %s as its service account, past any proxy, and follows its token", async ([host, server]) => {
  vi.stubEnv("KUBERNETES_SERVICE_HOST", host);
  vi.stubEnv("KUBERNETES_SERVICE_PORT", "443");
  vi.stubEnv("HTTPS_PROXY", "http://proxy.test");
  mount("ca.crt", "authority");
  mount("namespace", "operators\n");
  mount("token", "first\n");

  const { context, ...first } = await loadCredentials();
  expect(first).toEqual({
    namespace: "operators",
    server,
    tls: { ca: Buffer.from("authority") },
    headers: { Authorization: "Bearer first" },
    expiresAt: Number.POSITIVE_INFINITY,
  });
  mount("token", "second");
  expect((await loadCredentials(undefined, context)).headers).toEqual({ Authorization: "Bearer second" });
});
