import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import { hasCode, messageOf } from "../../../lib/kube/errors.ts";
import { connectToUi } from "./driver.ts";
import { onlyReads, ownLocation, withoutPrefix } from "./paths.ts";
import { type Viewing, type Visit, Visits } from "./visits.ts";

const ENTRANCE = "/.sparkshard/";
const COOKIE = "sparkshard-ui";
/** Nothing else passes, so no credential reaches a driver, and a driver sets no cookie and opens no CORS. */
const TO_DRIVER = ["accept", "accept-encoding", "content-type", "content-length", "if-modified-since", "if-none-match"];
const FROM_DRIVER = [
  "content-type",
  "content-length",
  "content-encoding",
  "content-disposition",
  "etag",
  "last-modified",
];
const OWN_HEADERS = {
  "cache-control": "private, no-cache",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "origin-agent-cluster": "?1",
  "referrer-policy": "same-origin",
  "x-frame-options": "SAMEORIGIN",
};

export interface SparkUiSettings {
  host: string;
  /** 0 takes a free one. */
  port: number;
  /** How browsers reach the port, such as `https://*.spark-ui.example.com`. By default it is `*.localhost`. */
  url?: string;
}

export interface SparkUiProxy {
  /** A link that lets one browser see this UI as the viewer. It throws if the viewer may not. */
  open(viewing: Viewing): Promise<string>;
  close(): void;
}

/** Whoever submits a job writes its pages, so each job gets a host name of its own, apart from the console's. */
export async function startSparkUiProxy({ host, port, url }: SparkUiSettings): Promise<SparkUiProxy> {
  if (url !== undefined && !/^https?:\/\/\*\.[a-z\d.-]+(:\d+)?\/?$/.test(url)) {
    throw new Error(`The Spark UI's address needs a wildcard host and no path, as in https://*.spark-ui.example.com.`);
  }
  const server = createServer();
  await once(server.listen(port, host), "listening");
  const {
    protocol,
    hostname: domain,
    origin,
  } = new URL(url?.replace("*.", "") ?? `http://localhost:${(server.address() as AddressInfo).port}`);
  const originOf = (label: string) => origin.replace("//", `//${label}.`);
  const visits = new Visits();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, label = "", parent] = /^([^.]+)\.([^:]+)/.exec(request.headers.host ?? "") ?? [];
    if (parent !== domain) return refuse(response, 403, "This host name is not a Spark UI's.");
    const target = new URL(`${originOf(label)}${request.url}`);
    const isLink = target.pathname.startsWith(ENTRANCE);
    const visit = visits.find(keysIn(request.headers.cookie), label);
    if (visit && !isLink) return forward(request, response, target, visit);
    const key = isLink && visits.enter(target.pathname.slice(ENTRANCE.length), label);
    if (!key && !visit)
      return refuse(response, 401, "This link is used or expired. Open the Spark UI again from sparkshard.");
    const cookie = `${COOKIE}=${key}; Path=/; HttpOnly; SameSite=Lax${protocol === "https:" ? "; Secure" : ""}`;
    response.writeHead(303, { ...OWN_HEADERS, ...(key && { "set-cookie": cookie }), location: "/" }).end();
  }

  server.on("request", (request, response) => {
    answer(request, response).catch((error) => {
      if (response.headersSent) return void response.destroy();
      refuse(response, hasCode(error, 401, 403) ? 403 : 502, `The Spark UI cannot be reached: ${messageOf(error)}`);
    });
  });
  return {
    async open(viewing) {
      (await connectToUi(viewing)).on("error", () => {}).destroy();
      const { key, label } = visits.invite(viewing);
      return `${originOf(label)}${ENTRANCE}${key}`;
    },
    close() {
      server.close().closeAllConnections();
      visits.endAll();
    },
  };
}

async function forward(request: IncomingMessage, response: ServerResponse, target: URL, visit: Visit): Promise<void> {
  const { method, headers } = request;
  if (headers["service-worker"]) return refuse(response, 403, "A Spark UI may not install a service worker.");
  const prefix = await visit.driver.linkPrefix();
  const path = withoutPrefix(target.pathname, prefix);
  if (!onlyReads(method, path)) {
    if (!comesFrom(target.origin, headers)) return refuse(response, 403, "Follow this link from the Spark UI itself.");
    if (!(await visit.viewing.mayEdit())) return refuse(response, 403, "This needs the right to edit the job.");
  }
  const left = new AbortController();
  response.once("close", () => response.writableFinished || left.abort());
  const answer = await visit.driver.send(path + target.search, {
    method,
    headers: only(TO_DRIVER, headers),
    body: request,
    signal: left.signal,
  });
  const { location } = answer.headers;
  response.writeHead(answer.statusCode ?? 502, {
    ...only(FROM_DRIVER, answer.headers),
    ...(location && { location: ownLocation(location, prefix) }),
    ...OWN_HEADERS,
  });
  await pipeline(answer, response);
}

/** Browsers leave `Sec-Fetch-Site` out on plain HTTP, except to loopback. */
function comesFrom(origin: string, { "sec-fetch-site": site, referer = "" }: IncomingHttpHeaders): boolean {
  return site ? site === "same-origin" : referer.startsWith(`${origin}/`);
}

/** A page on a neighbouring host can add a cookie of the same name, so all are tried. */
function keysIn(cookies = ""): string[] {
  return cookies.split("; ").flatMap((one) => (one.startsWith(`${COOKIE}=`) ? [one.slice(COOKIE.length + 1)] : []));
}

function only(names: string[], headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.includes(name)));
}

function refuse(response: ServerResponse, code: number, message: string): void {
  const headers = { ...OWN_HEADERS, "content-type": "text/plain; charset=utf-8", "x-content-type-options": "nosniff" };
  response.writeHead(code, headers).end(`${message}\n`);
}
