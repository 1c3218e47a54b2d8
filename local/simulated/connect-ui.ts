import { createServer, type Server } from "node:http";

/** The little of a Connect server's web UI by which the operator tells whether it has work. */
export function serveConnectUi(host: string, port: number, isBusy: () => boolean): Server {
  const server = createServer(({ url = "" }, response) => {
    if (url.startsWith("/connect/")) response.end("0 session(s) are online");
    else if (url.endsWith("/jobs")) response.end(JSON.stringify(isBusy() ? [{ status: "RUNNING" }] : []));
    else response.end(JSON.stringify(url === "/api/v1/applications" ? [{ id: "simulated" }] : []));
  });
  // Another local cluster may have a pod at this address. The operator then reports that it cannot ask.
  return server.on("error", () => {}).listen(port, host);
}
