import type { KubeObject, Manifest, Stored } from "../kube/types.ts";
import type { Crd } from "../schema/crd.ts";
import type { ApplicationApi } from "./application.ts";
import type { Handling } from "./handling.ts";
import type { SubmitRequest } from "./submit-request.ts";
import type { JobView } from "./view.ts";

/** The pure part of one kind, with the operator's settings already bound. */
export interface KindSpec<T extends KubeObject = KubeObject>
  extends Pick<ApplicationApi<T>, "resource" | "defaults" | "validate" | "podSets"> {
  crd(): Crd;
  /** What the first run of a valid object would create. */
  render(object: T): Manifest[];
  view(object: Stored<T>): JobView;
  handling: Handling<T>;
  /** The `spec` that does what a `spark-submit` command line asks, for a kind that can. */
  specOf?(request: SubmitRequest): object;
  /** The smallest valid `spec`. */
  example: object;
}
