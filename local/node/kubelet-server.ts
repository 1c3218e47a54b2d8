import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer, type Server } from "node:https";
import type { TLSSocket } from "node:tls";
import { WebSocketServer } from "ws";
import type { Identity } from "../identity.ts";
import type { ContainerLog, LogLine } from "./container-log.ts";
import type { PodRun } from "./pod-run.ts";
import { forwardPort } from "./port-forward.ts";

const NOT_SERVED = "This node serves only container logs, and the port-forwards of sparkshard's own commands.";

export type FindPod = (namespace: string, name: string) => PodRun | undefined;

/** Serves the kubelet's logs and port-forwards. Only the API server has the client certificate. */
export async function startKubeletServer({ cert, key }: Identity, findPod: FindPod): Promise<Server> {
  const { fingerprint256 } = new X509Certificate(cert);
  // The certificate is not issued for clients, so it is pinned in place of being verified.
  const isApiServer = ({ socket }: IncomingMessage) =>
    (socket as TLSSocket).getPeerCertificate().fingerprint256 === fingerprint256;
  function parse(request: IncomingMessage) {
    const { pathname, searchParams: query } = new URL(request.url ?? "/", "https://node");
    const [, route, namespace = "", name = "", container = ""] = pathname.split("/");
    return { route, name, container, query, run: findPod(namespace, name) };
  }

  const server = createServer({ cert, key, requestCert: true, rejectUnauthorized: false }, (request, response) => {
    if (!isApiServer(request)) return void response.writeHead(401).end("Ask the API server for logs.");
    const { route, name, container, query, run } = parse(request);
    if (route !== "containerLogs") return void response.writeHead(404).end(NOT_SERVED);
    const log = query.get("previous") === "true" ? undefined : run?.logs.get(container);
    if (log) sendLog(log, query, response);
    else response.writeHead(400).end(`container "${container}" in pod "${name}" is waiting to start`);
  });
  const forwards = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const { route, query, run } = parse(request);
    const port = Number(query.get("port"));
    if (isApiServer(request) && route === "portForward" && run && port > 0) {
      forwards.handleUpgrade(request, socket, head, (client) => forwardPort(client, run.ip, port));
    } else socket.end(`HTTP/1.1 404 Not Found\r\nconnection: close\r\n\r\n${NOT_SERVED}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

function sendLog(log: ContainerLog, query: URLSearchParams, response: ServerResponse): void {
  const number = (name: string) => Number(query.get(name) ?? Number.POSITIVE_INFINITY);
  const sinceTime = query.get("sinceTime");
  const since = sinceTime ? Date.parse(sinceTime) : Date.now() - number("sinceSeconds") * 1000;
  let bytesLeft = number("limitBytes");

  const line = ({ at, text }: LogLine) => {
    if (at < since || response.writableEnded) return;
    // The kubelet writes nanoseconds, and some clients cut the stamp off by its width.
    const stamp = query.get("timestamps") === "true" ? new Date(at).toISOString().replace("Z", "000000Z ") : "";
    const bytes = Buffer.from(`${stamp}${text}\n`).subarray(0, bytesLeft);
    response.write(bytes);
    bytesLeft -= bytes.length;
    if (bytesLeft <= 0) response.end();
  };

  response.writeHead(200, { "content-type": "text/plain" }).flushHeaders();
  log.lines.slice(Math.max(0, log.lines.length - number("tailLines"))).forEach(line);
  if (query.get("follow") === "true") response.once("close", log.follow({ line, end: () => response.end() }));
  else response.end();
}
