import type { StringMap } from "../../kube/types.ts";
import { SparkConf } from "../../spark/conf.ts";
import { CONNECT_PORT } from "./names.ts";

/** Under the names that Kubeflow's operator gives them in the Service. */
const PORTS = {
  "driver-rpc": { key: "spark.driver.port", port: 7078, appProtocol: "tcp" },
  blockmanager: { key: "spark.driver.blockManager.port", port: 7079, appProtocol: "tcp" },
  "web-ui": { key: "spark.ui.port", port: 4040, appProtocol: "http" },
  "spark-connect-server": { key: "spark.connect.grpc.binding.port", port: CONNECT_PORT, appProtocol: "grpc" },
};

/** Leaves what is wrong with them in `conf.problems`. */
export function readPorts(conf: SparkConf) {
  const ports = Object.entries(PORTS).map(([name, { key, port, appProtocol }]) => ({
    name,
    key,
    appProtocol,
    port: conf.integer(key, 1, 65535) ?? port,
  }));
  for (const { name, key, port } of ports) {
    const other = ports.find((one) => one.port === port);
    if (other && other.name !== name) {
      conf.refuse(
        conf.firstSet(key, other.key),
        `port ${port} would serve both ${other.name} and ${name}; choose another`,
      );
    }
  }
  return ports;
}

/** Where the gateway and the function call the server's pod. */
export function calledPorts(conf: StringMap): { port?: number; uiPort?: number } {
  const ports = readPorts(new SparkConf({ conf }));
  const portOf = (wanted: keyof typeof PORTS) => ports.find(({ name }) => name === wanted)?.port;
  return { port: portOf("spark-connect-server"), uiPort: portOf("web-ui") };
}

/** The conf that gives those ports. */
export function portConf({ port, uiPort }: ReturnType<typeof calledPorts>): StringMap {
  return {
    ...(port && { [PORTS["spark-connect-server"].key]: String(port) }),
    ...(uiPort && { [PORTS["web-ui"].key]: String(uiPort) }),
  };
}
