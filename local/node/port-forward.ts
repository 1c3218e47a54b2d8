import { connect } from "node:net";
import type { WebSocket } from "ws";
import { PORT_FORWARD } from "../../lib/kube/port-forward.ts";

/** The kubelet's side of a port-forward over a WebSocket. */
export function forwardPort(client: WebSocket, host: string, port: number): void {
  const send = (channel: number, bytes: Buffer, sent?: () => void) =>
    client.send(Buffer.concat([Buffer.of(channel), bytes]), sent);
  const greeting = Buffer.of(port % 256, port >> 8);
  send(PORT_FORWARD.data, greeting);
  send(PORT_FORWARD.error, greeting);

  const pod = connect({ host, port });
  pod.on("data", (bytes) => {
    pod.pause();
    send(PORT_FORWARD.data, bytes, () => pod.resume());
  });
  pod.on("error", ({ message }) => send(PORT_FORWARD.error, Buffer.from(`error forwarding port ${port}: ${message}`)));
  pod.once("close", () => client.close());
  client.on("message", (message: Buffer) => pod.write(message.subarray(1)));
  client.on("error", () => pod.destroy());
  client.once("close", () => pod.destroy());
}
