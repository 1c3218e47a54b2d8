import { expect, test } from "vitest";
import { diagnosePending, diagnoseStarvation } from "../../../../lib/diagnosis/waiting.ts";

const roles = { driver: "spec.driver", executor: "spec.executor" };
const fields = { pod: roles, cores: roles, memory: roles };
const waiting = (message: string) => ({ reason: "Unschedulable", message, nodeGroups: "a,b" });
const FULL_SHARD = "0/8 nodes are available: 2 Insufficient cpu, 6 node(s) didn't match Pod's node affinity/selector.";

test("a pending executor names its shard if the scheduler ruled nodes out by affinity", () => {
  expect(
    diagnoseStarvation({ waiting: waiting(FULL_SHARD), ends: [], conf: {}, quoteLogs: true }, fields),
  ).toMatchObject({
    summary: expect.stringMatching(/shuffle shard confines it to the node groups a,b: .* 2 Insufficient cpu/),
    remedy: expect.stringContaining("sparkshard tenants move"),
  });
});

test("a shard that rules no node out is not blamed", () => {
  expect(diagnosePending(waiting("0/2 nodes are available: 2 Insufficient cpu."), fields).summary).not.toContain(
    "shard",
  );
});
