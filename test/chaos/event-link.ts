import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Agent, request } from "undici";

/** What befalls one event. `deliver` may be called any number of times; no answer breaks the relay's connection. */
export type Fate = (deliver: () => Promise<Answer | undefined>) => Promise<Answer | undefined>;
type Answer = { code: number; body: string; retryAfter?: string };

export type EventLink = Awaited<ReturnType<typeof startEventLink>>;

/** Stands between the relays and the functions, as Knative's gateway does, and spreads events over the replicas. */
export async function startEventLink(targets: () => string[], onHandled: (source: string, target: string) => void) {
  const dispatcher = new Agent();
  const fates = new Set<{ fate: Fate; left: number; hits: number }>();
  const stragglers = new Set<Promise<unknown>>();
  let turn = 0;
  let delivered = 0;

  async function deliver({ url, headers }: IncomingMessage, body: Buffer): Promise<Answer | undefined> {
    const urls = targets();
    if (urls.length === 0) return { code: 503, body: "no replica is ready" };
    const { host: _host, connection: _connection, ...passed } = headers;
    try {
      const target = urls[turn++ % urls.length];
      const reply = await request(target + url, {
        method: "POST",
        headers: passed,
        body,
        dispatcher,
      });
      delivered++;
      if (reply.statusCode === 200) onHandled(String(headers["ce-source"]), target);
      return { code: reply.statusCode, body: await reply.body.text(), retryAfter: reply.headers["retry-after"] };
    } catch {
      return undefined;
    }
  }

  async function handle(incoming: IncomingMessage, response: ServerResponse) {
    const body = Buffer.concat(await incoming.toArray());
    const send = () => deliver(incoming, body);
    const armed = [...fates].find(({ left }) => left > 0);
    if (armed) Object.assign(armed, { left: armed.left - 1, hits: armed.hits + 1 });
    const answer = await (armed ? armed.fate(send) : send());
    if (!answer) return response.destroy();
    response.writeHead(answer.code, answer.retryAfter ? { "retry-after": answer.retryAfter } : {}).end(answer.body);
  }

  const server = createServer({ keepAliveTimeout: 120_000 }, (incoming, response) => {
    handle(incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    delivered: () => delivered,
    /** Applies to the next `times` events. */
    rule(fate: Fate, times: number) {
      const rule = { fate, left: times, hits: 0, remove: () => fates.delete(rule) };
      fates.add(rule);
      return rule;
    },
    /** Delivers behind the relay's back, when the snapshot is long out of date. */
    later(send: () => Promise<unknown>, delayMs: number): void {
      const straggler = sleep(delayMs)
        .then(send)
        .finally(() => stragglers.delete(straggler));
      stragglers.add(straggler);
    },
    drained: () => Promise.all(stragglers),
    async stop() {
      server.close().closeAllConnections();
      await dispatcher.destroy();
    },
  };
}
