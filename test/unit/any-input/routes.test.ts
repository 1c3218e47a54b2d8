import fc from "fast-check";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { POD_SETTINGS_ANNOTATION } from "../../../lib/job/pod-patch.ts";
import { ADMISSION_ROUTES } from "../../../webhooks/routes.ts";
import { ModelDate } from "../../model/clock.ts";
import { scenarioNamed } from "../../model/scenarios.ts";
import { play } from "../../model/verdict.ts";
import { ABYSS, anyJson, eventHeaders, mutationsOf, runs, textOf, validReviews } from "../../support/any-input.ts";
import { startProcess, TOKEN } from "./process.ts";

const { http, front, errors, stop } = await startProcess();
afterAll(stop);
afterEach(() => expect({}.polluted).toBeUndefined());

/** Generous for a busy machine. A hang would take for ever. */
const ANSWER_LIMIT_MS = 10_000;
const reviews = validReviews("jobs");
const notJson = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.json().map((text) => text.slice(0, -1)),
);
const textsFrom = (valid: unknown[]) =>
  fc.oneof({ weight: 8, arbitrary: mutationsOf(valid).map(textOf) }, anyJson.map(textOf), notJson);

/** Posts each text, and resolves with the status codes that were seen. */
async function throwAt(server, url: string, headers: object, texts: fc.Arbitrary<string>, count: number) {
  const codes = new Set<number>();
  const answers = fc.asyncProperty(texts, async (payload) => {
    const startedAt = performance.now();
    const { statusCode, body } = await server.inject({ method: "POST", url, headers, payload });
    // A handler that blocks keeps the property's own timer from firing.
    expect(performance.now() - startedAt).toBeLessThan(ANSWER_LIMIT_MS);
    codes.add(statusCode);
    expect(errors.splice(0)).toEqual([]);
    expect(JSON.parse(body)).toBeTypeOf("object");
  });
  await fc.assert(answers, { ...runs(count), timeout: ANSWER_LIMIT_MS });
  return [...codes].sort();
}

describe.each(ADMISSION_ROUTES)("%s", (route) => {
  const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
  const texts = textsFrom(reviews[route]);

  it("answers any body with a verdict or a 400", async () => {
    expect(await throwAt(http, route, headers, texts, 500)).toEqual([200, 400]);
  });

  it("does the same through the front", async () => {
    expect(await throwAt(front, route, headers, texts, 60)).toEqual([200, 400]);
  });
});

it("any JSON in a pod's settings annotation is applied or refused", async () => {
  const settings = {
    container: { env: [{ name: "B", value: "b" }], ports: [{ containerPort: 80 }], limits: { memory: "2Gi" } },
    pod: { containers: [{ name: "sidecar" }], volumes: [{ name: "more" }], tolerations: [{ key: "spot" }] },
  };
  const headers = { authorization: `Bearer ${TOKEN}` };
  const verdicts = new Set<boolean>();
  const answers = fc.asyncProperty(textsFrom([settings]), async (text) => {
    const payload = structuredClone(reviews["/mutate-pod"][0]);
    payload.request.object.metadata.annotations[POD_SETTINGS_ANNOTATION] = text;
    const reply = await http.inject({ method: "POST", url: "/mutate-pod", headers, payload });
    expect([reply.statusCode, ...errors.splice(0)]).toEqual([200]);
    verdicts.add(reply.json().response.allowed);
  });
  await fc.assert(answers, { ...runs(300), timeout: ANSWER_LIMIT_MS });
  expect(verdicts).toEqual(new Set([true, false]));
});

it.each(["/mutate-application", "/validate-application"])(
  "%s refuses an update that is deep on both sides",
  async (url) => {
    const [{ request, ...review }] = reviews[url];
    const object = { ...request.object, spec: { deep: ABYSS } };
    const payload = textOf({ ...review, request: { ...request, operation: "UPDATE", object, oldObject: object } });
    const reply = await front.inject({ method: "POST", url, headers: { "content-type": "application/json" }, payload });
    expect(reply.json()).toMatchObject({
      response: { allowed: false, status: { message: expect.stringMatching(/nested/) } },
    });
  },
);

