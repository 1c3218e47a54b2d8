import { readFileSync } from "node:fs";
import { Command } from "commander";
import Fastify from "fastify";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { parse as parseYaml } from "yaml";
import { addFlags } from "../../../../cli/flags/flag.ts";
import { applicationMetricsSettingsOf, metricsFlags } from "../../../../cli/flags/metrics.ts";
import { lazyRegistry, timeAdmission } from "../../../../cli/serve/metrics.ts";
import { kubeflowFeed } from "../../../../functions/kubeflow-application/feed.ts";
import { scheduleFeed } from "../../../../functions/schedule/feed.ts";
import { PODS } from "../../../../lib/kube/resources.ts";
import { MAX_LABEL_SETS } from "../../../../services/relay/metrics/applications.ts";
import { addRelayMetrics } from "../../../../services/relay/metrics/relay.ts";
import { FORGET_AFTER_MS, MAX_NAMESPACES } from "../../../../services/relay/metrics/usage.ts";
import { addShuffleMetrics } from "../../../../webhooks/shuffle/metrics.ts";
import { parseSamples, sumOf } from "../../../support/metrics.ts";

const feed = kubeflowFeed("sparkshard");
const read = (path: string) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
const app = (state: string, labels = {}) => ({
  metadata: { namespace: "jobs", name: "pi", labels },
  status: { applicationState: { state } },
});

const CORES = "sparkshard_cpu_core_seconds_total";
const MEMORY = "sparkshard_memory_gib_seconds_total";
const FAILURES = "sparkshard_attempts_failed_total";
const ago = (seconds: number) => new Date(Date.now() - seconds * 1000).toISOString();
const blocked = (reason: string, seconds: number, state = "SUBMITTED", status = {}) => ({
  ...app(state),
  status: {
    ...app(state).status,
    conditions: [{ type: "Blocked", status: "True", reason, lastTransitionTime: ago(seconds) }],
    ...status,
  },
});
const schedule = (status?: object, spec = {}, metadata = {}) => ({
  feed: scheduleFeed,
  object: { metadata: { namespace: "jobs", name: "nightly", creationTimestamp: ago(900), ...metadata }, spec, status },
  dependents: new Map(),
});

async function startMetrics(...args: string[]) {
  const command = new Command();
  const flags = addFlags(command, metricsFlags);
  command.parse(args, { from: "user" });
  const connection = { onResponse(_method: string, _code: number) {} };
  const open = lazyRegistry({ connection });
  // Before the registry exists, as in a function that nobody has scraped yet.
  connection.onResponse("GET", 200);
  const registry = await open();
  const applications = [];
  const cached = [{ feed, kind: "Pod", size: 1 }];
  const stats = {
    served: () => applications,
    cached,
    kindsServed: [],
    queueDepth: 0,
    labelsServed: 101,
    isLeader: true,
  };
  const observer = addRelayMetrics(registry, () => stats, applicationMetricsSettingsOf(flags()));
  const samples = async () => parseSamples(await registry.metrics());
  return {
    registry,
    observer,
    applications,
    samples,
    metric: async (name: string, labels = {}) => sumOf(await samples(), name, labels),
    series: async (name: string) =>
      (await samples())
        .filter((sample) => sample.name === name)
        .map(({ labels, value }) => [...Object.values(labels), value]),
    /** A write that changes no state, to an application that the relay does not show. */
    account(namespace: string, change: object) {
      const reply = { outdated: [], changes: [{ from: "RUNNING", to: "RUNNING", ...change }] };
      observer.delivered(feed, { namespace }, { code: 200, bytesSent: 100, reply }, 0.02);
    },
    report(object, measures, code = 200) {
      const reply = { outdated: [], changes: [{ from: "", to: "", measures }] };
      observer.delivered(feed, { object }, { code, bytesSent: 100, reply }, 0.02);
    },
    serve(object, ...pods: [role: string, phase: string][]) {
      const dependents = pods.map(([role, phase], i) => [i, { feed: feed.dependents.pods, summary: { role, phase } }]);
      applications.push({ feed, object, dependents: new Map(dependents) });
    },
  };
}

test("gauges are counted afresh at each scrape", async () => {
  const { serve, applications, metric } = await startMetrics();
  const gauges = () => Promise.all(["application", "executor"].map((what) => metric(`spark_${what}_running_count`)));
  serve(app("RUNNING"), ["driver", "Running"], ["executor", "Running"], ["executor", "Pending"]);
  serve(app("FAILING"), ["executor", "Running"]);
  expect([await gauges(), await gauges()]).toEqual([
    [1, 2],
    [1, 2],
  ]);
  applications.length = 0;
  expect(await gauges()).toEqual([0, 0]);
});

test("a write is counted even if its pass then failed, and a measure from a newer function is passed over", async () => {
  const { report, metric } = await startMetrics();
  report(app(""), { spark_application_submit_count: 1, spark_something_new: 1 }, 503);
  report(app(""), { spark_application_submit_count: 1, spark_application_submit_latency_seconds: -0.4 });
  expect(await metric("spark_application_submit_count")).toBe(2);
  expect(await metric("spark_application_submit_latency_seconds_sum")).toBe(0);
  expect(await metric("sparkshard_event_bytes_sent_total")).toBe(200);
  expect([await metric("sparkshard_api_calls_total"), await metric("sparkshard_api_calls_total")]).toEqual([1, 1]);
});

