import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { BUNDLE } from "../../support/cluster.ts";

const onboard = (...args: string[]) =>
  spawnSync(process.execPath, [BUNDLE, "onboard", "--dry-run", "--kubeconfig=/nowhere", ...args], { encoding: "utf8" });

test("a dry run prints a team's objects with no cluster, with the chart's Role and the shard first", () => {
  const flags = ["--tenant=Data_Eng", "--shard-groups=a,b", "--max-running=4", "--conf=spark.a=b=c"];
  const { items } = parse(onboard("etl", "-o", "yaml", ...flags).stdout);
  const chart = readFileSync(new URL("../../../manifests/chart/files/rbac.yaml", import.meta.url), "utf8");
  expect(items).toMatchObject([
    { kind: "ShuffleShard", spec: { tenant: "Data_Eng", nodeGroups: ["a", "b"] } },
    {
      kind: "Namespace",
      metadata: {
        labels: {
          "kube-shuffle-sharder.io/tenant": "Data_Eng",
          "kube-shuffle-sharder.io/affinity-injection": "enabled",
        },
        annotations: {
          "sparkshard.io/default-service-account": "spark-operator-spark",
          "sparkshard.io/default-spark-conf": '{"spark.a":"b=c"}',
          "sparkshard.io/queue": "true",
          "sparkshard.io/max-running": "4",
        },
      },
    },
    { kind: "ServiceAccount", metadata: { namespace: "etl", name: "spark-operator-spark" } },
    { kind: "Role", rules: parse(chart.match(/^spark:\n(?: .*\n)+/m)[0]).spark },
    { kind: "RoleBinding", subjects: [{ name: "spark-operator-spark" }] },
  ]);
});

test.each([
  [["Team"], "the namespace's name must be"],
  [["kube-system"], "never serves"],
  [["etl", "--shard-groups=a"], "--shard-groups must contain at least 2 elements"],
  [["etl", "--conf=memory"], "Use KEY=VALUE"],
])("onboard %j is refused", (args, why) => {
  expect(onboard(...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(why) });
});
