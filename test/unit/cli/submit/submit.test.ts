import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SubmittedFiles } from "../../../../cli/submit/files.ts";
import { BUNDLE } from "../../../support/cluster.ts";
import { useTerminal } from "../../../support/commands.ts";

const { cwd, run } = useTerminal({
  "etl.py": "print(1)\n",
  "a.jar": Buffer.from([0x50, 0x4b, 0, 255]),
  "b.jar": Buffer.alloc(600_000),
  "half.zip": Buffer.alloc(600_000),
  "big.zip": Buffer.alloc(1024 * 1024 + 1),
  "two words.py": "",
  "job.conf": "spark.executor.memory 2g\nspark.executor.cores 3\nspark.sql.ansi.enabled false\nother 1\n",
  "pod.yaml": "spec: {containers: [{name: proxy, image: envoy}, {name: main}]}",
});
const THERE = "file:///opt/sparkshard/files";

async function convert(line: string) {
  const { stdout, stderr, code } = await run(`submit --dry-run -o json ${line}`);
  expect(code, stderr).toBe(0);
  const printed = JSON.parse(stdout);
  const [job, files] = printed.items ?? [printed];
  return { job, files, stderr };
}

describe.concurrent("submit", () => {
  test("converts a command line of spark-submit, in Spark's order of precedence", async () => {
    const { job, files, stderr } = await convert(
      "--master k8s://https://example.com --deploy-mode cluster --name Daily_ETL --class org.example.Main " +
        "--properties-file job.conf --executor-memory=4g --conf spark.executor.memory=3g -c spark.executor.cores=2 " +
        "-c spark.kubernetes.namespace=data -c spark.kubernetes.container.image=spark:3.5.5 --queue q " +
        "-c spark.kubernetes.authenticate.submission.oauthToken=secret -c spark.kubernetes.driver.podTemplateFile=pod.yaml " +
        "-c spark.kubernetes.driver.podTemplateContainerName=main --jars s3a://b/c.jar a.jar --name mine --version",
    );
    expect(job.metadata).toEqual({ name: "daily-etl", namespace: "data" });
    expect(job.spec).toMatchObject({
      image: "spark:3.5.5",
      sparkVersion: "3.5.5",
      mainApplicationFile: `${THERE}/a.jar`,
      arguments: ["--name", "mine", "--version"],
      deps: { jars: ["s3a://b/c.jar"] },
      driver: { template: { spec: { containers: [{ name: "spark-kubernetes-driver" }, { name: "proxy" }] } } },
      executor: { memory: "4g", cores: 2, instances: 2 },
    });
    expect(job.spec.sparkConf).toEqual({ "spark.sql.ansi.enabled": "false" });
    expect(files.binaryData).toEqual({ "a.jar": "UEsA/w==" });
    expect(stderr).toMatch(/--queue has no effect.*other is left out.*oauthToken is left out/s);
  });

  test("takes options after a main file that comes first, up to the first word that is none", async () => {
    const { job } = await convert("etl.py --api apache --py-files local:///x.py --day 1 --name mine");
    expect(job.spec).toMatchObject({
      pyFiles: `${THERE}/etl.py`,
      sparkConf: { "spark.submit.pyFiles": "local:///x.py" },
      driverArgs: ["--day", "1", "--name", "mine"],
    });
  });

  test("is a plugin of kubectl by another name", async () => {
    symlinkSync(BUNDLE, join(cwd, "kubectl-spark"));
    expect((await run("submit -h", {}, join(cwd, "kubectl-spark"))).stdout).toMatch(/^Usage: kubectl spark submit/);
  });
});

describe("submitted files", () => {
  const add = (list: string) => new SubmittedFiles().addList(list.replaceAll("~", cwd));

  test("are found by a pattern, keep an alias, and leave other URIs alone", async () => {
    expect(await add("~/*.jar, file://~/etl.py#job,local:///x,https://h/y")).toBe(
      `${THERE}/a.jar,${THERE}/b.jar,${THERE}/etl.py#job,local:///x,https://h/y`,
    );
  });

  test.for([
    ["~/big.zip", /larger than the 1 MiB.*s3a:/],
    ["~/b.jar,~/half.zip", /exceed the 1 MiB.*local:/],
    ["~/absent.py", /does not exist/],
    ["~/*.egg", /No file/],
    ["~", /Zip a folder/],
    ["~/two words.py", /Rename/],
  ])("%s is refused", ([list, message]) => expect(add(list)).rejects.toThrow(message));
});
