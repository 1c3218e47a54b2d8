import { once } from "node:events";
import { type ClientHttp2Session, connect, createServer, type ServerHttp2Stream } from "node:http2";

const SERVICE = "/spark.connect.SparkConnectService";
export const RESPONSE = { ":status": 200, "content-type": "application/grpc" };

export function frame(message: Buffer): Buffer {
  const prefix = Buffer.alloc(5);
  prefix.writeUInt32BE(message.length, 1);
  return Buffer.concat([prefix, message]);
}

export function respond(stream: ServerHttp2Stream, trailers: object = { "grpc-status": 0 }): ServerHttp2Stream {
  stream.respond(RESPONSE, { waitForTrailers: true });
  return stream.once("wantTrailers", () => stream.sendTrailers(trailers));
}

/** An HTTP/2 server on loopback in place of Spark. Unless `handle` is replaced, it sends each request back. */
export async function startGrpcServer(host = "127.0.0.1", port = 0) {
  const server = createServer();
  const sockets = new Set();
  const self = {
    port,
    /** The headers of every call so far. */
    calls: [],
    handle: (stream: ServerHttp2Stream, _headers): unknown => stream.pipe(respond(stream)),
    /** As if its process were killed. */
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  server.on("connection", (socket) => sockets.add(socket));
  server.on("stream", (stream, headers) => {
    self.calls.push(headers);
    self.handle(
      stream.on("error", () => {}),
      headers,
    );
  });
  await once(server.listen(port, host), "listening");
  self.port = server.address().port;
  return self;
}

export function grpcClient(url: string, options = {}): ClientHttp2Session {
  return connect(url, options).on("error", () => {});
}

/** Starts a call. `result` reads it to its end, so a test of a slow reader calls that late. */
export function open(client: ClientHttp2Session, method: string, headers = {}, options = {}) {
  const stream = client.request(
    { ":method": "POST", ":path": `${SERVICE}/${method}`, "content-type": "application/grpc", ...headers },
    options,
  );
  const seen = { headers: undefined, trailers: undefined };
  stream
    .on("response", (received) => (seen.headers = received))
    .on("trailers", (received) => (seen.trailers = received));
  const closed = new Promise((resolve) => stream.on("error", () => {}).once("close", resolve));
  async function result() {
    const chunks = [];
    stream.on("data", (chunk) => chunks.push(chunk)).resume();
    await closed;
    const last = seen.trailers ?? seen.headers ?? {};
    return {
      ...seen,
      body: Buffer.concat(chunks),
      status: last["grpc-status"] && Number(last["grpc-status"]),
      message: decodeURIComponent(last["grpc-message"] ?? ""),
      details: Buffer.from(last["grpc-status-details-bin"] ?? "", "base64"),
    };
  }
  return { stream, result };
}

export function call(client: ClientHttp2Session, method: string, headers = {}, request = Buffer.alloc(0)) {
  const { stream, result } = open(client, method, headers);
  stream.end(frame(request));
  return result();
}
