import { expect, test } from "vitest";
import { perNamespace, withNamespaceDefaults } from "../../../../lib/job/namespace-defaults.ts";
import { namespacePolicyFaults, queuePolicyOf } from "../../../../lib/job/policy-namespace.ts";
import { checkPolicy } from "../../../../lib/job/policy-rules.ts";

const annotated = (values: object) =>
  Object.fromEntries(Object.entries(values).map(([key, text]) => [`sparkshard.io/${key}`, text]));
const ACCOUNT_KEY = "spark.kubernetes.authenticate.driver.serviceAccountName";

test.each([
  [{}, undefined],
  [{ queue: "true" }, {}],
  [{ queue: "yes" }, undefined],
  [{ "max-running": "0" }, { maxRunning: 0 }],
  [{ queue: "false", "max-running": "3" }, undefined],
  [{ queue: "true", "max-running": "-1" }, {}],
])("the annotations %j ask for the queue %j", (values, expected) => {
  expect(queuePolicyOf(annotated(values))).toEqual(expected);
});

test.each([
  ["queue", "yes"],
  ["max-running", "2.5"],
  ["default-spark-conf", "spark.password=hunter2"],
  ["default-spark-conf", '{"spark.executor.cores":2}'],
  ["default-spark-conf", '["x"]'],
  ["default-service-account", "Not A Name"],
])("%s: %s is ignored, named and not quoted", (key, text) => {
  const annotations = annotated({ [key]: text });
  const [fault, ...others] = namespacePolicyFaults(annotations);
  expect([fault.includes(key), fault.includes(text), others]).toEqual([true, false, []]);
  expect(withNamespaceDefaults({ defaultSparkConf: {} }, annotations)).toEqual({ defaultSparkConf: {} });
});

test("a namespace's account outranks each way in which the operator names one", () => {
  const operator = {
    defaultSparkConf: { [ACCOUNT_KEY]: "by-conf", a: "1", b: "1" },
    defaultServiceAccount: "by-flag",
    defaultDriverTemplate: { spec: { serviceAccountName: "by-template", priorityClassName: "low" } },
  };
  const annotations = annotated({ "default-service-account": "team", "default-spark-conf": '{"b":"2"}' });
  expect(withNamespaceDefaults(operator, annotations)).toEqual({
    defaultSparkConf: { a: "1", b: "2" },
    defaultServiceAccount: "team",
    defaultDriverTemplate: { spec: { priorityClassName: "low" } },
  });
  expect(operator.defaultDriverTemplate.spec.serviceAccountName).toBe("by-template");
});

test("namespaces with the same defaults share what is made from them", () => {
  const madeFor = perNamespace({}, (settings) => ({ settings }));
  const account = (name: string) => madeFor(annotated({ "default-service-account": name }));
  expect(madeFor(annotated({ queue: "true" }))).toBe(madeFor(undefined));
  expect(account("a")).toBe(account("a"));
  expect(account("b").settings.defaultServiceAccount).toBe("b");
});

test("an application that sets its namespace's policy is told where it belongs", () => {
  expect(checkPolicy(annotated({ queue: "true" })).warnings[0].message).toContain("set it on the namespace");
});
