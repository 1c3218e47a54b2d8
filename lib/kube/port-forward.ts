import { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { HttpProxyAgent, HttpsProxyAgent } from "hpagent";
import { WebSocket } from "ws";
import type { Kube } from "./client.ts";
import { apiErrorFrom } from "./errors.ts";
import { type ObjectName, PODS, pathOf } from "./resources.ts";

/** Each message begins with its channel's number, and each channel's first message only repeats the port. */
export const PORT_FORWARD = { protocol: "v4.channel.k8s.io", data: 0, error: 1 };
const HANDSHAKE_TIMEOUT_MS = 30_000;
const MAX_MESSAGE_BYTES = 1024 * 1024;

/** One TCP connection to a pod's port, through the API server and the kubelet. A refusal is an ApiError. */
export async function portForward(kube: Kube, pod: ObjectName, port: number): Promise<Duplex> {
  const { server, proxy, tls, headers } = await kube.connection.credentials();
  const url = `${server.replace(/\/$/, "")}${pathOf(PODS, pod, "portforward")}?ports=${port}`;
  const Agent = server.startsWith("https:") ? HttpsProxyAgent : HttpProxyAgent;
  const socket = new WebSocket(url, PORT_FORWARD.protocol, {
    ...tls,
    headers,
    agent: proxy ? new Agent({ proxy }) : undefined,
    handshakeTimeout: HANDSHAKE_TIMEOUT_MS,
    maxPayload: MAX_MESSAGE_BYTES,
    perMessageDeflate: false,
  });
  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.once("open", () => resolve(streamOf(socket)));
    socket.once("unexpected-response", (_request, response) => {
      text(response)
        .then((body) => reject(apiErrorFrom(response.statusCode ?? 500, body)), reject)
        .finally(() => socket.terminate());
    });
  });
}

function streamOf(socket: WebSocket): Duplex {
  const stream = new Duplex({
    allowHalfOpen: false,
    read: () => socket.resume(),
    write: (chunk: Buffer, _encoding, done) => socket.send(Buffer.concat([Buffer.of(PORT_FORWARD.data), chunk]), done),
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });
  const begun = new Set<number | undefined>();
  socket.on("message", (message: Buffer) => {
    const [channel] = message;
    const payload = message.subarray(begun.has(channel) ? 1 : 3);
    begun.add(channel);
    if (payload.length === 0) return;
    if (channel === PORT_FORWARD.error) stream.destroy(new Error(payload.toString()));
    else if (!stream.push(payload)) socket.pause();
  });
  socket.on("error", (error) => stream.destroy(error));
  socket.once("close", () => stream.push(null));
  return stream;
}
