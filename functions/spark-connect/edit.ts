import { rerunRecord } from "../../lib/job/requests.ts";
import type { ServerRecord } from "../../lib/kinds/spark-connect/schema.ts";
import { hashSpec } from "../engine/decide/spec-hash.ts";
import { type ConnectObserved, recordOf } from "./context.ts";

/** What a pod that is started now is built from. The Service is changed in place, so it has no part in this. */
export function specRecord({ application }: ConnectObserved): Partial<ServerRecord> {
  const { spec } = application;
  return {
    fingerprint: hashSpec({ ...spec, server: { ...spec.server, service: undefined } }),
    ...rerunRecord(application),
  };
}

export function needsRestart(observed: ConnectObserved): boolean {
  const [wanted, recorded] = [specRecord(observed), recordOf(observed)];
  return wanted.fingerprint !== recorded.fingerprint || (Boolean(wanted.rerun) && wanted.rerun !== recorded.rerun);
}
