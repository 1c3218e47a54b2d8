import type { ComponentChildren } from "preact";
import type { RequestError } from "../state/api.ts";
import type { Polled } from "../state/polled.ts";
import { Icon, type IconName } from "./icon.tsx";
import { Card, Notice, type Tone } from "./layout.tsx";

interface StateProps {
  icon: IconName;
  title: string;
  tone?: Tone;
  children?: ComponentChildren;
}

/** What stands in the place of content that is not there. */
export function State({ icon, title, tone = "neutral", children }: StateProps) {
  return (
    <div class="state" data-tone={tone}>
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <div class="skeleton" role="status">
      <span class="unseen">Loading</span>
      <i />
      <i />
      <i />
      <i />
    </div>
  );
}

export function Failure({ error, children }: { error: RequestError; children?: ComponentChildren }) {
  const known: Record<number, StateProps> = {
    403: { icon: "lock", title: "You may not see this" },
    404: { icon: "search", title: "Not found" },
  };
  const title = error.isPassing ? "Disconnected" : "That did not work";
  return (
    <State {...(known[error.status] ?? { icon: "warning", tone: "warning", title })}>
      <p>{error.message}</p>
      {error.isPassing && <p>Trying again.</p>}
      {children}
    </State>
  );
}

export function Disconnected({ message }: { message: string }) {
  return (
    <Notice tone="warning">
      <strong>Disconnected.</strong> {message} What you see may be out of date. Trying again.
    </Notice>
  );
}

/** Shows polled data once it is there, and until then why it is not. */
export function Loaded<T>({ from, children }: { from: Polled<T>; children: (data: T) => ComponentChildren }) {
  const { data, error } = from;
  if (data === undefined) return <Card>{error ? <Failure error={error} /> : <Loading />}</Card>;
  return (
    <>
      {error && <Disconnected message={error.message} />}
      {children(data)}
    </>
  );
}