test("the prefix, labels and buckets are Kubeflow's, and summaries have no quantiles", async () => {
  const { report, samples } = await startMetrics(
    "--metrics-prefix=my-",
    "--metrics-labels=app-type,example.com/team,namespace,constructor",
    "--metrics-job-start-latency-buckets=5,10",
  );
  report(app("", { "app-type": "etl", "example.com/team": "a" }), { spark_application_start_latency_seconds: 7 });
  const name = "my_spark_application_start_latency_seconds";
  const labels = { app_type: "etl", example_com_team: "a", namespace: "jobs", constructor: "Unknown" };
  expect((await samples()).filter((sample) => sample.name.startsWith(name))).toEqual([
    { name: `${name}_sum`, labels, value: 7 },
    { name: `${name}_count`, labels, value: 1 },
    { name: `${name}_histogram_bucket`, labels: { ...labels, le: "5" }, value: 0 },
    { name: `${name}_histogram_bucket`, labels: { ...labels, le: "10" }, value: 1 },
    { name: `${name}_histogram_bucket`, labels: { ...labels, le: "+Inf" }, value: 1 },
    { name: `${name}_histogram_sum`, labels, value: 7 },
    { name: `${name}_histogram_count`, labels, value: 1 },
  ]);
});

test("label values beyond the limit are counted together", async () => {
  const { report, registry } = await startMetrics("--metrics-labels=run");
  for (let run = 0; run < MAX_LABEL_SETS + 10; run++)
    report(app("", { run: `${run}` }), { spark_application_count: 1 });
  const { values } = await registry.getSingleMetric("spark_application_count").get();
  expect(values).toHaveLength(MAX_LABEL_SETS + 1);
  expect(values.at(-1)).toMatchObject({ labels: { run: "Other" }, value: 10 });
});

test("a webhook replica that has had no review does not look absent", async () => {
  const { registry, samples } = await startMetrics();
  await timeAdmission(Fastify(), ["/mutate-pod"], registry);
  expect(await samples()).toContainEqual({
    name: "sparkshard_admission_duration_seconds_count",
    labels: { route: "/mutate-pod", code: "200" },
    value: 0,
  });
});

describe("by namespace", () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
  afterEach(() => void vi.useRealTimers());

  test("usage adds up, takes neither the prefix nor the labels, and passes over what is no amount", async () => {
    const { account, series } = await startMetrics("--metrics-prefix=my-", "--metrics-labels=team");
    account("a", { measures: { [CORES]: 1.5, [MEMORY]: 4, sparkshard_something_new_total: 9 } });
    account("a", { measures: { [CORES]: 2, [MEMORY]: null } });
    account("b", { measures: { [CORES]: -1, [MEMORY]: "3" } });
    expect(await series(CORES)).toEqual([
      ["a", 3.5],
      ["b", 0],
    ]);
    expect(await series(MEMORY)).toEqual([
      ["a", 4],
      ["b", 0],
    ]);
  });

  test("failures are counted under the known causes", async () => {
    const { account, series } = await startMetrics();
    for (const failedBy of ["Disrupted", "Disrupted", "SomethingNew", "constructor", undefined])
      account("a", { failedBy });
    expect(await series(FAILURES)).toEqual([
      ["a", "Disrupted", 2],
      ["a", "Unknown", 2],
    ]);
  });

  test("series start at 0, last while an application is served, and go an hour later", async () => {
    const { account, serve, applications, series } = await startMetrics();
    serve(app("RUNNING"));
    expect(await series(CORES)).toEqual([["jobs", 0]]);
    for (const namespace of ["jobs", "deleted"])
      account(namespace, { measures: { [CORES]: 5 }, failedBy: "Disrupted" });
    vi.advanceTimersByTime(FORGET_AFTER_MS - 1);
    expect(await series(CORES)).toHaveLength(2);
    vi.advanceTimersByTime(1);
    expect(await series(CORES)).toEqual([["jobs", 5]]);
    expect(await series(FAILURES)).toEqual([["jobs", "Disrupted", 1]]);
    applications.length = 0;
    vi.advanceTimersByTime(FORGET_AFTER_MS);
    expect([await series(MEMORY), await series(CORES), await series(FAILURES)]).toEqual([[], [], []]);
  });

  test("namespaces beyond the limit are counted together, until there is room", async () => {
    const { account, series } = await startMetrics();
    const measures = { [CORES]: 1 };
    for (let index = 0; index < MAX_NAMESPACES + 10; index++) account(`team-${index}`, { measures });
    const full = await series(CORES);
    expect([full.length, full.at(-1)]).toEqual([MAX_NAMESPACES + 1, ["Other", 10]]);
    vi.advanceTimersByTime(FORGET_AFTER_MS);
    expect(await series(CORES)).toEqual([]);
    account("late", { measures });
    expect(await series(CORES)).toEqual([["late", 1]]);
  });

  test("waits are counted by what blocks them, never by an earlier failure", async () => {
    const { serve, applications, series } = await startMetrics();
    const sparkshard = { diagnosis: { cause: "ApplicationError", since: ago(5000) } };
    const queued = app("SUSPENDED", { "kueue.x-k8s.io/queue-name": "main" });
    serve(blocked("Unschedulable", 60));
    serve(blocked("Unschedulable", 20));
    serve(blocked("StepFailing", 30, "FAILED", { sparkshard }));
    serve(blocked("SomethingNew", -5));
    serve({ ...queued, status: { ...queued.status, sparkshard } });
    for (const state of ["RUNNING", "SUSPENDED"]) serve(app(state));
    expect(await series("sparkshard_applications_blocked")).toEqual([
      ["jobs", "Unschedulable", 2],
      ["jobs", "StepFailing", 1],
      ["jobs", "Unknown", 1],
      ["jobs", "Queued", 1],
    ]);
    expect(await series("sparkshard_longest_blocked_seconds")).toEqual([
      ["jobs", "Unschedulable", 60],
      ["jobs", "StepFailing", 30],
      ["jobs", "Unknown", 0],
    ]);
    applications.length = 0;
    expect(await series("sparkshard_applications_blocked")).toEqual([]);
  });

  test.each([
    ["whose next run is to come", () => schedule({ nextRun: ago(-60), lastRun: ago(600) }), undefined],
    ["whose next run is past", () => schedule({ nextRun: ago(400), lastRun: ago(600) }), 400],
    ["that is suspended", () => schedule({ nextRun: ago(400) }, { suspend: true }), undefined],
    ["that is being deleted", () => schedule({ nextRun: ago(400) }, {}, { deletionTimestamp: ago(1) }), undefined],
    ["that was never taken up", () => schedule(), 900],
    ["that is no longer valid", () => schedule({ scheduleState: "FailedValidation", lastRun: ago(600) }), 600],
  ])("how late a schedule is %s", async (_, served, seconds) => {
    const { applications, series } = await startMetrics();
    applications.push(served());
    expect(await series("sparkshard_schedule_overdue_seconds")).toEqual(seconds ? [["jobs", "nightly", seconds]] : []);
  });
});

