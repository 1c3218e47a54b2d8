import { expect, test } from "vitest";
import { checkPolicy } from "../../../../lib/job/policy-rules.ts";
import { awaitsRerun } from "../../../../lib/job/requests.ts";

test.for([
  ["a", "", false, true],
  ["b", "a", false, true],
  ["a", "a", false, false],
  ["a", undefined, false, false],
  [undefined, "a", false, false],
  ["b", "a", true, false],
])("the rerun %j after %j, with suspend %j, is awaited: %j", ([value, rerun, suspend, expected]) => {
  const metadata = { annotations: { "sparkshard.io/rerun": value } };
  expect(awaitsRerun({ metadata, spec: { suspend }, status: { sparkshard: { rerun } } })).toBe(expected);
});

test.for([
  ["trigger", "1", true],
  ["trigger", "1@2026-03-01T09:00:00+01:00", true],
  ["trigger", "1@2026-02-30T09:00:00Z", false],
  ["trigger", "1@2026-03-01T09:00:00", false],
  ["trigger", "1@1969-01-01T00:00:00Z", false],
  ["rerun", "x".repeat(254), false],
  ["scheduled-time", "yesterday", false],
])("admission of the %s %j: %j", ([name, value, isAdmitted]) => {
  const { problems, warnings } = checkPolicy({ [`sparkshard.io/${name}`]: value });
  expect([problems.length, warnings.length]).toEqual([isAdmitted ? 0 : 1, 0]);
});
