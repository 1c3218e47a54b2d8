import type { KubeObject } from "../kube/types.ts";
import { RERUN_ANNOTATION } from "./names.ts";

export const MAX_REQUEST_LENGTH = 253;

/** The value of an annotation that asks for something once, as status keeps it. Empty for none. */
export function requestOf({ metadata }: KubeObject, annotation: string): string {
  return metadata?.annotations?.[annotation]?.slice(0, MAX_REQUEST_LENGTH) ?? "";
}

/** Until status has a value to compare with, the annotation may be as old as the object, and asks for nothing. */
export function isNewRequest(request: string, actedOn: string | undefined): boolean {
  return request !== "" && actedOn !== undefined && request !== actedOn;
}

type Rerunnable = KubeObject & { spec?: { suspend?: boolean }; status?: { sparkshard?: { rerun?: string } } };

/** A suspended application starts from the beginning when it is resumed, and that is its rerun. */
export function awaitsRerun(application: Rerunnable): boolean {
  const request = requestOf(application, RERUN_ANNOTATION);
  return !application.spec?.suspend && isNewRequest(request, application.status?.sparkshard?.rerun);
}

/** Goes into the status write that acts on a rerun, or that starts an attempt anyway. */
export const rerunRecord = (application: KubeObject) => ({ rerun: requestOf(application, RERUN_ANNOTATION) });
