import { StringDecoder } from "node:string_decoder";
import type { Kube } from "../kube/client.ts";
import { type ObjectName, PODS, pathOf } from "../kube/resources.ts";
import { timestamp } from "../kube/time.ts";

const MAX_LINE_LENGTH = 1024 * 1024;
/** A followed log that is silent for this long is opened again, as its connection may be dead. */
const SILENCE_MS = 300_000;

export interface ReadOptions {
  follow?: boolean;
  /** Start this many lines before the end. */
  tailLines?: number;
  signal?: AbortSignal;
}

/** One container's log. Each `read` goes on where the last one stopped, by the kubelet's time on each line. */
export class LogReader {
  #lastStamp = "";
  /** How many lines with that time have been given. */
  #given = 0;

  constructor(
    private readonly kube: Kube,
    private readonly pod: ObjectName,
    private readonly container: string,
  ) {}

  /** Yields lines as they arrive, and reads no faster than they are taken. */
  async *read({ follow, tailLines, signal }: ReadOptions): AsyncGenerator<string[]> {
    const from = this.#lastStamp ? { sinceTime: timestamp(Date.parse(this.#lastStamp)) } : { tailLines };
    const body = await this.kube.connection.send({
      method: "GET",
      path: pathOf(PODS, this.pod, "log"),
      query: { container: this.container, follow, timestamps: true, ...from },
      accept: "*/*",
      timeoutMs: follow ? SILENCE_MS : undefined,
      signal,
    });
    let repeats = this.#given;
    const unseen = (line: string): string[] => {
      const stamp = /^\d{4}-\d\d-\d\dT\S+(?= )/.exec(line)?.[0];
      // The kubelet reports its own faults in the stream, with no time.
      if (!stamp) return [line];
      if (repeats > 0 && stamp <= this.#lastStamp) {
        if (stamp === this.#lastStamp) repeats--;
        return [];
      }
      repeats = 0;
      this.#given = stamp === this.#lastStamp ? this.#given + 1 : 1;
      this.#lastStamp = stamp;
      return [line.slice(stamp.length + 1, stamp.length + 1 + MAX_LINE_LENGTH)];
    };
    const decoder = new StringDecoder();
    let unfinished = "";
    for await (const chunk of body as AsyncIterable<Buffer>) {
      const lines = decoder.write(chunk).split("\n");
      lines[0] = unfinished.length > 2 * MAX_LINE_LENGTH ? unfinished : unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      const fresh = lines.flatMap(unseen);
      if (fresh.length > 0) yield fresh;
    }
    const last = unfinished ? unseen(unfinished) : [];
    if (last.length > 0) yield last;
  }
}
