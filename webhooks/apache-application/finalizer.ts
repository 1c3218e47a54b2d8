import { ADMITTED_BY_ANNOTATION, OPERATOR_LABEL } from "../../lib/job/names.ts";
import { APACHE_APPLICATIONS, APPLICATION_FINALIZER } from "../../lib/kinds/apache-application/names.ts";
import { metadataPatch } from "../../lib/kube/patch.ts";
import { matches } from "../../lib/kube/selector.ts";
import { type AdmissionStep, isAbout, type OperatorIdentity } from "../review.ts";

/** The function adds the finalizer where this has not, but that costs a write and two more reviews. */
export function addFinalizer({ operatorNamespace, selector }: OperatorIdentity): AdmissionStep {
  return {
    route: "/mutate-application",
    admit(request) {
      const { object, operation } = request;
      if (operation !== "CREATE" || !isAbout(request, APACHE_APPLICATIONS) || !matches(selector, object)) return {};
      const finalizers = object.metadata?.finalizers ?? [];
      if (finalizers.includes(APPLICATION_FINALIZER)) return {};
      return {
        patch: [
          ...metadataPatch(object, "labels", { [OPERATOR_LABEL]: operatorNamespace }),
          ...metadataPatch(object, "annotations", { [ADMITTED_BY_ANNOTATION]: operatorNamespace }),
          { op: "add", path: "/metadata/finalizers", value: [...finalizers, APPLICATION_FINALIZER] },
        ],
      };
    },
  };
}
