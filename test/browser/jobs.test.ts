import { readFile } from "node:fs/promises";
import { afterAll, describe, expect, test } from "vitest";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "../../lib/kinds/schedule/names.ts";
import { NAMESPACES } from "../../lib/kube/resources.ts";
import { LOG_ANNOTATION } from "../../local/simulated/script.ts";
import { eventually, simulate, useCluster } from "../support/cluster.ts";
import { runConsole } from "../support/console.ts";
import { application } from "../support/jobs.ts";
import { startOperator } from "../support/operator.ts";
import { createPerson } from "../support/person.ts";
import { startProxy } from "../support/proxy.ts";
import { sparkCluster, workers } from "../support/spark-cluster.ts";
import { barriersOf, button, heading, KUBEFLOW, lists, SCHEDULE, shows, useBrowser } from "./browser.ts";

const { kube, kubeconfig, tell } = await useCluster();
const proxy = await startProxy(kubeconfig);
const [open, operator, local, shared] = await Promise.all([
  useBrowser(),
  startOperator({
    args: ["--apis=kubeflow,apache", "--shuffle-sharding=false", "--history-server-url=https://history.example.com"],
  }),
  runConsole("console", `--kubeconfig=${proxy.kubeconfig}`),
  runConsole("console", `--kubeconfig=${kubeconfig}`, "--pass-tokens", "--bind-address=127.0.0.1"),
]);
afterAll(async () => {
  await Promise.all([local.stop(), shared.stop(), operator.stop()]);
  await proxy.stop();
});

const MARKUP = '<img src="x" onerror="document.title=1"><b>bold</b>';
const printing = (script: string, log: string) => ({
  driver: { annotations: { ...simulate(script), [LOG_ANNOTATION]: log } },
});

const namespace = await operator.namespace("console");
const traceback = `Traceback (most recent call last):\n  File "/opt/job.py", line 1, in <module>\nValueError: ${MARKUP}`;
await Promise.all([
  kube.create(application(namespace, "broken", "", printing("run=200 exit=1", traceback))),
  kube.create(application(namespace, "steady", "run=forever", { executor: { instances: 2 } })),
  kube.create(application(namespace, "waiting", "wait=ImagePullBackOff")),
]);

const jobPage = (name: string, tab = "", where = namespace) => `/jobs/${KUBEFLOW}/${where}/${name}${tab}`;

