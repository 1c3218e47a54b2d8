import { expect, test } from "vitest";
import { MIN_IDLE_TIMEOUT_MS } from "../../../../../lib/job/policy.ts";
import { ASLEEP, SPARK_CONNECTS } from "../../../../../lib/kinds/spark-connect/names.ts";
import {
  availabilityOf,
  isAsleep,
  isUseReportDue,
  REPORT_USE_EVERY_MS,
  useReport,
} from "../../../../../lib/kinds/spark-connect/use.ts";

const server = { podIp: "10.0.0.7" };
const diagnosis = { cause: "Unknown" };

test.each([
  [undefined, { is: "starting" }],
  [
    { state: "NotReady", server, sparkshard: { diagnosis } },
    { is: "starting", diagnosis },
  ],
  [
    { state: "Ready", server },
    { is: "ready", host: "10.0.0.7", port: 15002 },
  ],
  [
    { state: "Ready", server, sparkshard: { port: 9000 } },
    { is: "ready", host: "10.0.0.7", port: 9000 },
  ],
  [
    { state: "Failed", sparkshard: { diagnosis } },
    { is: "failed", diagnosis },
  ],
  [{ state: "NotReady", conditions: [{ type: ASLEEP }] }, { is: "asleep" }],
])("the status %j means %j", (status, expected) => {
  expect(availabilityOf({ kind: SPARK_CONNECTS.kind, status })).toEqual(expected);
  expect(isAsleep({ status })).toBe(expected.is === "asleep");
});

test("use is reported again well before the shortest idle timeout, and always to a sleeping server", () => {
  const used = useReport(0);
  expect(isUseReportDue({}, 0)).toBe(true);
  expect(isUseReportDue(used, REPORT_USE_EVERY_MS - 1)).toBe(false);
  expect(isUseReportDue(used, MIN_IDLE_TIMEOUT_MS / 2)).toBe(true);
  expect(isUseReportDue({ status: { ...used.status, conditions: [{ type: ASLEEP }] } }, 1)).toBe(true);
});
