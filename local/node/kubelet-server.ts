import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { createServer, type Server } from "node:https";
import type { TLSSocket } from "node:tls";
import type { Identity } from "../identity.ts";
import type { ContainerLog, LogLine } from "./container-log.ts";

export type FindLog = (namespace: string, pod: string, container: string) => ContainerLog | undefined;

/** Serves the part of the kubelet's API behind `kubectl logs`. Only the API server has the client certificate. */
export async function startLogServer({ cert, key }: Identity, findLog: FindLog): Promise<Server> {
  const { fingerprint256 } = new X509Certificate(cert);
  // The certificate is not issued for clients, so it is pinned in place of being verified.
  const server = createServer({ cert, key, requestCert: true, rejectUnauthorized: false }, (request, response) => {
    const peer = (request.socket as TLSSocket).getPeerCertificate();
    if (peer.fingerprint256 !== fingerprint256) return void response.writeHead(401).end("Ask the API server for logs.");
    const url = new URL(request.url ?? "/", "https://node");
    const [, route, namespace = "", pod = "", container = ""] = url.pathname.split("/");
    if (route !== "containerLogs") return void response.writeHead(404).end("This node serves only container logs.");
    const log = url.searchParams.get("previous") === "true" ? undefined : findLog(namespace, pod, container);
    if (log) sendLog(log, url.searchParams, response);
    else response.writeHead(400).end(`container "${container}" in pod "${pod}" is waiting to start`);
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