it.each([
  ["values", `[${"0,".repeat(1_000_000)}0]`, 413],
  ["commas in a string, after an escaped quote", JSON.stringify([`"${",".repeat(1_000_001)}`]), 400],
  ["values after a string that ends in a backslash", `["\\\\",${"0,".repeat(1_000_000)}0]`, 413],
])("a body with a million %s is judged by its count of values", async (_, payload, code) => {
  const headers = { "content-type": "application/json" };
  expect((await front.inject({ method: "POST", url: "/mutate-pod", headers, payload })).statusCode).toBe(code);
});

it("the front copes with any timeout in the query", async () => {
  const payload = reviews["/mutate-pod"][0];
  const answers = fc.asyncProperty(fc.array(fc.string(), { maxLength: 2 }), async (timeout) => {
    const { statusCode } = await front.inject({ method: "POST", url: "/mutate-pod", query: { timeout }, payload });
    // A timeout of one second can pass on a busy machine.
    expect([200, 502]).toContain(statusCode);
  });
  await fc.assert(answers, runs(50));
});

/** Every event that the relay sends in these scenarios of the model. */
async function eventsOf(...scenarios: string[]) {
  vi.stubGlobal("Date", ModelDate);
  const events = [];
  for (const name of scenarios) {
    const { world } = await play(scenarioNamed(name));
    events.push(...world.sent.map(({ view }) => world.snapshot(view)));
  }
  vi.unstubAllGlobals();
  return events;
}

const lives = (api: string) => [
  `${api} application fails, and is retried once`,
  `${api} application is suspended in second 2`,
];
const workloads = [
  { name: "sparkapplication-job", uid: "workload", conditions: [{ type: "Admitted", status: "True" }] },
];
const EVENTS = {
  "kubeflow-application": () => eventsOf(...lives("a Kubeflow")),
  "apache-application": async () =>
    (await eventsOf(...lives("an Apache"))).map((event) => ({
      ...event,
      dependents: { ...event.dependents, workloads },
    })),
  schedule: () => eventsOf("a schedule with Replace is edited"),
  "shuffle-shard": async () => [{ name: "cluster", dependents: { nodes: [{ group: "a", zone: "z" }], shards: [] } }],
};

it.each(Object.entries(EVENTS))(
  "the function %s survives any event from the relay's credential",
  async (name, valid) => {
    const codes = await throwAt(http, `/reconcile/${name}`, eventHeaders(name, TOKEN), textsFrom(await valid()), 500);
    // The last two ask the relay to try again. A crash is a 503 too, but it is logged, which fails `throwAt`.
    expect([200, 400, 409, 503]).toEqual(expect.arrayContaining(codes));
    expect(codes).toEqual(expect.arrayContaining([200, 400]));
  },
);

it("an event that breaks its CRD and crashes a function is refused, with the field named", async () => {
  const event = (await EVENTS.schedule()).find(({ object }) => object);
  const payload = { ...event, object: { ...event.object, spec: { ...event.object.spec, schedule: 7 } } };
  const headers = eventHeaders("schedule", TOKEN);
  const reply = await http.inject({ method: "POST", url: "/reconcile/schedule", headers, payload });
  expect([reply.statusCode, reply.json().message]).toEqual([400, "the event's /object/spec/schedule must be string"]);
});

it.each(["", ".", "..", "a\ud800"])("an event whose namespace is %j is refused", async (namespace) => {
  const headers = eventHeaders("schedule", TOKEN);
  const payload = { namespace, name: "nightly", dependents: {} };
  const reply = await http.inject({ method: "POST", url: "/reconcile/schedule", headers, payload });
  expect([reply.statusCode, reply.json().message]).toEqual([400, "the event's data is not a snapshot"]);
});
