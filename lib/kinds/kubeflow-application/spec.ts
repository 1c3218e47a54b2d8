import { APPLICATION_ACTIONS } from "../../job/handling.ts";
import type { KindSpec } from "../../job/kind-spec.ts";
import { renderAttempt } from "../../job/render.ts";
import { kubeflowApi } from "./api.ts";
import { kubeflowCrd } from "./crd.ts";
import { kubeflowSpecOf } from "./from-submit.ts";
import { APP_NAME_LABEL } from "./names.ts";
import type { SparkApplication } from "./schema.ts";
import type { KubeflowSettings } from "./settings.ts";
import { kubeflowView } from "./view.ts";

export function kubeflowSpec(settings: KubeflowSettings): KindSpec<SparkApplication> {
  const api = kubeflowApi(settings);
  return {
    ...api,
    crd: kubeflowCrd,
    render: (application) => renderAttempt(api, application),
    view: kubeflowView,
    handling: { actions: APPLICATION_ACTIONS, pods: { nameLabel: APP_NAME_LABEL, mainRole: "driver" } },
    specOf: kubeflowSpecOf,
    example: {
      type: "Python",
      image: "spark",
      sparkVersion: "4.0.0",
      mainApplicationFile: "local:///example.py",
      driver: {},
      executor: {},
    },
  };
}
