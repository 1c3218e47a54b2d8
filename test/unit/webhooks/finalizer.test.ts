import jsonPatch from "fast-json-patch";
import { expect, test } from "vitest";
import { APPLICATION_FINALIZER as OURS } from "../../../lib/kinds/apache-application/names.ts";
import { parseSelector } from "../../../lib/kube/selector.ts";
import { admit } from "../../../webhooks/admit.ts";
import { addFinalizer } from "../../../webhooks/apache-application/finalizer.ts";

const kind = { group: "spark.apache.org", version: "v1", kind: "SparkApplication" };
const step = addFinalizer({ operatorNamespace: "ops", selector: parseSelector("team!=other") });
const marks = { labels: { "sparkshard.io/operator": "ops" }, annotations: { "sparkshard.io/admitted-by": "ops" } };

test.for([
  ["a new application", {}, {}, { ...marks, finalizers: [OURS] }],
  ["one with another's finalizer", { finalizers: ["a/b"] }, {}, { ...marks, finalizers: ["a/b", OURS] }],
  ["one that has it", { finalizers: [OURS] }, {}, {}],
  ["one that --selector leaves out", { labels: { team: "other" } }, {}, {}],
  ["an update, which may be the finalizer's removal", {}, { operation: "UPDATE" }, {}],
  ["a SparkCluster", {}, { kind: { ...kind, kind: "SparkCluster" } }, {}],
  ["Kubeflow's application", {}, { kind: { ...kind, group: "sparkoperator.k8s.io" } }, {}],
])("the finalizer of %s", async ([, metadata, more, changed]) => {
  const object = { metadata };
  const request = { uid: "u", kind, operation: "CREATE", object: structuredClone(object), ...more };
  const { patch = btoa("[]") } = await admit(request, [step]);
  const { newDocument } = jsonPatch.applyPatch(structuredClone(object), JSON.parse(atob(patch)), true);
  expect(newDocument.metadata).toEqual({ ...metadata, ...changed });
});
