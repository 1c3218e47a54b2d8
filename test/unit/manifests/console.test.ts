import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { consoleFlags } from "../../../cli/flags/console.ts";
import { addFlags } from "../../../cli/flags/flag.ts";
import { loadCredentials } from "../../../lib/kube/credentials.ts";
import { ensureTools } from "../../../local/tools.ts";
import { renderChart } from "../../support/chart.ts";

beforeAll(() => ensureTools("helm"), 600_000);

const ofConsole = async (values: object) =>
  (await renderChart("operator", values, "--no-hooks")).filter((object) =>
    /sparkshard\S+console/.test(JSON.stringify(object.metadata)),
  );

test("the chart has no console by default", async () => {
  expect(await ofConsole({})).toEqual([]);
});

test("the chart's console has no account or rule, and reaches the API server with its caller's token alone", async () => {
  const objects = await ofConsole({
    "console.enabled": true,
    "console.tokenHeader": "X-Token",
    "console.sparkUi.url": "https://*.ui.example.net",
  });
  const { ConfigMap, Deployment, ...others } = Object.fromEntries(objects.map((object) => [object.kind, object]));
  expect(Object.keys(others)).toEqual(["Service"]);
  const pod = Deployment.spec.template.spec;
  expect(pod.automountServiceAccountToken).toBe(false);

  const [name, ...args] = pod.containers[0].args;
  const command = new Command(name).exitOverride();
  const flags = addFlags(command, consoleFlags);
  command.parse(args, { from: "user" });
  expect(flags()).toMatchObject({ passTokens: true, tokenHeader: "X-Token", sparkUiUrl: "https://*.ui.example.net" });

  const volume = mkdtempSync(join(tmpdir(), "console-volume-"));
  onTestFinished(() => rmSync(volume, { recursive: true }));
  for (const [file, text] of Object.entries({ ...ConfigMap.data, "ca.crt": "authority" })) {
    writeFileSync(join(volume, file), text);
  }
  const kubeconfig = flags().kubeconfig.replace(pod.containers[0].volumeMounts[0].mountPath, volume);
  const { server, headers, tls } = await loadCredentials(kubeconfig, undefined, undefined, "callers");
  expect([server, headers, String(tls.ca)]).toEqual([
    "https://kubernetes.default.svc",
    { Authorization: "Bearer callers" },
    "authority",
  ]);
});
