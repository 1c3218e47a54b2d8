import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer as createPlainServer } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, test, vi } from "vitest";
import { issueCertificate } from "../../lib/http/certificate.ts";
import { Kube } from "../../lib/kube/client.ts";
import { ExecPlugin } from "../../lib/kube/exec-plugin.ts";
import { ensureTools } from "../../local/tools.ts";
import { BUNDLE, eventually } from "../support/cluster.ts";

const kubectl = join(await ensureTools("kubernetes"), "kubectl");
const root = await mkdtemp(join(tmpdir(), "kubeconfig-"));
const { cert, key, authority } = await issueCertificate(["127.0.0.1", "api.test"], Date.now(), 3_600_000);

/** The servers stand in for no API: they only note who came, and how. A path starts with the name of its case. */
const arrivals = new Map<string, object>();
const tunnels = new Map<number, string | undefined>();
const refusedTokens = new Set<string>();
const note = (server: string) => (request, response) => {
  const { authorization, "impersonate-user": as, "impersonate-group": groups } = request.headers;
  const proxied = tunnels.get(request.socket.remotePort) ?? (request.url.startsWith("http:") ? "forwarded" : undefined);
  const arrival = { server, authorization, as, groups, proxied };
  arrivals.set(new URL(request.url, "http://api.test").pathname.split("/")[1], arrival);
  response.writeHead(refusedTokens.has(authorization) ? 401 : 200, { "content-type": "application/json" });
  response.end(JSON.stringify({ items: [], metadata: {}, authorization }));
};
const servers = [
  createServer({ cert, key }, note("secure")),
  ...["plain", "proxy"].map((name) => createPlainServer(note(name))),
];
await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
const [secure, plain, proxy] = servers.map((server) => `127.0.0.1:${server.address().port}`);
servers[2].on("connect", (request, client) => {
  const upstream = connect(servers[0].address().port, "127.0.0.1", () => {
    tunnels.set(upstream.localPort, `${request.url} ${request.headers["proxy-authorization"] ?? ""}`.trim());
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    client.pipe(upstream).pipe(client);
  });
  for (const socket of [client, upstream]) socket.on("error", () => {});
});
afterAll(async () => {
  for (const server of servers) server.close().closeAllConnections();
  await rm(root, { recursive: true });
});

const trusted = { "certificate-authority-data": Buffer.from(authority).toString("base64") };
const config = ({ cluster = {}, user = { token: "first" }, context = {}, ...rest } = {}) => ({
  apiVersion: "v1",
  kind: "Config",
  "current-context": "one",
  clusters: [{ name: "one", cluster: { server: `https://${secure}/CASE`, ...trusted, ...cluster } }],
  users: [{ name: "one", user }],
  contexts: [{ name: "one", context: { cluster: "one", user: "one", ...context } }],
  ...rest,
});

/** Notes each run in a file beside it, and answers with the run's number. */
const PLUGIN = `#!/bin/sh
echo "$KUBERNETES_EXEC_INFO" >> "$0.runs"
while [ -e "$0.hold" ]; do sleep 0.05; done
printf '{"kind":"ExecCredential","apiVersion":"client.authentication.k8s.io/v1","status":{"token":"%s-%s"%s}}' \\
  "$1" "$(grep -c . "$0.runs")" "$MORE"
`;
const exec = (name: string, more = {}) => ({
  exec: {
    apiVersion: "client.authentication.k8s.io/v1",
    command: "./plugin",
    args: [name],
    interactiveMode: "Never",
    ...more,
  },
});

async function folder(name: string, ...files: (object | string | undefined)[]) {
  const dir = join(root, name);
  await mkdir(dir);
  await writeFile(join(dir, "plugin"), PLUGIN, { mode: 0o755 });
  const paths = files.map((_, index) => join(dir, `config-${index}`));
  for (const [index, file] of files.entries()) {
    if (file !== undefined) await writeFile(paths[index], file && JSON.stringify(file).replaceAll("CASE", name));
  }
  const runs = async () => (await readFile(join(dir, "plugin.runs"), "utf8")).trim().split(/\n+/);
  return { dir, paths, runs };
}

const FIRST = { server: "secure", authorization: "Bearer first" };
const part = (claims: object) => Buffer.from(JSON.stringify(claims)).toString("base64url");
/** Its token holds, so the issuer is never asked. */
const OIDC = {
  "client-id": "kubectl",
  "idp-issuer-url": `https://${secure}/issuer`,
  "id-token": `${part({ alg: "none" })}.${part({ exp: 4_000_000_000 })}.unsigned`,
};
const far = { server: "https://api.test/CASE" };
const second = { name: "two", context: { cluster: "one", user: "two" } };
const onlySecond = {
  "current-context": "two",
  contexts: [second],
  users: [{ name: "two", user: { token: "second" } }],
};

