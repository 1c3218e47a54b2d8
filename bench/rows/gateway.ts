import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { grantToken } from "../../cli/connect/grant.ts";
import { issueCertificate } from "../../lib/http/certificate.ts";
import { connectUrl } from "../../lib/kinds/spark-connect/gateway-address.ts";
import { SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import { freePort } from "../../local/ports.ts";
import { ensureConnectClient, ensureSpark } from "../../local/tools.ts";
import { type Lab, ROOT, type Row } from "../lab/lab.ts";
import { metric, startRole } from "../lab/operator.ts";
import { until } from "../lab/wait.ts";
import { type Measure, median, percentile } from "../report/results.ts";

const HOST = "127.0.0.1";
const DAY_MS = 86_400_000;
const SERVER = { namespace: "default", name: "bench" };

type Samples = Record<"direct" | "plain" | "tls", number[]>;

/** Not in a pod: the local nodes run Java without its optimising compiler, and a slow server would flatter a proxy. */
async function startSpark(lab: Lab): Promise<number> {
  const { sparkHome, javaHome } = await ensureSpark();
  const port = await freePort();
  const conf = {
    "spark.connect.grpc.binding.address": HOST,
    "spark.connect.grpc.binding.port": port,
    "spark.ui.enabled": false,
    "spark.sql.warehouse.dir": lab.path("warehouse"),
  };
  const commandLine = [
    join(sparkHome, "bin/spark-submit"),
    ...["--master", "local[*]", "--driver-memory", "2g"],
    ...["--class", "org.apache.spark.sql.connect.service.SparkConnectServer"],
    ...Object.entries(conf).flatMap(([key, value]) => ["--conf", `${key}=${value}`]),
  ];
  const env = { PATH: process.env.PATH, SPARK_HOME: sparkHome, JAVA_HOME: javaHome, SPARK_LOCAL_IP: HOST };
  const spark = lab.start("spark", commandLine, env);
  const hasStarted = () => {
    spark.assertRunning();
    return spark.log.includes("Spark Connect server started");
  };
  await until("Spark", hasStarted, { everyMs: 200 });
  return port;
}

async function writeCertificate(folder: string): Promise<void> {
  const { cert, key, authority } = await issueCertificate([HOST], Date.now(), DAY_MS);
  await mkdir(folder);
  for (const [name, text] of Object.entries({ "tls.crt": cert, "tls.key": key, "ca.crt": authority })) {
    await writeFile(join(folder, name), text);
  }
}

/** One PySpark process takes turns at one real server: directly, through a gateway, and through one with TLS. */
export const gateway: Row = async (lab) => {
  const client = await ensureConnectClient();
  const { kube, kubeconfig } = await lab.cluster({ nodes: "none", garbageCollector: false });
  const port = await startSpark(lab);
  const { apiVersion, kind } = SPARK_CONNECTS;
  const server = { apiVersion, kind, metadata: SERVER, spec: { sparkVersion: "4.0.1", server: {}, executor: {} } };
  await kube.create(server);
  const status = { state: "Ready", server: { podIp: HOST }, sparkshard: { port } };
  await kube.patch(SPARK_CONNECTS, SERVER, { status }, { subresource: "status" });
  const token = await grantToken(kube, SERVER, Date.now() + DAY_MS);

  const tlsDir = lab.path("certificate");
  await writeCertificate(tlsDir);
  async function startGateway(tls: boolean) {
    const port = await freePort();
    const args = [`--gateway-port=${port}`, ...(tls ? [`--gateway-tls-dir=${tlsDir}`] : [])];
    const role = await startRole(lab, kubeconfig, "gateway", args);
    return { role, url: connectUrl({ address: `${HOST}:${port}`, tls }, token), idleCpuMs: role.process.cpuMs };
  }
  const [plain, tls] = [await startGateway(false), await startGateway(true)];

  const { gatewayMegabytes: megabytes, gatewayRounds: rounds, gatewayCalls: calls } = lab.sizes;
  const urls = { direct: `sc://${HOST}:${port}`, plain: plain.url, tls: tls.url };
  const script = [join(ROOT, "bench/lab/connect-client.py"), JSON.stringify({ urls, megabytes, rounds, calls })];
  const env = { ...client.env, GRPC_DEFAULT_SSL_ROOTS_FILE_PATH: join(tlsDir, "ca.crt") };
  const python = lab.start("pyspark", [client.python, ...script], env);
  await python.succeeds();
  const printed = python.log.split("\n").findLast((line) => line.startsWith("{")) ?? "";
  const { megabytesPerSecond, smallCallMs }: Record<"megabytesPerSecond" | "smallCallMs", Samples> =
    JSON.parse(printed);

  const passedOn = await metric(plain.role, "sparkshard_gateway_bytes_total");
  if (passedOn < rounds * megabytes * 1e6) throw new Error("The results did not pass through the gateway.");
  const beside = { name: "direct connection", value: median(megabytesPerSecond.direct) };
  const added = (samples: number[]) => median(samples) - median(smallCallMs.direct);
  const measures: Measure[] = [
    { name: "Arrow results", unit: "MB/s", value: median(megabytesPerSecond.plain), beside, target: { atLeast: 0.9 } },
    { name: "Arrow results, with TLS", unit: "MB/s", value: median(megabytesPerSecond.tls), beside },
    { name: "Added to a small call, median", unit: "ms", value: added(smallCallMs.plain), target: { atMost: 3 } },
    { name: "Added to a small call with TLS, median", unit: "ms", value: added(smallCallMs.tls) },
    { name: "Gateway's peak memory", unit: "MB", value: plain.role.process.peakMemoryMB },
  ];
  const spread = (samples: number[]) => Object.fromEntries([10, 50, 99].map((p) => [`p${p}`, percentile(samples, p)]));
  const details = {
    megabytesPerSecond,
    smallCallMs: Object.fromEntries(Object.entries(smallCallMs).map(([name, samples]) => [name, spread(samples)])),
    gateway: { cpuMs: plain.role.process.cpuMs - plain.idleCpuMs, megabytes: passedOn / 1e6 },
  };
  return { measures, details };
};
