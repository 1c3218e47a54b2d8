// Spark kills a job on a plain GET, so reading is a list of pages and everything else is an edit.

const PAGES = new Set(
  `/ /favicon.ico /jobs /jobs/job /stages /stages/stage /stages/pool /storage /storage/rdd /environment
  /executors /executors/threadDump /executors/heapHistogram /logs /log /SQL /SQL/execution
  /StreamingQuery /StreamingQuery/statistics /streaming /streaming/batch /connect /connect/session
  /sqlserver /sqlserver/session /app /json /logPage`.split(/\s+/),
);
/** With no escape, no `;` and no segment that begins with a dot, the driver cannot read it as another path. */
const TREES = /^\/(?:static|api\/v1|metrics)(?:\/[\w@+-][\w.@+-]*)*\/?$/;

export function onlyReads(method: string | undefined, path: string): boolean {
  return (method === "GET" || method === "HEAD") && (PAGES.has(path.replace(/(?<=.)\/$/, "")) || TREES.test(path));
}

/** What `spark.ui.proxyBase` puts before every link of a page. The driver serves its pages without it. */
export function linkPrefixOf(page: string): string {
  return /href="(\/[^"?#]{1,500})\/static\/webui\.css"/.exec(page)?.[1] ?? "";
}

export function withoutPrefix(path: string, prefix: string): string {
  return `${path}/`.startsWith(`${prefix}/`) ? path.slice(prefix.length) || "/" : path;
}

/** Keeps a redirect on our own origin, whichever host the driver names. */
export function ownLocation(location: string, prefix: string): string {
  const { pathname, search } = new URL(location, "http://driver");
  return `${prefix}${withoutPrefix(pathname, prefix)}`.replace(/^[/\\]+/, "/") + search;
}
