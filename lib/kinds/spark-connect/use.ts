/*
 * What a gateway and the function agree on. A gateway writes one field, `status.sparkshard.usedAt`, and the function
 * decides from it. Any new value wakes a sleeping server, and a recent one keeps it awake. Open streams are reported by
 * renewing that time and never counted, so a replica that dies leaves nothing to undo.
 */
import type { Diagnosis } from "../../job/diagnosis.ts";
import type { Condition, KubeObject } from "../../kube/types.ts";
import { ASLEEP, CONNECT_PORT } from "./names.ts";

/** While a call is open or held, `usedAt` is renewed once it is this old. */
export const REPORT_USE_EVERY_MS = 10_000;

/** The part of a SparkConnect that a gateway reads. */
export interface ServerReport extends KubeObject {
  status?: {
    state?: string;
    conditions?: Condition[];
    server?: { podName?: string; podIp?: string; serviceName?: string };
    sparkshard?: {
      usedAt?: string;
      /** Counts the server's pods. Sessions end when it changes. */
      serial?: number;
      port?: number;
      diagnosis?: Diagnosis;
    };
  };
}

export type Availability =
  /** It takes gRPC without TLS at the pod's address. */
  | { is: "ready"; host: string; port: number }
  | { is: "asleep" }
  /** The diagnosis, if there is one, says what holds the start up. */
  | { is: "starting"; diagnosis?: Diagnosis }
  /** The function tries again after a pause, but a caller should not wait for that. */
  | { is: "failed"; diagnosis?: Diagnosis };

export function isAsleep({ status }: ServerReport): boolean {
  return status?.conditions?.some(({ type }) => type === ASLEEP) ?? false;
}

export function availabilityOf(server: ServerReport): Availability {
  const {
    state,
    server: { podIp: host } = {},
    sparkshard: { port = CONNECT_PORT, diagnosis } = {},
  } = server.status ?? {};
  if (isAsleep(server)) return { is: "asleep" };
  if (state === "Ready" && host) return { is: "ready", host, port };
  return { is: state === "Failed" ? "failed" : "starting", diagnosis };
}

/**
 * A merge patch for the status subresource. The write that puts a server to sleep is guarded by a resourceVersion, so
 * it comes before this patch, whose reply then shows it, or it fails.
 */
export function useReport(now: number) {
  return { status: { sparkshard: { usedAt: new Date(now).toISOString() } } };
}

/** When this is false the server is not about to sleep, so a call may be forwarded with no write. */
export function isUseReportDue(server: ServerReport, now: number): boolean {
  const age = now - Date.parse(server.status?.sparkshard?.usedAt ?? "");
  return isAsleep(server) || !(Math.abs(age) < REPORT_USE_EVERY_MS);
}
