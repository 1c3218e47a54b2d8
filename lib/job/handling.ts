import type { Resource } from "../kube/resources.ts";
import type { KubeObject, Stored } from "../kube/types.ts";
import { RERUN_ANNOTATION } from "./names.ts";
import { hasEnded, type JobView } from "./view.ts";

export type PatchAction = "suspend" | "resume" | "rerun" | "trigger";

interface ActionRequest {
  /** Never used before, for an action that is asked for with a new value. */
  id: string;
  /** The scheduled time of a triggered run. */
  time?: number;
}

interface ActionRule<T extends KubeObject> {
  /** A JSON merge patch. */
  patch(request: ActionRequest): { metadata?: object; spec?: object };
  /** Why it makes no sense now, in words that follow the object's name. */
  refusal?(object: Stored<T>, view: JobView): string | undefined;
}

/** What people can do with one kind, and where its pods are. Any kind can be deleted. */
export interface Handling<T extends KubeObject = KubeObject> {
  actions: Partial<Record<PatchAction, ActionRule<T>>>;
  pods?: {
    /** Holds the object's name, on each of its pods. */
    nameLabel: string;
    /** The `spark-role` of the pod whose log is the object's: a driver, a master or a server. */
    mainRole: string;
  };
  /** For a kind that creates jobs. */
  runs?: { resource: Resource; nameLabel: string };
}

export const NOT_TAKEN_UP = "has not been taken up by an operator that can do this; check that it runs, and upgrade it";

export const newValueOf =
  (annotation: string) =>
  ({ id }: ActionRequest) => ({ metadata: { annotations: { [annotation]: id } } });

type Suspendable = KubeObject & { spec?: { suspend?: boolean } };
type Rerunnable = Suspendable & { status?: { sparkshard?: { rerun?: string } } };

/** For a kind with `spec.suspend`. */
export const SUSPEND_ACTIONS: Handling<Suspendable>["actions"] = {
  suspend: {
    patch: () => ({ spec: { suspend: true } }),
    refusal: ({ spec }, view) => (spec?.suspend ? "is suspended already" : hasEnded(view) ? "has ended" : undefined),
  },
  resume: {
    patch: () => ({ spec: { suspend: false } }),
    refusal: ({ spec }) => (spec?.suspend ? undefined : "is not suspended"),
  },
};

export const APPLICATION_ACTIONS: Handling<Rerunnable>["actions"] = {
  ...SUSPEND_ACTIONS,
  rerun: {
    patch: newValueOf(RERUN_ANNOTATION),
    refusal({ spec, status }, { attemptCount }) {
      if (spec?.suspend) return "is suspended; resume it, which starts it from the beginning";
      if (attemptCount === 0) return "has not run yet";
      return status?.sparkshard?.rerun === undefined ? NOT_TAKEN_UP : undefined;
    },
  },
};
