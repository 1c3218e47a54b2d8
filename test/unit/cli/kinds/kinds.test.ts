import { existsSync } from "node:fs";
import { build } from "esbuild";
import { pino } from "pino";
import { describe, expect, test } from "vitest";
import { defaultsOf } from "../../../../cli/flags/flag.ts";
import { HOOKS } from "../../../../cli/install/hooks.ts";
import { kindRules } from "../../../../cli/install/kind-rules.ts";
import { KINDS } from "../../../../cli/kinds/kinds.ts";
import { manifestFlags } from "../../../../cli/manifest/flags.ts";
import { createJudge } from "../../../../cli/manifest/judge.ts";
import { offlineKinds } from "../../../../cli/manifest/specs.ts";
import { serveFlags } from "../../../../cli/serve/flags.ts";

const settings = { ...defaultsOf(serveFlags), master: "https://kubernetes.default.svc" };
const judge = createJudge(await offlineKinds(settings), { namespace: "jobs", validate: "strict" });

describe.for(KINDS)("$name", async (kind) => {
  const { apiVersion, kind: kindName, plural } = kind.resource;
  const [group] = apiVersion.split("/");
  const spec = await kind.spec(settings);
  const example = { apiVersion, kind: kindName, metadata: { name: "example" }, spec: spec.example };

  test("gives its name to its folders, its descriptor and its function", async () => {
    const paths = [`lib/kinds/${kind.name}`, `functions/${kind.name}`, `cli/kinds/${kind.name}.ts`];
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
    expect(await kind.feed(settings)).toMatchObject({ functionName: kind.name, resource: kind.resource });
  });

  test("has a CRD that serves each of its versions, with status", () => {
    const { names, versions, group: served } = spec.crd().spec;
    expect(names).toMatchObject({ kind: kindName, plural });
    expect(versions.map(({ name }) => `${served}/${name}`)).toEqual([apiVersion, ...(kind.olderApiVersions ?? [])]);
    expect(versions.filter(({ subresources }) => !subresources?.status)).toEqual([]);
  });

  test("has an example that is admitted in silence, and that renders and sizes pods", () => {
    const { problems, warnings, admitted } = judge(example);
    expect([problems, warnings]).toEqual([[], []]);
    expect(spec.render(admitted).some(({ kind }) => kind === "Pod" || kind === "StatefulSet")).toBe(true);
    const [first] = spec.podSets(admitted);
    // A cluster's pods request only what their template says.
    const cpu = kind.name === "spark-cluster" ? undefined : "1";
    expect([first.count, first.template.spec.containers[0].resources?.requests.cpu]).toEqual([1, cpu]);
  });

  test.for([undefined, null, "text", [], {}])("refuses the spec %j, naming a field", (broken) => {
    const object = { ...example, spec: broken };
    expect(Array.isArray(spec.defaults(object))).toBe(true);
    expect(spec.validate(object).problems[0].field).toMatch(/^spec/);
  });

  test("shows a new object as pending, with no state", () => {
    const metadata = { namespace: "jobs", name: "example", uid: "uid", creationTimestamp: "2030-01-01T00:00:00Z" };
    expect(spec.view({ ...example, metadata })).toMatchObject({
      apiVersion,
      kind: kindName,
      namespace: "jobs",
      name: "example",
      phase: "Pending",
      state: "",
      running: false,
    });
  });

  test("is mutated and validated by exactly one webhook", () => {
    const hooks = HOOKS.filter(
      ({ rule, validatePath }) =>
        validatePath === "/validate-application" && rule.apiGroups.includes(group) && rule.resources.includes(plural),
    );
    expect(hooks).toMatchObject([{ features: [kind.api], mutatePath: "/mutate-application" }]);
  });

  test("lets the relay watch all that its feed names, and uninstall remove its finalizers", async () => {
    const allows = (role, verb, { apiVersion, plural }) =>
      kindRules()[role].some(
        ({ apiGroups, resources, verbs }) =>
          apiGroups.includes(apiVersion.split("/").at(-2) ?? "") && resources.includes(plural) && verbs.includes(verb),
      );
    const { resource, dependents = {} } = await kind.feed({ ...settings, kueue: true });
    const watched = [resource, ...Object.values(dependents).map((feed) => feed.resource)];
    expect(
      watched.filter((one) => !["Pod", "QueueTicket"].includes(one.kind) && !allows("relay", "watch", one)),
    ).toEqual([]);
    expect(allows("uninstall", "patch", kind.resource)).toBe(kind.finalizers.length > 0);
  });

  test("has flags that no other kind's replace", () => {
    expect(Object.entries(kind.specFlags).filter(([key, flag]) => manifestFlags[key] !== flag)).toEqual([]);
    const all = Object.entries({ ...kind.specFlags, ...kind.lifecycleFlags });
    expect(all.filter(([key, flag]) => serveFlags[key] !== flag)).toEqual([]);
  });

  test("calls nothing for an object that is gone", async () => {
    const reconcile = await kind.reconciler(undefined, settings);
    const reply = { outdated: [], changes: [] };
    const snapshot = { namespace: "jobs", name: "example", dependents: {} };
    expect(await reconcile(snapshot, { log: pino({ level: "silent" }), reply })).toBeUndefined();
    expect(reply).toEqual({ outdated: [], changes: [] });
  });
});

test("loading the list loads no schema, function or webhook", async () => {
  const { metafile } = await build({
    entryPoints: ["cli/kinds/kinds.ts"],
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  const loaded = new Set(["cli/kinds/kinds.ts"]);
  for (const file of loaded) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind === "import-statement") loaded.add(path);
  }
  expect(loaded).toContain("cli/kinds/schedule.ts");
  expect([...loaded].filter((file) => /^(functions|webhooks)\/|schema|ajv|typebox/.test(file))).toEqual([]);
});
