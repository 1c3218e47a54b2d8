import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runConsole } from "../support/console.ts";
import { eventually } from "../support/eventually.ts";
import { barriersOf, heading, KUBEFLOW, SCHEDULE, shows, useBrowser } from "./browser.ts";

// A cluster of its own, with real Spark, as a newcomer would start it.
const dir = mkdtempSync(join(tmpdir(), "sparkshard-tour-"));
const [open, up] = await Promise.all([useBrowser(), runConsole("up", "--examples", `--dir=${dir}`)]);
afterAll(async () => {
  await up.stop();
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
});

const SPARK_MS = 240_000;
const RUNNING = `/jobs/${KUBEFLOW}/analytics/clickstream`;
const FAILED = `/jobs/${KUBEFLOW}/billing/invoice-export`;

test("the examples reach their different states", { timeout: SPARK_MS + 60_000 }, async () => {
  const page = await open(up.address);
  const statuses = async () => {
    const texts = await page.locator("tbody :is(.name, .badge)").allInnerTexts();
    return Object.fromEntries(texts.flatMap((text, at) => (at % 2 === 0 ? [[text, texts[at + 1]]] : [])));
  };
  const expected = {
    clickstream: "Running",
    "daily-report": "Succeeded",
    "embed-catalog": "Queued",
    "index-rebuild": "Stuck",
    "invoice-export": "Failed",
    "ledger-backfill": "Suspended",
    "train-ranker": "Stuck",
  };
  await eventually(async () => expect(await statuses()).toMatchObject(expected), { timeoutMs: SPARK_MS });
  await shows(page.getByRole("table"), "ValueError: invoice 40213 has no currency");
  expect(up.output()).not.toContain("left out");
});

test("one click opens the live Spark UI on an origin of its own, and every tab works", async () => {
  const page = await open(up.page(`${RUNNING}/logs?search=Counted`));
  await shows(page.getByRole("region", { name: "Log" }), "Counted [Row(");
  const context = page.context();
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("response", (response) => {
    const isFault = response.status() >= 400 && !response.url().endsWith("/favicon.ico");
    if (isFault) faults.push(`${response.status()} ${response.url()}`);
  });

  const [ui] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("button", { name: "Spark UI" }).click(),
  ]);
  await ui.waitForURL(/\/jobs\/$/);
  expect(new URL(ui.url()).hostname).toMatch(/\.localhost$/);
  expect(await ui.evaluate("[opener, localStorage.getItem('sparkshard.token'), document.cookie]")).toEqual([
    null,
    null,
    "",
  ]);

  const proofs = {
    Jobs: /Completed Jobs/,
    Stages: /Completed Stages/,
    Storage: /Storage/,
    Environment: /spark\.app\.name\s+clickstream/,
    // Scripts fill this one from the REST API.
    Executors: /Active\([23]\)/,
    "SQL / DataFrame": /Completed Queries/,
  };
  const tabs = ui.locator(".navbar .nav-link");
  expect((await tabs.allInnerTexts()).map((text) => text.trim())).toEqual(Object.keys(proofs));
  for (const [name, proof] of Object.entries(proofs)) {
    await tabs.filter({ hasText: name }).click();
    await eventually(async () => expect(await ui.title()).toContain(name));
    await shows(ui.locator("body"), proof);
  }
  await ui.locator('a[href*="execution/?id="]').first().click();
  await ui.locator("#plan-viz-graph svg").waitFor();
  await tabs.filter({ hasText: "Stages" }).click();
  await ui.locator('#completedStage-table a[href*="stage/?id="]').first().click();
  await shows(ui.locator("#active-tasks-table"), /SUCCESS/);
  expect(faults).toEqual([]);
});

test("choosing node groups shows which tenants would be hit", async () => {
  const { tenants } = await (
    await fetch(`${up.origin}/api/v1/tenants`, { headers: { authorization: `Bearer ${up.secret}` } })
  ).json();
  const [first, second] = tenants.find(({ name }) => name === "analytics").groups;
  const page = await open(up.page("/tenants"));
  const hit = page.getByRole("region", { name: "Who would be hit" });
  await page.getByRole("button", { name: first }).click();
  const holders = tenants.filter(({ groups }) => groups.includes(first)).map(({ name }) => name);
  await eventually(async () => expect((await hit.locator(".name").allInnerTexts()).sort()).toEqual(holders));
  await shows(hit, `Keeps ${second}`);
  await page.getByRole("button", { name: second }).click();
  await page.reload();
  await shows(hit.getByRole("listitem").first(), /^analytics\s+1 driver would stop\s+Loses all$/);
});

const PAGES = {
  "/jobs": /invoice-export/,
  [FAILED]: /Attempt 2/,
  [`${FAILED}/logs`]: /The log has ended/,
  [`${FAILED}/events`]: /Warning/,
  [`${FAILED}/manifest`]: /mainApplicationFile/,
  [RUNNING]: /executor 2.*Pods/s,
  "/schedules": /nightly-rollup/,
  [`/schedules/${SCHEDULE}/analytics/nightly-rollup`]: /Run now/,
  "/clusters": /Not installed/,
  "/connect": /notebooks/,
  "/namespaces": /analytics.*Queue of ml.*1 of 1.*#1\s+embed-catalog/s,
  "/tenants?without=group-0": /would be hit, and/,
  "/relays": /Labels 0-100/,
};

test.for([
  { colorScheme: "light", width: 1280 },
  { colorScheme: "dark", width: 400 },
])(
  "every page is accessible, $colorScheme at $width px, and loads nothing from elsewhere",
  async ({ colorScheme, width }) => {
    const page = await open(up.address, { colorScheme, viewport: { width, height: 800 } });
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await heading(page, "Jobs").waitFor();
    for (const [path, proof] of Object.entries(PAGES)) {
      await page.evaluate(`history.pushState(null, "", "${path}"); dispatchEvent(new Event("popstate"))`);
      await shows(page.getByRole("main"), proof);
      expect.soft(await barriersOf(page), path).toEqual([]);
    }
    expect([...origins]).toEqual([up.origin]);
  },
);
