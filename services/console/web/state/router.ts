import { useEffect, useState } from "preact/hooks";

export interface Route {
  segments: string[];
  query: URLSearchParams;
}

const NAVIGATED = "navigated";

function currentRoute(): Route {
  const segments = location.pathname.split("/").filter(Boolean).map(decodeURIComponent);
  return { segments, query: new URLSearchParams(location.search) };
}

export function navigate(url: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  dispatchEvent(new Event(NAVIGATED));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const update = () => setRoute(currentRoute());
    const ending = new AbortController();
    for (const name of ["popstate", NAVIGATED]) addEventListener(name, update, ending);
    addEventListener("click", followLink, ending);
    return () => ending.abort();
  }, []);
  return route;
}

/** A plain click on one of our own links changes the page without loading it again. */
function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = event.button === 0 && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || link.origin !== location.origin || link.target || link.download || link.hash) return;
  event.preventDefault();
  navigate(link.href);
}

export type Query = Record<string, string | number | boolean | undefined>;

/** Leaves out what is empty. */
export function urlOf(segments: string[], query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `/${segments.map(encodeURIComponent).join("/")}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

/** This page with some parameters changed. Any change leads back to the first page of rows. */
export function withQuery(changes: Query): string {
  const { segments, query } = currentRoute();
  return urlOf(segments, { ...Object.fromEntries(query), page: undefined, ...changes });
}

export function setQuery(changes: Query): void {
  navigate(withQuery(changes), { replace: true });
}
