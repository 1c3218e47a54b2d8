import { expect, test } from "vitest";
import { Slots } from "../../../../services/gateway/slots.ts";

function takeAll(slots: Slots, namespace: string, name: string) {
  const frees = [];
  for (let free = slots.take(namespace, name); free; free = slots.take(namespace, name)) frees.push(free);
  return frees;
}

test("greedy servers leave room for their neighbours and for other namespaces, until they free it", () => {
  const slots = new Slots(512);
  const greedy = ["a/1", "a/2", "b/1", "c/1", "d/1"].map((key) => takeAll(slots, ...key.split("/")));
  expect(greedy.map(({ length }) => length)).toEqual([171, 57, 95, 63, 42]);
  for (const free of greedy.flat()) free();
  expect([slots.taken, takeAll(slots, "a", "1").length]).toEqual([0, 171]);
});

test("no more than all are ever taken", () => {
  const slots = new Slots(8);
  for (let index = 0; index < 20; index++) takeAll(slots, `namespace-${index}`, "spark");
  expect(slots.taken).toBe(8);
});
