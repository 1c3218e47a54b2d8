import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Container } from "../../lib/kube/types.ts";
import type { PodRun } from "../node/pod-run.ts";

const PERIOD_MS = 250;

/** Keeps a container unready until the port of its TCP or HTTP readiness probe opens. No other probe is run. */
export async function probeReadiness(run: PodRun, container: Container, isRunning: () => boolean): Promise<void> {
  const { tcpSocket, httpGet } = container.readinessProbe ?? {};
  const named = (tcpSocket ?? httpGet)?.port;
  const port = container.ports?.find(({ name }) => name === named)?.containerPort ?? Number(named);
  if (!port) return;
  run.unready.add(container.name);
  while (isRunning() && !(await isOpen(run.ip, port))) await sleep(PERIOD_MS);
  run.unready.delete(container.name);
  await run.publish();
}

async function isOpen(host: string, port: number): Promise<boolean> {
  const socket = connect(port, host);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
