import { beforeAll, describe, expect, test } from "vitest";
import { ensureTools } from "../../../local/tools.ts";
import { podSpecOf, renderChart } from "../../support/chart.ts";

beforeAll(() => ensureTools("helm"), 600_000);

const ON = { "gateway.enabled": true };
const render = (values: object) => renderChart("operator", values, "--no-hooks");
const named = (objects, wanted: string) =>
  objects.find(({ kind, metadata }) => kind === wanted && metadata.name === "sparkshard-gateway");

describe.concurrent("the chart's gateway", () => {
  test.for([{}, { gateway: null }])("is absent with %j", async (values) => {
    expect((await render(values)).filter(({ metadata }) => metadata.name.includes("gateway"))).toEqual([]);
  });

  test("alone mounts its certificate, and publishes the address that it is given", async () => {
    const objects = await render({ ...ON, "gateway.tls.secretName": "cert", "gateway.address": "example.com:443" });
    const { volumes, containers } = podSpecOf(objects, "gateway");
    const [{ args, volumeMounts, ports }] = containers;
    expect(volumes).toEqual([{ name: volumeMounts[0].name, secret: { secretName: "cert" } }]);
    expect(args).toContain(`--gateway-tls-dir=${volumeMounts[0].mountPath}`);
    expect(ports).toContainEqual({ name: named(objects, "Service").spec.ports[0].targetPort, containerPort: 15002 });
    expect(named(objects, "ConfigMap").data).toEqual({ address: "example.com:443", tls: "true" });
    expect(podSpecOf(objects, "relay").volumes).toBeUndefined();
  });

  test("has no cluster-wide right in namespaced mode", async () => {
    const objects = await render({ ...ON, "rbac.namespaced": true, namespaces: ["team"] });
    const grants = objects.filter(({ metadata }) => metadata.name === "sparkshard:operator:gateway");
    expect(grants.map(({ kind, metadata }) => `${kind} ${metadata.namespace}`)).toEqual([
      "Role team",
      "RoleBinding team",
    ]);
  });

  test.for([
    [{ apis: ["apache"] }, "`apis` needs kubeflow"],
    [{ "gateway.port": 8080 }, "must differ from httpPort"],
    [{ "gateway.address": "sc://host" }, "gateway/address"],
  ])("is refused with %j", async ([values, message]) => {
    await expect(render({ ...ON, ...values })).rejects.toThrow(message);
  });
});
