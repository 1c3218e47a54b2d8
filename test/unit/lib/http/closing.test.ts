import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout } from "node:timers/promises";
import { connect as connectTls } from "node:tls";
import { pino } from "pino";
import { expect, test } from "vitest";
import { issueCertificate } from "../../../../lib/http/certificate.ts";
import { createServer } from "../../../../lib/http/server.ts";

const host = "127.0.0.1";

test.each(["http", "https"])(
  "a closing %s server drops an unused connection and answers a busy one",
  async (scheme) => {
    const tls = scheme === "https" ? await issueCertificate([host], Date.now(), 3_600_000) : undefined;
    const server = await createServer({ log: pino({ level: "silent" }), tls, maxEventLoopDelayMs: 0 });
    server.get("/", (_request, reply) => void server.server.emit("asked", reply));
    await server.listen({ host, port: 0 });
    const { port } = server.server.address();
    async function dial() {
      const socket = tls ? connectTls({ host, port, ca: tls.authority }) : connect({ host, port });
      await once(server.server, tls ? "secureConnection" : "connection");
      return socket;
    }

    const unused = (await dial()).resume();
    const busy = await dial();
    busy.write("GET / HTTP/1.1\r\nhost: test\r\n\r\n");
    const [reply] = await once(server.server, "asked");
    const closed = server.close();
    await once(unused, "close");
    reply.send("done");
    expect((await busy.toArray()).join("")).toMatch(/^HTTP\/1.1 200 .*done$/s);
    await closed;
  },
);

test("a closing https server answers once more on a connection in use, and asks its caller to close", async () => {
  const tls = await issueCertificate([host], Date.now(), 3_600_000);
  const server = await createServer({ log: pino({ level: "silent" }), tls, maxEventLoopDelayMs: 0 });
  server.get("/", async () => "done");
  const ask = () => socket.write("GET / HTTP/1.1\r\nhost: test\r\n\r\n");
  await server.listen({ host, port: 0 });
  const socket = connectTls({ host, port: server.server.address().port, ca: tls.authority });
  ask();
  expect(String(await once(socket, "data"))).toMatch(/keep-alive/i);

  const closed = server.close();
  await setTimeout(20);
  ask();
  expect((await socket.toArray()).join("")).toMatch(/^HTTP\/1.1 200 .*connection: close.*done$/is);
  await closed;
});
