import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Container } from "../../lib/kube/types.ts";
import type { PodRun } from "../node/pod-run.ts";

const PERIOD_MS = 250;
const EXEC_PERIOD_MS = 1000;

/**
 * Keeps a container unready until its readiness probe first passes: a command must succeed, or the port of a TCP or
 * HTTP probe open. No other probe is run.
 */
export async function probeReadiness(
  run: PodRun,
  container: Container,
  isRunning: () => boolean,
  execute: (words: string[]) => Promise<number>,
): Promise<void> {
  const { tcpSocket, httpGet, exec } = container.readinessProbe ?? {};
  const named = (tcpSocket ?? httpGet)?.port;
  const port = container.ports?.find(({ name }) => name === named)?.containerPort ?? Number(named);
  if (!port && !exec?.command) return;
  const passes = async () => (exec?.command ? (await execute(exec.command)) === 0 : isOpen(run.ip, port));
  run.unready.add(container.name);
  while (isRunning() && !(await passes())) await sleep(exec ? EXEC_PERIOD_MS : PERIOD_MS);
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
