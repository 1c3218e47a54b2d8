/*
 * Asks a server's web UI about work that no gateway sees. Spark's REST API lists jobs and SQL executions. Sessions
 * and streaming queries between batches show only in its pages.
 */
import { Client } from "undici";
import { messageOf } from "../../lib/kube/errors.ts";

const TIMEOUT_MS = 5000;
/** Spark keeps 1,000 jobs and executions, with descriptions that users write. One answer is held at a time. */
const MAX_ANSWER_BYTES = 8 * 1024 * 1024;
export const STREAMING_PAGE_KEY = "spark.sql.streaming.ui.enabled";

// The tenant's own pod writes what these read, so each is bounded in how far it can backtrack.
const SESSION_COUNT = /(?<!\d)(\d{1,9})\s{1,99}session\(s\) are online/;
/** A session's row from its id on: a start, no finish, and how long it has lasted. */
const OPEN_SESSION =
  /<\/a>\s{0,99}<\/td>\s{0,99}<td>[\d\s/:]{19,99}<\/td>\s{0,99}<td>\s{0,99}<\/td>\s{0,99}<td>([\w\s]{1,99})</g;
const UNIT_MS: Record<string, number> = { ms: 1, second: 1e3, minute: 6e4, hour: 36e5, day: 864e5, week: 6048e5 };

export type Activity =
  /** A job, a SQL execution or a streaming query is running. */
  | { isBusy: true }
  | {
      isBusy: false;
      /** When a job or a query last began or ended, by the server's clock; 0 if none has. */
      lastAt: number;
      /** For how long the newest open session has lasted, if there is one. */
      newestSessionMs?: number;
    }
  | { unknown: string };

export type AskServer = (host: string, port: number) => Promise<Activity>;

interface Run {
  status?: string;
  submissionTime?: string;
  completionTime?: string;
  duration?: number;
}

/** Resolves with undefined for a part that Spark adds only with the first session, and has not added. */
type Read = (path: string, options?: { optional: true }) => Promise<string | undefined>;

export const askServer: AskServer = async (host, port) => {
  const origin = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const client = new Client(origin, { maxResponseSize: MAX_ANSWER_BYTES });
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    return await activityOf(async (path, options) => {
      const { statusCode, body } = await client.request({ method: "GET", path, signal });
      const text = await body.text();
      if (statusCode === 200) return text;
      if (options?.optional && (statusCode === 302 || statusCode === 404)) return undefined;
      throw new Error(`it answered with HTTP ${statusCode}`);
    });
  } catch (error) {
    // A parser's message would quote the answer.
    const isGarbled = error instanceof SyntaxError || error instanceof TypeError;
    return { unknown: isGarbled ? "its answer is not Spark's" : messageOf(error) };
  } finally {
    await client.destroy();
  }
};

/** What is running comes first: work that ends in between then shows in the times. */
async function activityOf(read: Read): Promise<Activity> {
  const json = async <T>(path: string, options?: { optional: true }) =>
    JSON.parse((await read(path, options)) ?? "[]") as T;
  const [{ id }] = await json<[{ id: string }]>("/api/v1/applications");
  const api = `/api/v1/applications/${encodeURIComponent(id)}`;

  const newestSessionMs = newestSessionIn(await read("/connect/?sqlstat.pageSize=1"));
  const streams = await read("/StreamingQuery/", { optional: true }).then((page) =>
    page === undefined ? undefined : /Active Streaming Queries \([1-9]/.test(page),
  );
  if (streams) return { isBusy: true };
  if (streams === undefined) {
    const { sparkProperties } = await json<{ sparkProperties: [string, string][] }>(`${api}/environment`);
    const isHidden = sparkProperties.some(([key, value]) => key === STREAMING_PAGE_KEY && /false/i.test(value));
    if (isHidden) return { unknown: `${STREAMING_PAGE_KEY} is false` };
  }
  const sql = `${api}/sql?details=false&planDescription=false&length=100000`;
  const lastAt = Math.max(lastEndOf(await json(`${api}/jobs`)), lastEndOf(await json(sql, { optional: true })));
  return lastAt === Infinity ? { isBusy: true } : { isBusy: false, lastAt, newestSessionMs };
}

/** The page also counts running requests, but it goes on counting some that have ended. */
function newestSessionIn(page = ""): number | undefined {
  const [, sessions] = SESSION_COUNT.exec(page) ?? [];
  if (!sessions) throw new Error("its Connect page does not count sessions");
  if (sessions === "0") return undefined;
  let newest = Infinity;
  for (const [, duration = ""] of page.matchAll(OPEN_SESSION)) {
    const parts = [...duration.matchAll(/(\d+) (ms|second|minute|hour|day|week)/g)];
    if (parts.length === 0) continue;
    newest = Math.min(
      newest,
      parts.reduce((ms, [, count, unit = ""]) => ms + Number(count) * (UNIT_MS[unit] ?? 0), 0),
    );
  }
  // A session that the page counts and does not list may have begun at any time.
  return newest === Infinity ? 0 : newest;
}

/** Infinity while one runs. */
function lastEndOf(runs: Run[]): number {
  const timeOf = (text = "") => Date.parse(text.replace(/GMT$/, "Z")) || 0;
  const endOf = (run: Run) => timeOf(run.completionTime) || timeOf(run.submissionTime) + (Number(run.duration) || 0);
  return runs.reduce((latest, run) => Math.max(latest, run.status === "RUNNING" ? Infinity : endOf(run)), 0);
}