describe("what we ship", async () => {
  const { registry, observer, report, account, serve, applications, samples } = await startMetrics();
  const timings = ["submit_latency", "start_latency", "success_execution_time", "failure_execution_time"];
  report(app(""), Object.fromEntries(timings.map((name) => [`spark_application_${name}_seconds`, 1])));
  serve(app("RUNNING"));
  serve(blocked("Unschedulable", 60));
  applications.push(schedule());
  account("jobs", { failedBy: "Disrupted" });
  observer.watchEvent(feed, PODS);
  observer.labelled(PODS);
  const server = Fastify();
  await timeAdmission(server, ["/mutate-pod"], registry);
  await server.post("/mutate-pod", async () => "").inject({ method: "POST", url: "/mutate-pod" });
  const policy = { shardSize: 2 };
  addShuffleMetrics(
    registry,
    { knowsNodes: true, groups: () => [] },
    { latest: { spec: { policy, entries: [] } } },
    policy,
  );
  const exported = await samples();

  const { panels } = JSON.parse(read("manifests/monitoring/dashboard.json"));
  const { groups } = parseYaml(read("manifests/monitoring/alerts.yaml"));
  const queries = [
    ...panels.flatMap(({ title, targets }) => targets.map(({ expr, legendFormat }) => [title, expr, legendFormat])),
    ...groups.flatMap(({ rules }) => rules.map(({ alert, expr, annotations }) => [alert, expr, annotations.summary])),
  ];

  test.each(queries)("%s uses only metrics and labels that we export", (_, expr, text = "") => {
    const grouping = /\b(?:by|on) \(([^)]*)\)/g;
    const bare = expr
      .replace(grouping, "")
      .replace(/\{[^}]*\}|\[[^\]]*\]|\w+\(|\b(sum|max|and|or|unless|offset \w+)\b/g, " ");
    const metrics = bare.match(/[a-z_]\w*/gi);
    expect(exported.map(({ name }) => name)).toEqual(expect.arrayContaining(metrics));

    const labels = [
      ...[...expr.matchAll(grouping)].flatMap(([, list]) => list.split(", ")),
      ...[...expr.matchAll(/(\w+)[=!]=?~?"/g)].map(([, label]) => label),
      ...[...text.matchAll(/\{\{(?: \$labels\.)?(\w+)/g)].map(([, label]) => label),
    ];
    const own = exported.filter(({ name }) => metrics.includes(name)).flatMap((sample) => Object.keys(sample.labels));
    expect(["job", "instance", ...own]).toEqual(expect.arrayContaining(labels));
  });

  test("the manual lists every metric of ours", () => {
    const manual = read("docs/reference/metrics.md");
    const names = registry.getMetricsAsArray().map(({ name }) => name);
    expect(names.filter((name) => name.startsWith("spark") && !manual.includes(`\`${name}\``))).toEqual([]);
  });
});