describe("the list", () => {
  test("finds failed and stuck jobs with their reasons, and keeps its filters in the address", async () => {
    const page = await open(local.page(`/jobs?namespace=${namespace}&sort=Name`));
    await lists(page, ["broken", "steady", "waiting"]);
    expect(page.url()).not.toContain(local.secret);

    await page.getByRole("link", { name: "Stuck 1" }).click();
    await lists(page, ["waiting"]);
    await shows(page.getByRole("table"), /Back-off pulling image/);
    await page.getByRole("link", { name: "Failed 1" }).click();
    await page.reload();
    await lists(page, ["broken"]);
    await page.getByRole("link", { name: "All 3" }).click();
    await page.getByRole("searchbox").fill("VALUEERROR");
    await lists(page, ["broken"]);
    expect(Object.fromEntries(new URL(page.url()).searchParams)).toEqual({
      namespace,
      sort: "Name",
      search: "VALUEERROR",
    });

    await page.getByRole("searchbox").fill("no such job");
    await heading(page, "Nothing matches").waitFor();
    await page.goBack();
    await lists(page, ["broken"]);
  });

  test("follows changes, says when its watch is lost, and catches up by itself", async () => {
    const own = await operator.namespace("live");
    const create = (name: string) => kube.create(application(own, name, "run=forever", { suspend: true }));
    const page = await open(local.page(`/jobs?namespace=${own}&sort=Name`));
    await shows(page.locator(".live"), "Live");
    await Promise.all([create("first"), create("second")]);
    await lists(page, ["first", "second"]);

    const outage = proxy.rule({}, { drop: true });
    for (const watch of proxy.watches()) watch.cut();
    await shows(page.getByRole("alert"), /Disconnected/);
    await lists(page, ["first", "second"]);
    await Promise.all([kube.delete(SPARK_APPLICATIONS, { namespace: own, name: "first" }), create("third")]);
    outage.remove();
    await lists(page, ["second", "third"]);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("can be searched and followed to a job's log with the keyboard alone", async () => {
    const page = await open(local.page(`/jobs?namespace=${namespace}`));
    await page.getByRole("table").waitFor();
    await page.keyboard.press("/");
    await page.keyboard.type("steady");
    await lists(page, ["steady"]);
    for (const [name, arrival] of [
      ["steady", page.getByRole("link", { name: "Overview" })],
      ["Logs", page.getByRole("region", { name: "Log" })],
    ]) {
      for (let presses = 0; (await page.evaluate("document.activeElement.textContent")) !== name; presses++) {
        expect(presses).toBeLessThan(20);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
      await arrival.waitFor();
    }
  });
});

describe("a job", () => {
  test("shows its diagnosis, attempts, log, Events and manifest, all as text", async () => {
    const page = await open(local.page(jobPage("broken")));
    const diagnosis = page.getByRole("region", { name: "Diagnosis" });
    await shows(diagnosis, MARKUP);
    await shows(diagnosis, /ApplicationError.*What to do/s);
    await shows(page.getByRole("region", { name: "Timeline" }), /Attempt 1\s+Failed.*driver/s);
    const history = page.getByRole("link", { name: "History" }).first();
    expect(await history.getAttribute("href")).toMatch(/^https:\/\/history\.example\.com\/history\/spark-/);

    for (const [tab, region, text] of [
      ["Logs", "Log", `ValueError: ${MARKUP}`],
      ["Events", "Events", "SparkApplicationFailed"],
      ["Manifest", "YAML", "mainClass: org.example.Job"],
    ]) {
      await page.getByRole("link", { name: tab, exact: true }).click();
      await shows(page.getByRole("region", { name: region, exact: true }), text);
      expect(await page.locator("main img, main b").count()).toBe(0);
    }
  });

  test("has a log that follows across a retry, and is searched beyond what is shown", async () => {
    const own = await operator.namespace("logs");
    const lines = ["the first needle", ...Array.from({ length: 6000 }, (_, at) => `line ${at}`)];
    const restartPolicy = { type: "OnFailure", onFailureRetries: 1, onFailureRetryInterval: 3 };
    await kube.create(application(own, "chatty", "", { restartPolicy, ...printing("run=forever", lines.join("\n")) }));
    const page = await open(local.page(jobPage("chatty", "/logs", own)));
    const log = page.getByRole("region", { name: "Log" });
    await shows(log, /container .* started/);

    const driver = { namespace: own, name: "chatty-driver" };
    await tell(driver, "run=0 exit=1");
    await shows(log, /line 5999\s+Attempt 2: chatty-driver\s+Simulated container/);
    expect(await log.locator(".log-line").count()).toBeLessThanOrEqual(5001);
    expect(await log.textContent()).not.toContain("needle");

    await tell(driver, "run=0");
    await page.getByText("The log has ended.").waitFor();
    await page.getByRole("searchbox").fill("NEEDLE");
    await eventually(async () => expect(await log.locator(".log-line").allTextContents()).toEqual([lines[0]]));
    expect(await log.locator("mark").innerText()).toBe("needle");

    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    expect((await readFile(await download.path(), "utf8")).split("\n").slice(1, -1)).toEqual(lines);
  });

  test("is suspended, resumed, rerun and deleted, after a question where work would be lost", async () => {
    const target = { namespace: await operator.namespace("actions"), name: "etl" };
    await kube.create(application(target.namespace, target.name));
    const page = await open(local.page(jobPage(target.name, "", target.namespace)));
    const status = page.locator(".page-title .badge");
    const timeline = page.getByRole("region", { name: "Timeline" });
    async function confirm(verb: string) {
      await button(page, verb).click();
      await button(page.getByRole("dialog"), verb).click();
    }
    await shows(status, "Running");
    await button(page, "Delete").click();
    expect(await barriersOf(page)).toEqual([]);
    await page.keyboard.press("Escape");

    await confirm("Suspend");
    await shows(status, "Suspended");
    await button(page, "Resume").click();
    await shows(timeline, /Attempt 2\s+Running/);
    await confirm("Rerun");
    await shows(timeline, /Attempt 3\s+Running/);
    await confirm("Delete");
    await heading(page, "Jobs").waitFor();
    await eventually(async () => expect(await kube.get(SPARK_APPLICATIONS, target)).toBeUndefined());
    await page.goBack();
    await heading(page, "Not found").waitFor();
  });
});

test("a waiting job shows its place in the queue", async () => {
  const own = await operator.namespace("queue");
  await kube.patch(NAMESPACES, { name: own }, { metadata: { annotations: { "sparkshard.io/max-running": "1" } } });
  const page = await open(local.page(jobPage("first", "", own)));
  await heading(page, "Not found").waitFor();
  await kube.create(application(own, "first"));
  await shows(page.locator(".page-title .badge"), "Running");
  await kube.create(application(own, "second"));
  await page.goto(local.page(jobPage("second", "", own)));
  await shows(page.getByRole("region", { name: "Diagnosis" }), "Number 1 in the queue");
});

test("a schedule is run now, and lists that run", async () => {
  const { apiVersion, kind } = SCHEDULED_SPARK_APPLICATIONS;
  const metadata = { namespace: await operator.namespace("schedule"), name: "yearly" };
  const template = application("", "", "run=100").spec;
  await kube.create({ apiVersion, kind, metadata, spec: { schedule: "0 0 29 2 *", template } });
  const page = await open(local.page(`/schedules?namespace=${metadata.namespace}`));
  await shows(page.getByRole("table"), /Scheduled.*0 0 29 2 \*.*in \d/s);
  await page.getByRole("link", { name: "yearly" }).click();
  expect(page.url()).toContain(`/schedules/${SCHEDULE}/`);
  await heading(page, "No runs yet").waitFor();
  await button(page, "Run now").click();
  await shows(page.getByRole("table", { name: "Runs" }), /yearly-\S+.*Succeeded/s);
  expect(await kube.list(SPARK_APPLICATIONS, metadata)).toHaveLength(1);
});

test("a cluster is listed with its workers, and a worker's log is one click away", async () => {
  const { metadata } = await kube.create(sparkCluster(await operator.namespace("cluster"), "pool", workers(2)));
  const page = await open(local.page(`/clusters?namespace=${metadata.namespace}`));
  await shows(page.locator('td[data-label="Workers"]'), /^2$/);
  await page.getByRole("link", { name: "pool" }).click();
  await page.getByRole("link", { name: "pool-worker-1" }).click();
  await shows(page.getByRole("region", { name: "Log" }), /container worker started/);
});

describe("who is asking", () => {
  test("a local console shows nothing without its secret", async () => {
    const page = await open(`${local.origin}/jobs`);
    await heading(page, "Open the printed address").waitFor();
    await page.goto(local.page("/jobs"));
    await heading(page, "Jobs").waitFor();
  });

  test("a reader of one namespace signs in, sees that alone, and is offered no action", async () => {
    const rules = [
      { apiGroups: ["sparkoperator.k8s.io"], resources: ["sparkapplications"], verbs: ["get", "list", "watch"] },
    ];
    const { token } = await createPerson(kube, namespace, "reader", rules);
    // A link must not be able to sign anybody in.
    const page = await open(`${shared.origin}/#secret=${token}`);
    async function signIn(typed: string) {
      await page.getByLabel("Bearer token").fill(typed);
      await button(page, "Sign in").click();
    }
    await signIn("not-a-token");
    await shows(page.getByRole("alert"), /did not accept the token/);
    expect(await barriersOf(page)).toEqual([]);
    await signIn(token);
    await shows(page.getByRole("table"), /steady/);

    await page.getByRole("link", { name: "steady" }).click();
    await page.getByText(`You may not list the pods in ${namespace}`).waitFor();
    await page.locator('.page-head [aria-busy="false"]').waitFor({ state: "attached" });
    expect(await page.locator(".page-head button").count()).toBe(0);
    const refused = {
      Logs: "pods",
      Events: "events",
      Relays: /leases|configmaps/,
      Tenants: "shuffleledgers",
      Schedules: SCHEDULE,
    };
    for (const [name, resource] of Object.entries(refused)) {
      await page.getByRole("link", { name, exact: true }).click();
      await page.locator(".state", { hasText: resource }).getByText("You may not see this").waitFor();
    }

    await page.getByRole("link", { name: "Jobs", exact: true }).click();
    await page.getByLabel("Namespace").fill("default");
    await button(page, "Show").click();
    await shows(page.getByRole("main"), /You may not see this.*in the namespace "default"/s);
    expect(await barriersOf(page)).toEqual([]);
    await button(page, "Sign out").click();
    await heading(page, "Sign in").waitFor();
  });

  test("a page of another port of this host cannot use the API, even with the secret", async () => {
    const page = await open(`${shared.origin}/healthz`, { bypassCSP: true });
    const url = `${local.origin}/api/v1${jobPage("steady")}/actions/delete`;
    const headers = { authorization: `Bearer ${local.secret}`, "x-sparkshard-console": "1" };
    const post = (init: object) =>
      page.evaluate(`fetch("${url}", ${JSON.stringify(init)}).then((r) => r.type, String)`);
    expect(await post({ method: "POST", headers })).toMatch(/Failed to fetch/);
    await post({ method: "POST", headers, mode: "no-cors" });
    const steady = await kube.get(SPARK_APPLICATIONS, { namespace, name: "steady" });
    expect(steady.metadata.deletionTimestamp).toBeUndefined();
  });
});
