import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, JobDetail, JobRow, Rights } from "../../protocol/jobs.ts";
import { Icon, type IconName } from "../parts/icon.tsx";
import { sectionOf } from "../parts/job-cells.tsx";
import { ExternalLink, type Tone } from "../parts/layout.tsx";
import { asRequestError, send } from "../state/api.ts";
import { usePolled } from "../state/polled.ts";
import { navigate, urlOf } from "../state/router.ts";
import { SparkUiButton } from "./spark-ui.tsx";
import { jobUrl } from "./urls.ts";

const RIGHTS_POLL_MS = 60_000;

export interface Outcome {
  tone: Tone;
  message: string;
}

interface Look {
  title: string;
  icon: IconName;
  /** Said afterwards, where the page itself may take a while to show it. */
  done?: string;
  /** What would be lost. With one, the person is asked first. */
  warning?(job: JobRow): string | false;
}

const isAtWork = ({ phase, schedule }: JobRow) => phase === "Running" && !schedule;

const LOOKS: Record<Action, Look> = {
  trigger: { title: "Run now", icon: "play", done: "A run was asked for." },
  resume: { title: "Resume", icon: "play" },
  suspend: {
    title: "Suspend",
    icon: "pause",
    warning: (job) => isAtWork(job) && "Its pods are stopped. When it is resumed, it starts from the beginning.",
  },
  rerun: {
    title: "Rerun",
    icon: "rerun",
    warning: (job) => isAtWork(job) && "The attempt that is running is stopped, and a new one starts.",
  },
  delete: {
    title: "Delete",
    icon: "delete",
    warning: ({ schedule }) => `Its ${schedule ? "runs" : "pods and their logs"} go with it. This cannot be undone.`,
  },
};

const SERVER_LOOKS: Partial<typeof LOOKS> = {
  resume: { title: "Wake", icon: "play" },
  rerun: { title: "Restart", icon: "rerun", warning: (job) => isAtWork(job) && "Its clients lose their sessions." },
};

/** Offers what applies to the job and what the caller may do. The API server still decides. */
export function Actions({ detail, onOutcome }: { detail: JobDetail; onOutcome(outcome?: Outcome): void }) {
  const { job, actions, links, pods } = detail;
  const looks = sectionOf(job) === "connect" ? { ...LOOKS, ...SERVER_LOOKS } : LOOKS;
  const rights = usePolled<Rights>(jobUrl(job, ["rights"]), RIGHTS_POLL_MS).data;
  // The uid is the one that was on the page when the person chose.
  const [asking, setAsking] = useState<{ action: Action; uid: string; warning: string }>();
  const [isBusy, setBusy] = useState(false);

  async function perform(action: Action, uid: string) {
    const { title, done } = looks[action];
    setBusy(true);
    onOutcome(undefined);
    try {
      await send(jobUrl(job, ["actions", action], { uid }), { method: "POST" });
      if (action === "delete") navigate(urlOf([sectionOf(job)], { namespace: job.namespace }));
      else if (done) onOutcome({ tone: "good", message: done });
    } catch (error) {
      onOutcome({ tone: "bad", message: `${title} failed. ${asRequestError(error).message}` });
    }
    setBusy(false);
  }

  function choose(action: Action) {
    if (isBusy) return;
    const warning = looks[action].warning?.(job);
    if (warning) setAsking({ action, uid: job.uid, warning });
    else void perform(action, job.uid);
  }

  const offered = (Object.keys(LOOKS) as Action[]).filter(
    (action) => actions.includes(action) && rights?.[action === "delete" ? "delete" : "patch"],
  );
  return (
    <div class="row" aria-busy={!rights || isBusy}>
      {rights?.sparkUi && pods?.some(({ isMain, phase }) => isMain && phase === "Running") && (
        <SparkUiButton job={job} onProblem={(message) => onOutcome(message ? { tone: "bad", message } : undefined)} />
      )}
      <ExternalLink url={links.history} isButton>
        History
      </ExternalLink>
      {offered.map((action) => (
        <button
          key={action}
          type="button"
          class={`button ${action === "delete" ? "danger" : action === "trigger" ? "primary" : ""}`}
          data-tone="bad"
          onClick={() => choose(action)}
        >
          <Icon name={looks[action].icon} />
          {looks[action].title}
        </button>
      ))}
      {asking && (
        <Confirmation
          verb={looks[asking.action].title}
          name={job.name}
          warning={asking.warning}
          onAnswer={(isYes) => {
            setAsking(undefined);
            if (isYes) void perform(asking.action, asking.uid);
          }}
        />
      )}
    </div>
  );
}

interface ConfirmationProps {
  verb: string;
  name: string;
  warning: string;
  onAnswer(isYes: boolean): void;
}

function Confirmation({ verb, name, warning, onAnswer }: ConfirmationProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="card dialog"
      aria-labelledby="question"
      onClose={() => onAnswer(dialog.current?.returnValue === "yes")}
    >
      <div class="stack">
        <h2 id="question">
          {verb} {name}?
        </h2>
        <p class="muted">{warning}</p>
        <div class="row">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button
            type="button"
            class="button primary danger"
            data-tone="bad"
            onClick={() => dialog.current?.close("yes")}
          >
            {verb}
          </button>
        </div>
      </div>
    </dialog>
  );
}