describe.concurrent("kubectl and sparkshard reach the same server as the same user", () => {
  test.for([
    ["missing-file", [undefined, config(), undefined], FIRST],
    ["empty-file", ["", config()], FIRST],
    ["shared-names", [config(), config({ user: { token: "second" } })], FIRST],
    ["first-context", [config(), config(onlySecond)], FIRST],
    [
      "named-context",
      [config(), config(onlySecond)],
      { ...FIRST, authorization: "Bearer second" },
      {},
      ["--context=two"],
    ],
    ["half-written-entry", [config(), config({ clusters: [{ name: "new", cluster: {} }] })], FIRST],
    [
      "oidc",
      [config({ user: { "auth-provider": { name: "oidc", config: OIDC } } })],
      { ...FIRST, authorization: `Bearer ${OIDC["id-token"]}` },
    ],
    ["plain-http", [config({ cluster: { server: `http://${plain}/CASE` } })], { server: "plain" }],
    [
      "groups",
      [config({ user: { token: "first", as: "dev", "as-groups": ["a", "b"] } })],
      { ...FIRST, as: "dev", groups: "a, b" },
    ],
    [
      "proxy-url",
      [config({ cluster: { ...far, "proxy-url": `http://me:secret@${proxy}` } })],
      { ...FIRST, proxied: `api.test:443 Basic ${btoa("me:secret")}` },
    ],
    [
      "proxy-for-http",
      [config({ cluster: { server: `http://${plain}/CASE`, "proxy-url": `http://${proxy}` } })],
      { server: "proxy", proxied: "forwarded" },
    ],
    ["https-proxy", [config({ cluster: far })], { ...FIRST, proxied: "api.test:443" }, { HTTPS_PROXY: proxy }],
    ["loopback", [config()], FIRST, { HTTPS_PROXY: `http://${proxy}` }],
  ])("%s", async ([name, files, expected, env = {}, args = []]) => {
    const { dir, paths } = await folder(name, ...files);
    const options = { env: { PATH: process.env.PATH, HOME: dir, KUBECONFIG: paths.join(":"), ...env } };
    await promisify(execFile)(kubectl, ["get", `--raw=/${name}/version`, ...args], options);
    expect(arrivals.get(name)).toEqual(expected);
    arrivals.delete(name);
    // It finds no ledger in these answers, and says so with its exit status.
    await promisify(execFile)(process.execPath, [BUNDLE, "status", ...args], options).catch(() => {});
    expect(arrivals.get(name)).toEqual(expected);
  });

  test("a plugin beside the kubeconfig is found, and told the same", async () => {
    const { dir, paths, runs } = await folder("told", config({ user: exec("told", { provideClusterInfo: true }) }));
    await promisify(execFile)(kubectl, [`--kubeconfig=${paths[0]}`, "get", "--raw=/"], {
      env: { PATH: process.env.PATH, HOME: dir },
    });
    await (await Kube.connect(paths[0])).close();
    const [byKubectl, byUs] = (await runs()).map((line) => JSON.parse(line, (_, value) => value ?? undefined));
    expect(byUs).toEqual(byKubectl);
    expect(byUs.spec.cluster.server).toBe(`https://${secure}/told`);
  });
});

async function connected(name: string, file: object, { onTestFinished }, context?: string) {
  const made = await folder(name, file);
  const kube = await Kube.connect(made.paths[0], context);
  onTestFinished(() => kube.close());
  return { ...made, kube, sentToken: async () => (await kube.request({ method: "GET", path: "/" })).authorization };
}

function passMinutes(minutes: number, { onTestFinished }) {
  const now = performance.now.bind(performance);
  const spy = vi.spyOn(performance, "now").mockImplementation(() => now() + minutes * 60_000);
  onTestFinished(() => spy.mockRestore());
}

describe("a context", () => {
  test("gives its namespace, or default", async (context) => {
    const file = config({ context: { namespace: "team-a" } });
    file.contexts.push({ name: "bare", context: { cluster: "one" } });
    expect((await connected("current", file, context)).kube.connection.namespace).toBe("team-a");
    const bare = await connected("bare", file, context, "bare");
    expect([bare.kube.connection.namespace, await bare.sentToken()]).toEqual(["default", undefined]);
  });

  test.for([
    ["unknown", config(), "other", /no context other/],
    ["socks", config({ cluster: { "proxy-url": `socks5://${proxy}` } }), undefined, /SOCKS/],
    [
      "absent",
      config({ user: exec("", { command: "./absent", installHint: "Ask for it." }) }),
      undefined,
      /Ask for it/,
    ],
  ])("that cannot be used says why: %s", async ([name, file, context, reason]) => {
    await expect(Kube.connect((await folder(name, file)).paths[0], context)).rejects.toThrow(reason);
  });
});

describe("an exec plugin", () => {
  test("runs again only when its token is refused", async (context) => {
    const { sentToken, runs } = await connected("kept", config({ user: exec("kept") }), context);
    passMinutes(5, context);
    expect([await sentToken(), await sentToken()]).toEqual(["Bearer kept-1", "Bearer kept-1"]);
    refusedTokens.add("Bearer kept-1");
    expect(await Promise.all([sentToken(), sentToken()])).toEqual(["Bearer kept-2", "Bearer kept-2"]);
    expect(await runs()).toHaveLength(2);
  });

  test("renews a token before it expires, and no request waits for that", async (context) => {
    const value = `,"expirationTimestamp":"${new Date(Date.now() + 100_000).toISOString()}"`;
    const user = exec("ahead", { env: [{ name: "MORE", value }] });
    const { sentToken, runs, dir } = await connected("ahead", config({ user }), context);
    await writeFile(join(dir, "plugin.hold"), "");
    passMinutes(1, context);
    await sentToken();
    await eventually(async () => expect(await runs()).toHaveLength(2));
    expect(await sentToken()).toBe("Bearer ahead-1");
    await rm(join(dir, "plugin.hold"));
    await eventually(async () => expect(await sentToken()).toBe("Bearer ahead-2"));
  });

  test("that hangs is stopped", async () => {
    const hung = new ExecPlugin({ unattended: 100 }).credential(
      { command: "sleep", args: ["600"], interactiveMode: "Never" },
      {},
    );
    await expect(hung).rejects.toThrow("sleep gave no answer in 0.1 s");
  });
});
