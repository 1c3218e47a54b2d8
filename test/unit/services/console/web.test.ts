import fc from "fast-check";
import { expect, test } from "vitest";
import { duration, hours, webUrl } from "../../../../services/console/web/parts/format.ts";
import { LogWindow, MAX_SHOWN_LINES } from "../../../../services/console/web/state/log-window.ts";

test("a log's window holds its end, in order, and never more than its limit", () => {
  const batches = fc.array(fc.oneof(fc.nat(150), fc.nat(2 * MAX_SHOWN_LINES)), { maxLength: 8 });
  const property = fc.property(batches, (sizes) => {
    const window = new LogWindow();
    let next = 0;
    for (const size of sizes) window.add(Array.from({ length: size }, () => String(next++)));
    const shown = window.blocks.flatMap(({ lines }) => lines);
    expect(window.total).toBe(next);
    expect(shown.length).toBeLessThanOrEqual(MAX_SHOWN_LINES);
    expect(shown.length).toBeGreaterThanOrEqual(Math.min(next, MAX_SHOWN_LINES - 99));
    expect(shown.every((line, at) => line === String(next - shown.length + at))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.for([
  [-5000, "0s"],
  [59_999, "59s"],
  [60_000, "1m"],
  [3_725_000, "1h 2m"],
  [86_460_000, "1d"],
  [400 * 86_400_000 + 3_600_000, "400d 1h"],
])("%i ms is %s", ([ms, text]) => expect(duration(ms)).toBe(text));

test.for([
  [0, "0"],
  [1, "<0.001"],
  [90, "0.025"],
  [3_600_000_000, "1,000,000"],
])("%i s are %s hours", ([seconds, text]) => expect(hours(seconds)).toBe(text));

test("only a link to the web is followed", () => {
  expect(webUrl("https://history.example.com/x")).toBe("https://history.example.com/x");
  const others = ["javascript:alert(1)", " javascript:alert('https://')", "data:text/html,x", "/api/v1/jobs"];
  expect(others.filter(webUrl)).toEqual([]);
});
