import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { figureOf, formatNumber, median, type Results, sum } from "../../bench/report/results.ts";
import { tableOf } from "../../bench/report/table.ts";
import { CONFIGURATION_PAGE, withFlagTable } from "../../scripts/flag-table.ts";

const root = join(import.meta.dirname, "../..");
const read = (page: string) => readFileSync(join(root, page), "utf8");
const manual = readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".md"),
);
const pages = ["README.md", "CONTRIBUTING.md", ...manual.map((name) => `docs/${name}`)];

const CODE_BLOCK = /^```(\w*)\n(.*?)^```/gms;
const anchorsOf = (page: string) =>
  [
    ...read(page)
      .replace(CODE_BLOCK, "")
      .matchAll(/^#+ (.*)$/gm),
  ].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w\- ]/g, "")
      .replaceAll(" ", "-"),
  );

test("the flag table is current; `npm run manifests` writes it", () => {
  const page = readFileSync(CONFIGURATION_PAGE, "utf8");
  expect(page).toBe(withFlagTable(page));
});

test("the manual's index lists every page", () => {
  const index = read("docs/README.md");
  expect(manual.filter((name) => name !== "README.md" && !index.includes(`(${name})`))).toEqual([]);
});

test.for(pages)("the links in %s lead somewhere", (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor !== "" && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("`sparkshard validate` accepts every application in the docs, with no warning", { timeout: 60_000 }, () => {
  const manifests = pages
    .flatMap((page) => [...read(page).matchAll(CODE_BLOCK)])
    .flatMap(([, language, text]) => (language === "yaml" ? text.split(/^---\n/m) : []))
    .filter((text) => /^kind: \w*Spark/m.test(text));
  const { stdout, stderr } = spawnSync(process.execPath, [join(root, "dist/sparkshard.js"), "validate", "-f", "-"], {
    input: manifests.join("---\n"),
    // The Kueue task turns this on, and a queue label gets a warning without it.
    env: { ...process.env, SPARKSHARD_KUEUE: "true" },
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  expect(stdout.match(/ is valid$/gm)).toHaveLength(manifests.length);
});

describe("the published figures are those of performance.json", () => {
  const PAGE = "docs/reference/performance.md";
  const results: Results = JSON.parse(read("docs/performance.json"));
  const rowsOf = (text: string, heading: string) =>
    text
      .slice(text.indexOf(`| ${heading} `))
      .split("\n\n")[0]
      .split("\n")
      .slice(2)
      .map((line) =>
        line
          .split("|")
          .slice(1, -1)
          .map((cell) => cell.trim()),
      );
  const beside = (row: string, baseline: string) =>
    results[row].measures.find((measure) => measure.beside?.name === baseline);
  const twoDigits = (value: number) => value.toLocaleString("en-US", { maximumSignificantDigits: 2 });
  const proseOf = (page: string) => read(page).replace(/\s+/g, " ");
  const named = (row: string, start: string) => results[row].measures.find(({ name }) => name.startsWith(start));
  const [apache, bare, submit, kubeflow] = [
    beside("apache", "Apache's operator"),
    beside("submission", "bare client"),
    beside("peers", "spark-submit"),
    beside("peers", "Kubeflow's operator"),
  ];

  test("in the table of results, which `npm run bench` prints", () => {
    const figuresOf = (text: string) => rowsOf(text, "Row").map((cells) => cells.slice(0, 5));
    expect(figuresOf(read(PAGE))).toEqual(figuresOf(tableOf(results)));
  });

  test("in the table of CPU per application, from each contender's median round", () => {
    const parts = [
      ["kube-apiserver"],
      ["etcd"],
      ["kube-controller-manager"],
      ["webhooks", "functions", "relay"],
      ["load generator"],
    ];
    const rows = rowsOf(read(PAGE), "CPU per application, ms");
    expect(rows).toHaveLength(Object.keys(results.submission.details).length);
    for (const [name, ...cells] of rows) {
      const rounds = results.submission.details[name];
      const rate = median(rounds.map(({ perMinute }) => perMinute));
      const { cpuMsEach } = rounds.find(({ perMinute }) => perMinute === rate);
      const times = parts.map((names) => sum(names.map((part) => cpuMsEach[part] ?? 0)));
      expect(cells, name).toEqual(times.map((time) => (time ? twoDigits(time) : "")));
    }
  });

  test("in the performance page's summary", () => {
    const summary = proseOf(PAGE);
    expect(summary).toContain(`${formatNumber(figureOf(apache))} times the rate of Apache's operator`);
    expect(summary).toContain(`${formatNumber(figureOf(submit))} times the rate of \`spark-submit\``);
    expect(summary).toContain(`${formatNumber(figureOf(kubeflow))} times that of Kubeflow's operator`);
    expect(summary).toContain(`${twoDigits(100 * figureOf(bare))}% of what a bare client gets`);
  });

  test("in the README", () => {
    const readme = proseOf("README.md");
    const [, applications, pods] = results.scale.measures[0].name.match(/([\d,]+) with ([\d,]+) pods/);
    const [oneEach, replicas] = [named("scale", "Those peaks together"), named("scale", "The same for the chart's")];
    const extraWork = figureOf(named("apache", "API server's CPU")) - 1;
    expect(readme).toContain(`about ${twoDigits(apache.value)} applications a minute`);
    expect(readme).toContain(`${twoDigits(figureOf(apache))} times the rate of Apache's operator`);
    expect(readme).toContain(
      `the API server ${twoDigits(100 * Math.abs(extraWork))}% ${extraWork > 0 ? "more" : "less"} work`,
    );
    expect(readme).toContain(`manage ${Math.round(submit.beside.value)} and ${Math.round(kubeflow.beside.value)}.`);
    expect(readme).toContain(
      `${applications} running applications with ${pods} simulated pods in under ${Math.ceil(oneEach.value / 100) * 100} MB`,
    );
    expect(readme).toContain(`about ${twoDigits(replicas.value)} MB with the chart's replicas`);
  });
});
