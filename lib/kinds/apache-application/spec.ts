import { APPLICATION_ACTIONS } from "../../job/handling.ts";
import type { KindSpec } from "../../job/kind-spec.ts";
import { renderAttempt } from "../../job/render.ts";
import { apacheApi } from "./api.ts";
import { apacheCrd } from "./crd.ts";
import { apacheSpecOf } from "./from-submit.ts";
import { APP_NAME_LABEL } from "./names.ts";
import type { ApacheApplication } from "./schema.ts";
import type { ApacheSettings } from "./settings.ts";
import { apacheView } from "./view.ts";

export function apacheSpec(settings: ApacheSettings): KindSpec<ApacheApplication> {
  const api = apacheApi(settings);
  return {
    ...api,
    crd: apacheCrd,
    render: (application) => renderAttempt(api, application),
    view: apacheView,
    handling: { actions: APPLICATION_ACTIONS, pods: { nameLabel: APP_NAME_LABEL, mainRole: "driver" } },
    specOf: apacheSpecOf,
    example: {
      pyFiles: "local:///example.py",
      sparkConf: { "spark.kubernetes.container.image": "spark" },
      runtimeVersions: { sparkVersion: "4.0.0" },
    },
  };
}
