import { fastify } from "fastify";
import { pino } from "pino";
import { expect, test } from "vitest";
import { addFunctionRoute } from "../../../functions/server.ts";
import { ApiError } from "../../../lib/kube/errors.ts";
import { eventType, functionPath } from "../../../lib/protocol/event.ts";

const credential = { token: async () => "", accepts: async () => true, refused() {}, stop() {} };

async function logOfReconcileThatThrows(error: Error) {
  const lines: { error?: string; err?: { stack: string } }[] = [];
  const http = fastify();
  const log = pino({}, { write: (line) => void lines.push(JSON.parse(line)) });
  addFunctionRoute({ http, credential, log }, "example", () => Promise.reject(error));
  const { statusCode } = await http.inject({
    method: "POST",
    url: functionPath("example"),
    headers: { "ce-specversion": "1.0", "ce-type": eventType("example"), "ce-id": "1" },
    payload: { namespace: "jobs", name: "etl", dependents: {} },
  });
  expect(statusCode).toBe(503);
  return lines;
}

test.each([new Error("no such state"), new SyntaxError("not JSON"), new TypeError("not a function")])(
  "a fault in the operator is logged once, with its stack: %s",
  async (error) => {
    expect(await logOfReconcileThatThrows(error)).toMatchObject([{ err: { stack: error.stack } }]);
  },
);

test.each([
  new ApiError(500, "InternalError", "etcd is away"),
  Object.assign(new Error("connection refused"), { code: "ECONNREFUSED" }),
])("a failed call is logged with its message alone: %s", async (error) => {
  const lines = await logOfReconcileThatThrows(error);
  expect(lines).toMatchObject([{ error: error.message }]);
  expect(lines[0]).not.toHaveProperty("err");
});
