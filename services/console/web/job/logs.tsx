import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { JobDetail } from "../../protocol/jobs.ts";
import { Search, Select } from "../parts/fields.tsx";
import { count, counted } from "../parts/format.ts";
import { Icon } from "../parts/icon.tsx";
import { Card, ExternalLink, Notice } from "../parts/layout.tsx";
import { Disconnected, Failure, Loading, State } from "../parts/states.tsx";
import { asRequestError, send } from "../state/api.ts";
import { type Log, useLog } from "../state/log.ts";
import type { Block } from "../state/log-window.ts";
import { setQuery } from "../state/router.ts";
import { jobUrl } from "./urls.ts";

const TAIL_LINES = 2000;
const TYPING_MS = 300;
const MAX_MARKS = 10;

export function Logs({ detail: { job, pods = [], links }, query }: { detail: JobDetail; query: URLSearchParams }) {
  const { pod = "", container = "", search: typed = "" } = Object.fromEntries(query);
  const search = useSettled(typed);
  const [isFollowing, setFollowing] = useState(true);
  const [problem, setProblem] = useState<string>();
  // A log ends with its job, and a rerun begins another.
  const reruns = useTimesTrue(job.phase !== "Succeeded" && job.phase !== "Failed");
  const log = useLog(jobUrl(job, ["log"], { pod, container, search, tail: !search && TAIL_LINES }), reruns);
  const main = pods.find(({ isMain }) => isMain);
  const [first = "", ...sidecars] = (pods.find(({ name }) => name === pod) ?? main)?.containers ?? [];
  const download = () =>
    save(jobUrl(job, ["log.txt"], { pod, container }), `${pod || job.name}.log`).then(
      () => setProblem(undefined),
      (error) => setProblem(asRequestError(error).message),
    );

  return (
    <>
      {problem && <Notice tone="bad">The download failed. {problem}</Notice>}
      {log.error?.isPassing && log.total > 0 && <Disconnected message={log.error.message} />}
      <Card>
        <div class="toolbar row">
          <Search label="Search the whole log" value={typed} onChange={(text) => setQuery({ search: text })} />
          <Select
            label="Pod"
            value={pod}
            options={[
              ["", main?.role ?? "driver"],
              ...pods.flatMap(({ isMain, name, executorId }): [string, string][] =>
                isMain ? [] : [[name, executorId ? `executor ${executorId}` : name]],
              ),
            ]}
            onChange={(name) => setQuery({ pod: name, container: undefined })}
          />
          {(sidecars.length > 0 || container) && (
            <Select
              label="Container"
              value={container}
              options={[["", first], ...sidecars.map((name): [string, string] => [name, name])]}
              onChange={(name) => setQuery({ container: name })}
            />
          )}
          <button type="button" class="button" aria-pressed={isFollowing} onClick={() => setFollowing(!isFollowing)}>
            <Icon name="follow" />
            Follow
          </button>
          <button type="button" class="button" disabled={!log.hasBegun} onClick={download}>
            <Icon name="download" />
            Download
          </button>
        </div>
        {log.total > 0 ? (
          <Lines log={log} search={search} isFollowing={isFollowing} setFollowing={setFollowing} />
        ) : log.error ? (
          <Failure error={log.error}>
            <ExternalLink url={links.logs} isButton>
              Stored logs
            </ExternalLink>
          </Failure>
        ) : log.waiting ? (
          <State icon="clock" title="No log yet">
            <p>{log.waiting}</p>
          </State>
        ) : log.hasBegun ? (
          <State icon="search" title={`${search ? "No line matches" : "No lines"}${log.hasEnded ? "" : " so far"}`} />
        ) : (
          <Loading />
        )}
      </Card>
    </>
  );
}

interface LinesProps {
  log: Log;
  search: string;
  isFollowing: boolean;
  setFollowing(isFollowing: boolean): void;
}

function Lines({ log: { blocks, total, hasEnded, waiting, error }, search, isFollowing, setFollowing }: LinesProps) {
  const frame = useRef<HTMLElement>(null);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    if (!isFollowing || !frame.current) return;
    frame.current.scrollTop = frame.current.scrollHeight;
    lastTop.current = frame.current.scrollTop;
  }, [blocks, isFollowing]);
  // Scrolling back is how people ask a log to hold still.
  const onScroll = ({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: { currentTarget: HTMLElement }) => {
    if (scrollTop < lastTop.current && scrollHeight - scrollTop - clientHeight > 50) setFollowing(false);
  };
  const shown = blocks.reduce((sum, { lines }) => sum + lines.length, 0);
  const extent = search
    ? `${counted(total, "matching line")}${shown < total ? `, of which the last ${count(shown)} are shown` : ""}`
    : `${total >= TAIL_LINES ? "The last " : ""}${counted(shown, "line")}`;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={frame} class="code log" tabIndex={0} aria-label="Log" onScroll={onScroll}>
        {blocks.map((block) => (
          <LogBlock key={block.id} block={block} search={search} />
        ))}
      </section>
      <div class="pager row">
        <span>{extent}</span>
        <span role="status">{error?.message ?? waiting ?? (hasEnded ? "The log has ended." : "Live")}</span>
      </div>
    </>
  );
}

function LogBlock({ block, search }: { block: Block; search: string }) {
  return useMemo(
    () => (
      <div class="log-block">
        {block.heading && (
          <div class="log-line toned" data-tone="active">
            {block.heading}
          </div>
        )}
        {block.lines.map((line, at) => (
          <div key={at} class="log-line" data-tone={toneOf(line)}>
            {marked(line, search)}
          </div>
        ))}
      </div>
    ),
    [block, search],
  );
}

function toneOf(line: string): string | undefined {
  const level = /\b(ERROR|FATAL|WARN)\b/.exec(line.slice(0, 80))?.[1];
  return level && (level === "WARN" ? "warning" : "bad");
}

function marked(line: string, search: string) {
  if (!search) return line;
  const literal = search.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const parts = line.split(new RegExp(`(${literal})`, "i"));
  const shown = parts.slice(0, 2 * MAX_MARKS).map((part, at) => (at % 2 === 1 ? <mark key={at}>{part}</mark> : part));
  return [...shown, parts.slice(2 * MAX_MARKS).join("")];
}

/** Each search reads the whole log, so none starts until the typing pauses. */
function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** How often `holds` has gone from false to true. */
function useTimesTrue(holds: boolean): number {
  const seen = useRef({ holds, times: 0 });
  seen.current = { holds, times: seen.current.times + Number(holds && !seen.current.holds) };
  return seen.current.times;
}

/** A link could not send the token. */
async function save(url: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await send(url)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
