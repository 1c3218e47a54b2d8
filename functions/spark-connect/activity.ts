/*
 * Asks a server's web UI about work that no gateway sees. Spark's REST API lists jobs and SQL executions. Sessions,
 * requests and streaming queries between batches show only in its pages.
 */
import { Client } from "undici";
import { messageOf } from "../../lib/kube/errors.ts";

const TIMEOUT_MS = 5000;
/** Spark keeps 1,000 jobs and executions, with descriptions that users write. */
const MAX_ANSWER_BYTES = 32 * 1024 * 1024;

export type Activity =
  | {
      /** A job, a request or a streaming query is running. */
      isBusy: boolean;
      /** When a job or a query last began or ended, by the server's clock; 0 if none has. */
      lastAt: number;
      sessions: number;
    }
  | { unknown: string };

export type AskServer = (host: string, port: number) => Promise<Activity>;

interface Run {
  status?: string;
  submissionTime?: string;
  completionTime?: string;
  duration?: number;
}

export const askServer: AskServer = async (host, port) => {
  const origin = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const client = new Client(origin, { maxResponseSize: MAX_ANSWER_BYTES });
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  /** Spark adds its SQL and streaming parts with the first session. Until then it redirects, or has no such path. */
  async function read(path: string, ifAbsent?: string): Promise<string> {
    const { statusCode, body } = await client.request({ method: "GET", path, signal });
    const text = await body.text();
    if (statusCode === 200) return text;
    if (ifAbsent !== undefined && (statusCode === 302 || statusCode === 404)) return ifAbsent;
    throw new Error(`it answered with HTTP ${statusCode}`);
  }
  try {
    const [{ id }] = JSON.parse(await read("/api/v1/applications")) as [{ id: string }];
    const api = `/api/v1/applications/${encodeURIComponent(id)}`;
    // What is running comes first: work that ends in between then shows in the times.
    const connect = await read("/connect/");
    const streaming = await read("/StreamingQuery/", "");
    const jobs = await read(`${api}/jobs`);
    const queries = await read(`${api}/sql?details=false&planDescription=false&length=100000`, "[]");
    return activityOf([...JSON.parse(jobs), ...JSON.parse(queries)], connect, streaming);
  } catch (error) {
    // A parser's message would quote the answer.
    const isGarbled = error instanceof SyntaxError || error instanceof TypeError;
    return { unknown: isGarbled ? "its answer is not Spark's" : messageOf(error) };
  } finally {
    await client.destroy();
  }
};

function activityOf(runs: Run[], connectPage: string, streamingPage: string): Activity {
  const counts = /(\d+)\s+session\(s\) are online,\s+running\s+(\d+)\s+Request\(s\)/.exec(connectPage);
  if (!counts) return { unknown: "its Connect page does not count sessions and requests" };
  const timeOf = (text = "") => Date.parse(text.replace(/GMT$/, "Z")) || 0;
  const endOf = (run: Run) => timeOf(run.completionTime) || timeOf(run.submissionTime) + (Number(run.duration) || 0);
  const isStreaming = /Active Streaming Queries \([1-9]/.test(streamingPage);
  return {
    isBusy: Number(counts[2]) > 0 || isStreaming || runs.some(({ status }) => status === "RUNNING"),
    lastAt: runs.reduce((latest, run) => Math.max(latest, endOf(run)), 0),
    sessions: Number(counts[1]),
  };
}
