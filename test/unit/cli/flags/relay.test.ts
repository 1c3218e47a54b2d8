import { expect, test } from "vitest";
import { defaultsOf } from "../../../../cli/flags/flag.ts";
import { metricsFlags } from "../../../../cli/flags/metrics.ts";
import { leaseTimesOf, relayFlags } from "../../../../cli/flags/relay.ts";
import { defaultRelayName } from "../../../../cli/serve/relay-ownership.ts";
import { matches } from "../../../../lib/kube/selector.ts";

const flags = { ...relayFlags, ...metricsFlags };

test.each([
  ["shards", "0-101", /within 0-100/],
  ["selector", "team=a b", /not a label requirement/],
  ["relayName", "Relay_1", /lower-case/],
  ["relayName", "sparkshard-leader", /but not sparkshard-leader/],
  ["metricsPrefix", "1st", /not starting with a digit/],
  ["metricsLabels", "app-type,app_type", /app_type is repeated/],
  ["metricsLabels", "le", /cannot be the name/],
  ["startLatencyBuckets", "10,5", /rising numbers/],
  ["submitLatencyBuckets", "1,fast", /rising numbers/],
])("%s refuses %j", (name, text, message) => expect(() => flags[name].parse(text)).toThrow(message));

test("a relay must stop before its Lease runs out, and have time to retry before it stops", () => {
  const times = (changes: object) => leaseTimesOf({ ...defaultsOf(relayFlags), ...changes });
  expect(times({})).toEqual({ durationMs: 12_000, renewDeadlineMs: 8000, retryPeriodMs: 2000 });
  expect(() => times({ leaseDuration: 8000 })).toThrow(/lease-duration must be longer/);
  expect(() => times({ leaseRetryPeriod: 7000 })).toThrow(/over 1.2 times/);
});

test.each([
  ["sparkshard-relay-5d9f-x7k2p", "sparkshard-relay-5d9f-x7k2p-8080"],
  ["_Build Box.local.", "build-box-local-8080"],
  ["", "8080"],
])("on the host %j a relay is called %s", (host, name) => {
  expect(relayFlags.relayName.parse(defaultRelayName(8080, host))).toBe(name);
});

test.each([
  ["", true],
  ["team=a", true],
  ["team=b", false],
  ["team!=a", false],
  ["tier!=gold", true],
  ["team in (a,b),!tier", true],
  ["team notin (a,b)", false],
  ["team,tier", false],
  ["empty=", true],
  ["tier=", false],
  ["constructor", false],
])("the selector %j matching team=a,empty= is %s", (selector, expected) => {
  const object = { metadata: { labels: { team: "a", empty: "" } } };
  expect(matches(relayFlags.selector.parse(selector), object)).toBe(expected);
});
