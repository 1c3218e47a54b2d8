import { expect, test } from "vitest";
import { unlessInDoubt } from "../../../webhooks/namespaces.ts";

const problems = [{ field: "spec.image", message: "is required" }];

test.each([
  [undefined, problems, undefined],
  [new Error("timed out"), problems, 503],
  [new Error("timed out"), [], undefined],
])("with the namespace's read ending in %s, the problems %j are answered with the code %s", (error, problems, code) => {
  expect(unlessInDoubt({ annotations: {}, error }, { problems }).code).toBe(code);
});
