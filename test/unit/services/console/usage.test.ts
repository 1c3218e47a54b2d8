import { expect, test } from "vitest";
import { usageUntil } from "../../../../services/console/jobs/usage.ts";

const at = (seconds: number) => new Date(seconds * 1000).toISOString();
const pod = (phase: string, started: number) => ({
  pod: {
    spec: { containers: [{ name: "spark", resources: { requests: { cpu: "500m", memory: "2Gi" } } }] },
    status: { phase, startTime: at(started) },
  },
});
const usage = { cpuCoreSeconds: 7, memoryGibSeconds: 9 };
const job = (current?: object) => ({ object: { status: { sparkshard: { current } } }, view: { usage } });

test("a running pod counts from the later of its start and the last count", () => {
  const pods = [pod("Running", 0), pod("Running", 150), pod("Failed", 0)];
  expect(usageUntil(200_000, job({ usageAt: at(100) }), pods)).toEqual({ cpuCoreSeconds: 82, memoryGibSeconds: 309 });
});

test("nothing is added once the attempt has ended", () => {
  expect(usageUntil(200_000, job(), [pod("Running", 0)])).toEqual(usage);
});
