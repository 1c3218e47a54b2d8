import type { JobRow, SparkUiLink } from "../../protocol/jobs.ts";
import { Icon } from "../parts/icon.tsx";
import { asRequestError, read } from "../state/api.ts";
import { jobUrl } from "./urls.ts";

export function SparkUiButton({ job, onProblem }: { job: JobRow; onProblem(message?: string): void }) {
  async function open() {
    // A browser lets a click open a tab only at once, so the address follows.
    const tab = window.open();
    if (!tab) return onProblem("The browser blocked the new tab. Allow pop-ups for the console.");
    // The page that will be there is the tenant's, and must not be able to steer this one.
    tab.opener = null;
    try {
      tab.location.replace((await read<SparkUiLink>(jobUrl(job, ["spark-ui"]), { method: "POST" })).url);
      onProblem(undefined);
    } catch (error) {
      tab.close();
      onProblem(`The Spark UI did not open. ${asRequestError(error).message}`);
    }
  }
  return (
    <button type="button" class="button primary" onClick={open}>
      <Icon name="external" />
      Spark UI
    </button>
  );
}
