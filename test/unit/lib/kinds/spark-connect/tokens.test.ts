import { expect, test } from "vitest";
import { connectUrl, isGatewayAddress } from "../../../../../lib/kinds/spark-connect/gateway-address.ts";
import {
  formatTokens,
  newToken,
  serverOf,
  TOKENS_ANNOTATION,
  tokensOf,
  tokensProblem,
} from "../../../../../lib/kinds/spark-connect/tokens.ts";

const HASH = "a".repeat(64);
const read = (text: string) => tokensOf({ metadata: { annotations: { [TOKENS_ANNOTATION]: text } } });

test("a token names its server, and no two are alike", () => {
  const server = { namespace: "team-a", name: "notebooks" };
  expect(serverOf(newToken(server))).toEqual(server);
  expect(newToken(server)).not.toBe(newToken(server));
});

test.for(["", "a.b.short", `a/b.c.${HASH}`, `a.b.c.${HASH}`, `a.b.${HASH}\n`, `a.b.${HASH.repeat(3)}`])(
  "%j is no token",
  (text) => expect(serverOf(text)).toBeUndefined(),
);

test("tokens are read as they were written, with or without an expiry", () => {
  const records = [Date.UTC(2030, 0), Number.POSITIVE_INFINITY].map((expiresAt) => ({ hash: HASH, expiresAt }));
  expect(read(`${formatTokens(records)}\n`)).toEqual(records);
  expect(tokensProblem(`${formatTokens(records)}\n`)).toBeUndefined();
});

test.for([`${HASH} tomorrow`, `${HASH} 2030-13-45T00:00:00Z`, `${HASH} 2030-01-01T00:00:00`, `team.nb.${HASH}`])(
  "the line %j admits nobody, and is refused without being quoted",
  (line) => {
    expect(read(line)).toEqual([]);
    expect(tokensProblem(`${HASH}\n${line}`)).toMatch(/^line 2 must be/);
    expect(tokensProblem(line)).not.toContain(HASH);
  },
);

test("a server has at most 100 tokens", () => {
  expect(tokensProblem(`${HASH}\n`.repeat(101))).toBe("must hold at most 100 tokens");
  expect(read(`${HASH}\n`.repeat(101))).toHaveLength(100);
});

test("a URL asks for TLS only where there is some", () => {
  expect([true, false].map((tls) => connectUrl({ address: "host:1", tls }, "T"))).toEqual([
    "sc://host:1/;use_ssl=true;token=T",
    "sc://host:1/;authorization=Bearer%20T",
  ]);
});

test.for(["host", "host:0", "host:65536", "host:1/;x=y", "sc://host:1", "[::1]:1"])("%s is no address", (text) =>
  expect(isGatewayAddress(text)).toBe(false),
);
