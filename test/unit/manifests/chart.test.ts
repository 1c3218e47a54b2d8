import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { webhookConfigurations } from "../../../cli/install/webhook-configurations.ts";
import { parseSelector } from "../../../lib/kube/selector.ts";
import { ensureTools } from "../../../local/tools.ts";
import manifest from "../../../package.json" with { type: "json" };
import { ENTRYPOINT } from "../../../scripts/image.ts";
import { CHART, GENERATORS, helm, MANIFESTS } from "../../../scripts/manifest-files.ts";
import { ADMISSION_ROUTES } from "../../../webhooks/routes.ts";
import { podSpecOf, renderChart, valueArgs } from "../../support/chart.ts";

beforeAll(() => ensureTools("helm"), 600_000);

const PLAIN = { "knative.enabled": false };
const ofKind = (objects, ...kinds: string[]) => objects.filter(({ kind }) => kinds.includes(kind));
const workloads = (objects) => objects.filter(({ spec }) => spec?.template);
const argsOf = (objects, role: string): string[] =>
  workloads(objects).find(({ metadata }) => metadata.name === `sparkshard-${role}`).spec.template.spec.containers[0]
    .args;

describe.concurrent("the chart", () => {
  test.for(Object.keys(GENERATORS))("%s is current; `npm run manifests` rewrites it", async (name) => {
    // Not toBe: a difference in half a megabyte takes minutes to print.
    expect((await readFile(join(MANIFESTS, name), "utf8")) === (await GENERATORS[name]())).toBe(true);
  });

  test.for([{}, PLAIN, { "certManager.enabled": true, "podMonitor.enabled": true }])(
    "passes helm lint with %j",
    async (values) => {
      expect(await helm("lint", "--strict", CHART, ...valueArgs(values))).toContain("0 chart(s) failed");
    },
  );

  test.for([{}, PLAIN])("replaces the image's Node.js options only when given nodeArgs, with %j", async (values) => {
    const commands = async (more) =>
      workloads(await renderChart("operator", { ...values, ...more }, "--no-hooks")).map(
        ({ spec }) => spec.template.spec.containers[0].command,
      );
    expect(new Set(await commands({}))).toEqual(new Set([undefined]));
    for (const nodeArgs of [[], ["--heap-growing-percent=50"]]) {
      for (const command of await commands({ nodeArgs })) {
        expect(command).toEqual([ENTRYPOINT[0], ...nodeArgs, ENTRYPOINT.at(-1)]);
      }
    }
  });

  test("has the package's version", async () => {
    const chart = await helm("show", "chart", CHART);
    expect(chart).toContain(`appVersion: ${manifest.version}\n`);
    expect(chart).toContain(`\nversion: ${manifest.version}\n`);
  });

  const selector = {
    matchLabels: { team: "data" },
    matchExpressions: [
      { key: "tier", operator: "NotIn", values: ["a", "b"] },
      { key: "example.com/off", operator: "DoesNotExist" },
    ],
  };
  test.for([
    { apis: ["kubeflow"], namespaces: [], namespaceSelector: {} },
    { apis: ["apache"], namespaces: ["a", "b"], namespaceSelector: {} },
    { apis: ["kubeflow"], namespaces: [], namespaceSelector: selector },
    { apis: ["kubeflow", "apache"], namespaces: ["123"], namespaceSelector: selector },
  ])("registers what `serve --register` would for $apis in $namespaces", async (values) => {
    const objects = await renderChart("operator", values);
    const flag = argsOf(objects, "relay").find((arg) => arg.startsWith("--namespace-selector="));
    const namespaceSelector = flag?.replace("--namespace-selector=", "");
    expect(parseSelector(namespaceSelector ?? "")).toHaveLength(values.namespaceSelector === selector ? 3 : 0);
    const expected = webhookConfigurations({
      operatorNamespace: "operator",
      namespaces: values.namespaces,
      namespaceSelector,
      features: [...values.apis, "shuffle-sharding"],
      clientConfig: (path) => ({ service: { namespace: "operator", name: "sparkshard-admission", port: 443, path } }),
    });
    for (const { kind, metadata, webhooks } of expected) {
      const [rendered] = ofKind(objects, kind);
      expect(rendered.metadata.name).toBe(metadata.name);
      expect(rendered.webhooks).toEqual(webhooks);
      for (const { clientConfig } of webhooks) expect(ADMISSION_ROUTES).toContain(clientConfig.service.path);
    }
  });

  test("by default has cluster-local Knative Services, of which the functions keep one replica", async () => {
    const objects = await renderChart("operator");
    const services = objects.filter(({ apiVersion }) => apiVersion === "serving.knative.dev/v1");
    const summary = services.map(({ metadata, spec }) => [
      metadata.name,
      metadata.labels["networking.knative.dev/visibility"],
      spec.template.metadata.annotations["autoscaling.knative.dev/min-scale"],
    ]);
    expect(summary).toEqual([
      ["sparkshard-webhooks", "cluster-local", "2"],
      ["sparkshard-functions", "cluster-local", "1"],
    ]);
    expect(ofKind(objects, "Deployment").map(({ metadata }) => metadata.name)).toEqual([
      "sparkshard-relay",
      "sparkshard-front",
    ]);
  });

  const OWN = "sparkshard.operator";
  test.for([
    [{}, OWN, undefined, "1"],
    [{ "functions.autoscaling.minScale": 0 }, OWN, undefined, "0"],
    [{ "knative.placement": true }, OWN, undefined, "1"],
    [{ "knative.priorityClass": true }, OWN, OWN, "0"],
    [{ "knative.priorityClass": true, "functions.autoscaling.minScale": 3 }, OWN, OWN, "3"],
    [{ "knative.priorityClass": true, "priorityClass.create": false }, undefined, undefined, "1"],
    [{ "knative.placement": true, "placement.priorityClassName": "high" }, "high", "high", "0"],
  ])("with %j gives Deployments the class %s, and functions %s and at least %s pods", async (row) => {
    const [values, ofDeployments, ofFunctions, minScale] = row;
    const objects = await renderChart("operator", values, "--no-hooks");
    const functions = workloads(objects).find(({ metadata }) => metadata.name === "sparkshard-functions").spec.template;
    expect(functions.spec.priorityClassName).toBe(ofFunctions);
    expect(functions.metadata.annotations["autoscaling.knative.dev/min-scale"]).toBe(minScale);
    for (const { spec } of ofKind(objects, "Deployment"))
      expect(spec.template.spec.priorityClassName).toBe(ofDeployments);
    expect(ofKind(objects, "PriorityClass").map(({ metadata }) => metadata.name)).toEqual(
      ofDeployments === OWN ? [OWN] : [],
    );
  });

  test("gives each hook a deadline, and a priority class that exists whenever it runs", async () => {
    const objects = await renderChart("operator");
    expect(ofKind(objects, "Job")).toHaveLength(2);
    for (const { metadata, spec } of ofKind(objects, "Job")) {
      expect(spec).toMatchObject({ activeDeadlineSeconds: 180, ttlSecondsAfterFinished: 600 });
      const own = ofKind(objects, "PriorityClass").find(
        (one) => one.metadata.name === spec.template.spec.priorityClassName,
      );
      expect(own.metadata.annotations["helm.sh/hook"]).toBe(metadata.annotations["helm.sh/hook"]);
    }
  });

  test("adds the served kinds, and not their status, to Kubernetes' own roles", async () => {
    const roles = ofKind(await renderChart("operator", { apis: ["apache"] }), "ClusterRole");
    const rulesFor = (role: string) =>
      roles
        .filter(({ metadata }) => metadata.labels[`rbac.authorization.k8s.io/aggregate-to-${role}`])
        .flatMap(({ rules }) => rules);
    const applications = { apiGroups: ["spark.apache.org"], resources: ["sparkapplications"] };
    expect(rulesFor("view")).toContainEqual({ ...applications, verbs: ["get", "list", "watch"] });
    expect(rulesFor("admin")).toContainEqual({ ...applications, verbs: expect.arrayContaining(["create", "delete"]) });
    expect(JSON.stringify([rulesFor("view"), rulesFor("edit")])).not.toMatch(/sparkoperator|status/);
  });

  test("lets drivers use Spark's other allocators, and takes more rules for them", async () => {
    const extra = { apiGroups: [""], resources: ["events"], verbs: ["create"] };
    const objects = await renderChart("operator", { "rbac.extraRules.spark": [extra] });
    const { rules } = ofKind(objects, "Role").find(({ metadata }) => metadata.namespace === "default");
    expect(rules.flatMap(({ resources }) => resources)).toEqual(
      expect.arrayContaining(["statefulsets", "deployments", "pods/resize"]),
    );
    expect(rules).toContainEqual(extra);
  });

  test("gives the Knative Services no pod field that stock Knative refuses", async () => {
    const placement = { nodeSelector: { pool: "system" }, priorityClassName: "high" };
    const objects = await renderChart("operator", { placement, "admission.hostNetwork": true });
    for (const { kind, spec } of workloads(objects)) {
      if (kind !== "Service") expect(spec.template.spec).toMatchObject(placement);
      else
        expect(Object.keys(spec.template.spec).join()).toBe(
          "serviceAccountName,enableServiceLinks,timeoutSeconds,containers",
        );
    }
  });

  test.for([{}, PLAIN])("hardens every pod and gives it an account of its own with %j", async (values) => {
    const objects = await renderChart("operator", values);
    const accounts = ofKind(objects, "ServiceAccount").map(({ metadata }) => metadata.name);
    const budgets = ofKind(objects, "PodDisruptionBudget").map(({ spec }) => spec.selector.matchLabels);
    expect(workloads(objects)).toHaveLength(values === PLAIN ? 5 : 6);
    for (const { kind, metadata, spec } of workloads(objects)) {
      const [container] = spec.template.spec.containers;
      expect(spec.template.spec.serviceAccountName).toBe(metadata.name);
      expect(accounts).toContain(metadata.name);
      expect(container.securityContext).toMatchObject({ runAsNonRoot: true, readOnlyRootFilesystem: true });
      expect(container.resources.limits.memory).toBeDefined();
      if (kind === "Job") continue;
      expect([container.readinessProbe.httpGet.path, container.livenessProbe.httpGet.path]).toEqual([
        "/readyz",
        "/healthz",
      ]);
      const { labels } = spec.template.metadata;
      expect(
        budgets.filter((budget) => Object.entries(budget).every(([key, value]) => labels[key] === value)),
      ).toHaveLength(1);
    }
  });

  test("lets the front read two Secrets and nothing else, and no role read any Secret not named", async () => {
    const roles = ofKind(await renderChart("operator"), "Role", "ClusterRole");
    const front = roles.filter(({ metadata }) => metadata.name.endsWith("front")).flatMap(({ rules }) => rules);
    expect(front.map(({ resourceNames, verbs }) => `${resourceNames}: ${verbs}`)).toEqual([
      "sparkshard-webhook-certificate: get,list,watch",
      "sparkshard-front-credential: get",
    ]);
    for (const rule of roles.flatMap(({ rules }) => rules)) {
      expect([...rule.apiGroups, ...rule.resources, ...rule.verbs]).not.toContain("*");
      if (rule.resources.includes("secrets")) expect(rule.resourceNames).toHaveLength(1);
    }
  });

  test("in namespaced mode grants nothing cluster-wide beyond its CRDs, webhook configurations and own Roles", async () => {
    const values = {
      namespaces: ["a", "b"],
      "rbac.namespaced": true,
      "shuffleSharding.enabled": false,
    };
    const objects = await renderChart("operator", values);
    const bound = ofKind(objects, "ClusterRoleBinding").map(({ roleRef }) => roleRef.name);
    const clusterWide = ofKind(objects, "ClusterRole")
      .filter(({ metadata }) => bound.includes(metadata.name))
      .flatMap(({ rules }) => rules.filter(({ resourceNames }) => `${resourceNames}` !== "sparkshard:operator:relay"))
      .flatMap(({ resources }) => resources);
    expect(new Set(clusterWide)).toEqual(
      new Set(["customresourcedefinitions", "mutatingwebhookconfigurations", "validatingwebhookconfigurations"]),
    );
    expect(new Set(ofKind(objects, "Role").map(({ metadata }) => metadata.namespace))).toEqual(
      new Set(["operator", "a", "b"]),
    );
  });

  test("with cert-manager, asks it for the certificate and keeps no right to write one", async () => {
    const objects = await renderChart("operator", { "certManager.enabled": true });
    const { metadata, spec } = ofKind(objects, "Certificate").at(-1);
    expect(spec).toMatchObject({
      secretName: "sparkshard-webhook-certificate",
      dnsNames: ["sparkshard-admission.operator.svc"],
    });
    for (const configuration of objects.filter(({ webhooks }) => webhooks)) {
      expect(configuration.metadata.annotations).toEqual({
        "admissions.enforcer/disabled": "true",
        "cert-manager.io/inject-ca-from": `operator/${metadata.name}`,
      });
    }
    expect(argsOf(objects, "relay")).toContain("--manage-certificate=false");
    const relayRoles = ofKind(objects, "Role", "ClusterRole").filter(({ metadata }) => metadata.name.endsWith("relay"));
    expect(JSON.stringify(relayRoles)).not.toMatch(/webhook-certificate|webhookconfigurations/);
  });

  test("takes null for empty, as in a values file with a list's entries commented out", async () => {
    const emptyPaths = (value, path: string[] = []): string[] =>
      value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0)
        ? [path.join(".")]
        : value.constructor === Object
          ? Object.entries(value).flatMap(([key, inner]) => emptyPaths(inner, [...path, key]))
          : [];
    const paths = emptyPaths(parse(await readFile(join(CHART, "values.yaml"), "utf8")));
    expect(paths).toEqual(expect.arrayContaining(["image.digest", "namespaces", "relay.extraEnv"]));
    const nulls = Object.fromEntries(paths.map((path) => [path, null]));
    const on = { "certManager.enabled": true, "podMonitor.enabled": true };
    const expected = await renderChart("operator", on);
    expect(await renderChart("operator", { ...on, ...nulls })).toEqual(expected);
    expect(await renderChart("operator", { ...on, "flags.kueue": null })).toEqual(expected);
  });

  test("keeps a tag and a name of digits as they were written", async () => {
    const objects = await renderChart("operator", { "image.tag": 20270101, "spark.serviceAccount.name": "123" });
    const images = workloads(objects).map(({ spec }) => spec.template.spec.containers[0].image);
    expect(new Set(images)).toEqual(new Set(["sparkshard:20270101"]));
    const inDefault = objects.filter(({ metadata }) => metadata.namespace === "default");
    expect(ofKind(inDefault, "ServiceAccount")[0].metadata.name).toBe("123");
    expect(ofKind(inDefault, "RoleBinding")[0].subjects[0].name).toBe("123");
  });

  test.for([[["--selector=a=b"]], [["--selector", "a=b"]]])("gives the webhooks the relays' %j", async ([selector]) => {
    const objects = await renderChart("operator", { "relay.extraArgs": ["--shards=1", ...selector, "--kueue"] });
    const { args } = podSpecOf(objects, "webhooks").containers[0];
    expect(args.slice(-selector.length)).toEqual(selector);
    expect(args).not.toContain("--shards=1");
  });

  test("prefers a digest to the tag", async () => {
    const digest = `sha256:${"0".repeat(64)}`;
    const [{ spec }] = workloads(await renderChart("operator", { "image.tag": "1", "image.digest": digest }));
    expect(spec.template.spec.containers[0].image).toBe(`sparkshard@${digest}`);
  });

  test.for([
    [{ "knativ.enabled": false }, "knativ"],
    [{ "webhooks.autoscaling.minScale": 0 }, "minScale"],
    [{ apis: ["spark"] }, "kubeflow"],
    [{ namespaces: ["Jobs"] }, "/namespaces/0"],
    [{ namespaces: ["operator"] }, "Run jobs in another namespace"],
    [{ logLevel: null }, "logLevel"],
    [{ "shuffleSharding.maxOverlap": 2 }, "must be less than"],
    [{ "admission.port": 8080 }, "must differ from httpPort"],
    [{ httpPort: 9090 }, "Knative keeps the ports"],
    [{ "rbac.namespaced": true }, "list the job namespaces"],
  ])("refuses %j", async ([values, words]) => {
    const failure = await renderChart("operator", values).catch((error) => error);
    expect(failure.stderr).toContain(words);
  });
});
