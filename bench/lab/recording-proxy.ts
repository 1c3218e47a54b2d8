import { once } from "node:events";
import { Agent, createServer, request } from "node:https";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { loadCredentials } from "../../lib/kube/credentials.ts";
import { createIdentity, writeKubeconfig } from "../../local/identity.ts";
import type { Lab } from "./lab.ts";
import { OPERATOR_NAMESPACE } from "./operator.ts";

interface Request {
  /** `VERB resource[/subresource]` */
  kind: string;
  namespace?: string;
}

export interface Recording {
  kubeconfig: string;
  server: string;
  requests: Request[];
  /** In the bodies of all answers so far, those of watches too. */
  bytesAnswered(): number;
}

/** Stands before the API server, so that one program's requests can be told from everyone else's. */
export async function startRecordingProxy(lab: Lab, clusterKubeconfig: string): Promise<Recording> {
  const upstream = await loadCredentials(clusterKubeconfig);
  const agent = new Agent({ ca: upstream.tls.ca, keepAlive: true });
  const { key, cert } = await createIdentity();
  const requests: Request[] = [];
  let bytesAnswered = 0;
  const proxy = createServer({ key, cert }, (incoming, outgoing) => {
    const { method = "GET", url = "/", headers } = incoming;
    requests.push({ kind: kindOf(method, url), namespace: /\/namespaces\/([^/]+)\//.exec(url)?.[1] });
    const forwarded = request(upstream.server, { agent, method, path: url, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      pipeline(answer, outgoing, () => {});
      answer.on("data", (chunk: Buffer) => {
        bytesAnswered += chunk.length;
      });
    });
    forwarded.on("error", () => outgoing.destroy());
    incoming.pipe(forwarded);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  lab.defer(() => {
    proxy.close().closeAllConnections();
    agent.destroy();
  });

  const server = `https://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const kubeconfig = lab.path("kubeconfig");
  await writeKubeconfig(kubeconfig, server, cert, {
    token: upstream.headers.Authorization?.toString().replace("Bearer ", ""),
  });
  return { kubeconfig, server, requests, bytesAnswered: () => bytesAnswered };
}

/** Watches, Leases, the shard map and the credential cost the same with one job as with thousands. */
export const isUpkeep = ({ kind, namespace }: Request) => kind.startsWith("WATCH ") || namespace === OPERATOR_NAMESPACE;

/** How many of each kind there were for each job. */
export function tally(seen: Request[], jobs = 1): Record<string, number> {
  const all = seen.map(({ kind }) => kind);
  return Object.fromEntries([...new Set(all)].map((kind) => [kind, all.filter((each) => each === kind).length / jobs]));
}

function kindOf(method: string, url: string): string {
  const { pathname, searchParams } = new URL(url, "https://proxy");
  const parts = /^\/(?:api|apis\/[^/]+)\/[^/]+(?:\/namespaces\/[^/]+)?\/([^/]+)(\/[^/]+)?(\/[^/]+)?$/.exec(pathname);
  if (!parts) return `${method} ${pathname}`;
  const [, resource, name, subresource = ""] = parts;
  const verb = searchParams.has("watch") ? "WATCH" : method === "GET" && !name ? "LIST" : method;
  return `${verb} ${resource}${subresource}`;
}
