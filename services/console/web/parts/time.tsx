import { useNow } from "../state/timing.ts";
import { duration } from "./format.ts";

/** `5m ago` or `in 2h`, with the full time as its tooltip. */
export function When({ time }: { time: string }) {
  const ahead = Date.parse(time) - useNow();
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {ahead >= 1000 ? `in ${duration(ahead)}` : `${duration(-ahead, 1)} ago`}
    </time>
  );
}

/** Without an end, it counts on. */
export function Elapsed({ from, to }: { from: string; to?: string }) {
  const now = useNow();
  return <>{duration((to ? Date.parse(to) : now) - Date.parse(from))}</>;
}
