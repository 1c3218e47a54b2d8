import type { KindSpec } from "../../job/kind-spec.ts";
import { renderAttempt } from "../../job/render.ts";
import { nameOnCreation } from "../../job/trial.ts";
import { connectApi } from "./api.ts";
import { type ConnectSettings, namedServerOf } from "./conf.ts";
import { connectCrd } from "./crd.ts";
import { CONNECT_HANDLING } from "./handling.ts";
import type { SparkConnect } from "./schema.ts";
import { serverService } from "./service.ts";
import { connectView } from "./view.ts";

export function connectSpec(settings: ConnectSettings): KindSpec<SparkConnect> {
  const api = connectApi(settings);
  return {
    ...api,
    crd: connectCrd,
    render(object) {
      const server = { ...namedServerOf(object), name: nameOnCreation(object.metadata ?? {}) ?? "" };
      return [serverService(server, api.sparkJob(object).conf), ...renderAttempt(api, object)];
    },
    view: connectView,
    handling: CONNECT_HANDLING,
    example: { sparkVersion: "4.0.1", image: "spark:4.0.1", server: {}, executor: {} },
  };
}
