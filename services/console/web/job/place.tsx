import type { JobRow } from "../../protocol/jobs.ts";
import type { Queue } from "../../protocol/platform.ts";
import { Badge } from "../parts/layout.tsx";
import { apiUrl } from "../state/api.ts";
import { usePolled } from "../state/polled.ts";

const POLL_MS = 5000;

/** A waiting job's place in its namespace's queue. One that Kueue holds has none. */
export function Place({ job: { namespace, uid } }: { job: JobRow }) {
  const [queue] = usePolled<Queue[]>(apiUrl(["queues"], { namespace }), POLL_MS).data ?? [];
  const place = queue?.waiting.find(({ job }) => job.uid === uid)?.place;
  return place ? <Badge tone="waiting">Number {place} in the queue</Badge> : null;
}
