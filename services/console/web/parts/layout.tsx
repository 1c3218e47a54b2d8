import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { percent, webUrl } from "./format.ts";
import { Icon, type IconName } from "./icon.tsx";

export type Tone = "neutral" | "active" | "good" | "warning" | "bad" | "waiting";

interface Parent {
  children?: ComponentChildren;
}

interface PageProps extends Parent {
  title: string;
  above?: ComponentChildren;
  badge?: ComponentChildren;
  about?: ComponentChildren;
  aside?: ComponentChildren;
}

export function Page({ title, above, badge, about, aside, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · sparkshard`;
  }, [title]);
  return (
    <div class="stack">
      <div class="page-head">
        <div class="page-title">
          {above}
          <div class="row">
            <h1>{title}</h1>
            {badge}
          </div>
          {about && <p class="muted">{about}</p>}
        </div>
        {aside}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, note, children }: Parent & { title?: string; note?: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      {title && (
        <div class="card-head">
          <h2>{title}</h2>
          {note && <span class="detail">{note}</span>}
        </div>
      )}
      {children}
    </section>
  );
}

export function Badge({ tone, icon, children }: Parent & { tone: Tone; icon?: IconName }) {
  return (
    <span class="badge" data-tone={tone}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

export function Notice({ tone, children }: Parent & { tone: Tone }) {
  const isAlarm = tone === "bad" || tone === "warning";
  return (
    <div class="notice" data-tone={tone} role={isAlarm ? "alert" : "status"}>
      <Icon name={isAlarm ? "warning" : "info"} />
      <div>{children}</div>
    </div>
  );
}

/** A picture of a figure that stands beside it as text. */
export function Meter({ share, tone = "active" }: { share: number; tone?: Tone }) {
  return (
    <span class="meter" data-tone={tone}>
      <span style={{ width: percent(share) }} />
    </span>
  );
}

export function ExternalLink({ url, isButton, children }: Parent & { url?: string; isButton?: boolean }) {
  const href = webUrl(url);
  if (!href) return null;
  return (
    <a class={isButton ? "button" : undefined} href={href} target="_blank" rel="noopener noreferrer">
      {isButton && <Icon name="external" />}
      {children}
    </a>
  );
}
