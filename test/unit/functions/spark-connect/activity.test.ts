import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { askServer } from "../../../../functions/spark-connect/activity.ts";
import { serveConnectUi } from "../../../../local/simulated/connect-ui.ts";

const API = "/api/v1/applications";
const connectPage = (sessions: number, requests: number) =>
  `<h4>\n  ${sessions}\n  session(s) are online,\n  running\n  ${requests}\n  Request(s)\n</h4>`;
const UNUSED = {
  [API]: [{ id: "a" }],
  "/connect/": connectPage(0, 0),
  [`${API}/a/jobs`]: [],
  [`${API}/a/environment`]: { sparkProperties: [] },
};
const HIDDEN = "spark.sql.streaming.ui.enabled";
const row = (finish: string, duration: string) =>
  `<tr><td> <a href="/"> id </a> </td>\n<td> 2030/01/01 00:00:00 </td>\n<td> ${finish} </td>\n<td> ${duration} </td></tr>`;
const ROWS = row("2030/01/01 00:00:02", "2 seconds") + row("", "1 minute 3 seconds") + row("", "2 hours");
const AT = "2030-01-01T00:00:00.000";

/** A number stands for that HTTP status. Spark redirects from a path that it does not have. */
async function ask(pages: object) {
  const server = createServer(({ url }, response) => {
    const page = { ...UNUSED, ...pages }[url.split("?")[0]] ?? 302;
    if (typeof page === "number") response.writeHead(page).end();
    else response.end(typeof page === "string" ? page : JSON.stringify(page));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return askServer("127.0.0.1", server.address().port);
}

test.each([
  [{}, { isBusy: false, lastAt: 0, newestSessionMs: undefined }],
  [{ "/connect/": connectPage(0, 1) }, { isBusy: false }],
  [{ "/connect/": connectPage(2, 0) + ROWS }, { newestSessionMs: 63_000 }],
  [{ "/connect/": connectPage(1, 0) }, { newestSessionMs: 0 }],
  [{ [`${API}/a/environment`]: { sparkProperties: [[HIDDEN, "false"]] } }, { unknown: `${HIDDEN} is false` }],
  [{ [`${API}/a/jobs`]: [{ status: "RUNNING" }] }, { isBusy: true }],
  [{ "/StreamingQuery/": "Active Streaming Queries (1)" }, { isBusy: true }],
  [{ "/StreamingQuery/": "Completed Streaming Queries (1)" }, { isBusy: false }],
  [{ [`${API}/a/jobs`]: [{ completionTime: `${AT}GMT` }] }, { isBusy: false, lastAt: Date.parse(`${AT}Z`) }],
  [{ [`${API}/a/sql`]: [{ submissionTime: `${AT}GMT`, duration: 5 }] }, { lastAt: Date.parse(`${AT}Z`) + 5 }],
  [{ "/connect/": "another layout" }, { unknown: "its Connect page does not count sessions" }],
  [{ "/StreamingQuery/": 500 }, { unknown: "it answered with HTTP 500" }],
  [{ [API]: 302 }, { unknown: "it answered with HTTP 302" }],
  [{ [API]: "a secret" }, { unknown: "its answer is not Spark's" }],
  [{ [`${API}/a/jobs`]: [null] }, { unknown: "its answer is not Spark's" }],
])("a web UI with %j means %j", async (pages, activity) => {
  expect(await ask(pages)).toMatchObject(activity);
});

test.each(["1", " ", "</a>"])("a page of nothing but %j is read to its end, or refused for its size", async (text) => {
  expect(await ask({ "/connect/": text.repeat(1_000_000) + connectPage(0, 0) })).toMatchObject({ isBusy: false });
  expect(await ask({ "/connect/": text.repeat(9_000_000) })).toEqual({ unknown: expect.stringMatching(/size/) });
});

test.each([false, true])("a simulated server whose being busy is %s is understood", async (isBusy) => {
  const server = serveConnectUi("127.0.0.1", 0, () => isBusy);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  expect(await askServer("127.0.0.1", server.address().port)).toMatchObject({ isBusy });
});
