import type { JobDetail, PodRow } from "../../protocol/jobs.ts";
import { counted, duration, percent } from "../parts/format.ts";
import { Card, type Tone } from "../parts/layout.tsx";
import { useNow } from "../state/timing.ts";

const MAX_POD_LANES = 24;

const TONES: Record<string, Tone> = { Succeeded: "good", Failed: "bad", Running: "active", Edited: "waiting" };

/** For an attempt's outcome or a pod's phase. */
export function toneOf(word: string): Tone {
  return TONES[word] ?? "neutral";
}

interface Lane {
  key: string;
  name: string;
  word: string;
  from: number;
  to: number;
  isPod?: boolean;
}

function lanesOf({ job, attempts }: JobDetail, pods: PodRow[], now: number): Lane[] {
  const ended = attempts.map(({ serial, outcome, startedAt, finishedAt }) => ({
    serial,
    word: outcome as string,
    from: Date.parse(startedAt ?? finishedAt),
    to: Date.parse(finishedAt),
  }));
  const hasOpenAttempt = job.startedAt && job.attemptCount > (attempts.at(-1)?.serial ?? 0);
  const to = job.finishedAt ? Date.parse(job.finishedAt) : now;
  const open = { serial: job.attemptCount, word: job.phase, from: Date.parse(job.startedAt ?? ""), to };
  const all = hasOpenAttempt ? [...ended, open] : ended;

  const podLanes = (belongs: (attempt?: number) => boolean, latest = now) =>
    pods
      .filter(({ attempt }) => belongs(attempt))
      .sort((a, b) => Number(b.isMain) - Number(a.isMain) || a.name.localeCompare(b.name, "en", { numeric: true }))
      .map(({ name, role, executorId = "", phase, createdAt, finishedAt }) => ({
        key: name,
        name: `${role} ${executorId}`,
        word: phase,
        from: Date.parse(createdAt),
        to: finishedAt ? Date.parse(finishedAt) : phase === "Failed" ? latest : now,
        isPod: true,
      }));
  return [
    ...all.flatMap(({ serial, ...span }) => [
      { key: String(serial), name: `Attempt ${serial}`, ...span },
      ...podLanes((attempt) => attempt === serial, span.to),
    ]),
    ...podLanes((attempt) => !all.some(({ serial }) => serial === attempt)),
  ];
}

/** Attempts on one time axis, each with those of its pods that still exist. */
export function Timeline({ detail }: { detail: JobDetail }) {
  const { pods = [], podCount = 0 } = detail;
  const lanes = lanesOf(detail, pods.slice(0, MAX_POD_LANES), useNow());
  if (lanes.length === 0) return null;
  const start = Math.min(...lanes.map(({ from }) => from));
  const length = Math.max(1000, ...lanes.map(({ to }) => to - start));
  const clock = (time: number) => new Date(time)[length < 86_400_000 ? "toLocaleTimeString" : "toLocaleString"]();
  return (
    <Card
      title="Timeline"
      note={podCount > MAX_POD_LANES && `Without ${counted(podCount - MAX_POD_LANES, "older pod")}`}
    >
      <div class="card-body">
        <ol>
          {lanes.map(({ key, name, word, from, to, isPod }) => (
            <li key={key} class={isPod ? "lane nested" : "lane"} data-tone={toneOf(word)}>
              <span class="lane-name">{name}</span>
              <span class="track">
                <span
                  class="span"
                  style={{ left: percent((from - start) / length), width: percent((to - from) / length) }}
                />
              </span>
              <span class="muted">
                {word}, {duration(to - from)}
              </span>
            </li>
          ))}
        </ol>
        <div class="lane">
          <span class="axis">
            <span>{clock(start)}</span>
            <span>{clock(start + length)}</span>
          </span>
        </div>
      </div>
    </Card>
  );
}
