import { AccessError, type Job, titleOf } from "../../../lib/access/job.ts";
import { LogReader, type ReadOptions } from "../../../lib/access/log-reader.ts";
import { type LogPart, logsOf } from "../../../lib/access/logs.ts";
import { podsOf } from "../../../lib/access/pods.ts";
import type { Kube } from "../../../lib/kube/client.ts";
import type { LogMessage, LogQuery } from "../protocol/jobs.ts";

const MAX_SHOWN_LINE_LENGTH = 4000;

/** A log as the browser shows it. It is searched here, so that the browser never holds more than it shows. */
export async function* followLog(
  kube: Kube,
  job: Job,
  query: LogQuery,
  signal: AbortSignal,
): AsyncGenerator<LogMessage> {
  for await (const part of partsOf(kube, job, query, { follow: true, signal })) {
    yield part.type === "lines" ? { ...part, lines: part.lines.map(shortened) } : part;
  }
  yield { type: "end" };
}

export async function* logText(kube: Kube, job: Job, query: LogQuery, signal: AbortSignal): AsyncGenerator<string> {
  for await (const part of partsOf(kube, job, query, { signal })) {
    if (part.type === "waiting") throw new AccessError("NotFound", `There is no log yet. ${part.message}`);
    if (part.type === "lines") yield `${part.lines.join("\n")}\n`;
  }
}

async function* partsOf(kube: Kube, job: Job, query: LogQuery, given: ReadOptions): AsyncGenerator<LogPart> {
  const { pod, container, tail, search } = query;
  const options = { ...given, container, tailLines: tail === undefined ? undefined : Number(tail) };
  const wanted = search?.toLowerCase();
  for await (const part of pod ? podLog(kube, job, pod, options) : logsOf(kube, job, options)) {
    if (part.type !== "lines" || !wanted) yield part;
    else {
      const lines = part.lines.filter((line) => line.toLowerCase().includes(wanted));
      if (lines.length > 0) yield { ...part, lines };
    }
  }
}

async function* podLog(
  kube: Kube,
  job: Job,
  name: string,
  options: ReadOptions & { container?: string },
): AsyncGenerator<LogPart> {
  const found = (await podsOf(kube, job, undefined, options.signal)).find((pod) => pod.name === name);
  if (!found) throw new AccessError("NotFound", `${titleOf(job.view)} has no pod ${name} now.`);
  yield { type: "pod", name, attempt: found.attempt };
  const reader = new LogReader(kube, found.pod.metadata, options.container ?? found.container);
  for await (const lines of reader.read(options)) yield { type: "lines", lines };
}

function shortened(line: string): string {
  return line.length > MAX_SHOWN_LINE_LENGTH ? `${line.slice(0, MAX_SHOWN_LINE_LENGTH)}…` : line;
}
