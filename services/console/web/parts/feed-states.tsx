import type { ComponentChildren } from "preact";
import { NAMESPACE_PATTERN } from "../../protocol/names.ts";
import type { Jobs } from "../state/jobs.ts";
import { setQuery } from "../state/router.ts";
import { submitted } from "./fields.tsx";
import { Card } from "./layout.tsx";
import { Disconnected, Failure, Loading } from "./states.tsx";

export function Liveness({ jobs: { error, isListed } }: { jobs: Jobs }) {
  const [tone, text] = error ? ["warning", "Not live"] : isListed ? ["good", "Live"] : ["neutral", "Loading"];
  return (
    <span class="live" data-tone={tone} role="status">
      {text}
    </span>
  );
}

/** For a caller who may not list namespaces' jobs together, and so has to name one. */
export function NamespaceForm({ namespace }: { namespace: string }) {
  return (
    <form class="row" onSubmit={submitted((name) => setQuery({ namespace: name }))}>
      <input
        key={namespace}
        class="field"
        aria-label="Namespace"
        defaultValue={namespace}
        pattern={NAMESPACE_PATTERN}
        title="A namespace's name"
        required
      />
      <button type="submit" class="button">
        Show
      </button>
    </form>
  );
}

/** Shows its children once there are jobs to show, and until then why there are none. */
export function WithJobs({ jobs, children }: { jobs: Jobs; children: ComponentChildren }) {
  const { rows, isListed, error, onlyIn } = jobs;
  if (isListed || rows.length > 0) {
    return (
      <>
        {error && <Disconnected message={error.message} />}
        {children}
      </>
    );
  }
  return (
    <Card>
      {error ? (
        <Failure error={error}>
          {onlyIn && !error.isPassing && (
            <>
              <p>If you have rights in another namespace, name it.</p>
              <NamespaceForm namespace={onlyIn} />
            </>
          )}
        </Failure>
      ) : (
        <Loading />
      )}
    </Card>
  );
}
