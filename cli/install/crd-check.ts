import type { Kube } from "../../lib/kube/client.ts";
import { CRDS } from "../../lib/kube/resources.ts";
import type { Crd } from "../../lib/schema/crd.ts";
import type { Kind } from "../kinds/kind.ts";
import { defaultSpecOf } from "../kinds/kinds.ts";
import { neededCrds } from "./crds.ts";

const FIELDS_NAMED = 3;
/** Without this a queue still works, and only shows no places. */
const DISPENSABLE_FIELDS = ["status.sparkshard.queue"];

/** Throws, naming the command that fixes it, if a CRD is missing or would drop status that we write. */
export async function checkCrds(kube: Kube, apis: readonly string[]): Promise<void> {
  const faults = await Promise.all(
    (await neededCrds(apis)).map(async (ours) => faultOf(ours, await kube.get<Crd>(CRDS, ours.metadata))),
  );
  const found = faults.filter((fault) => fault !== undefined);
  if (found.length === 0) return;
  throw new Error(
    `${found.join(" ")} Run \`sparkshard install-crds --apis ${apis.join(",")}\`; applications are kept.`,
  );
}

function faultOf(ours: Crd, installed: Crd | undefined): string | undefined {
  const subject = `The CRD ${ours.metadata.name}`;
  if (!installed) return `${subject} is not installed.`;
  const wanted = ours.spec.versions.find(({ storage }) => storage);
  const served = installed.spec.versions.find(({ name, served }) => served && name === wanted?.name);
  if (!wanted || !served) return `${subject} does not serve ${wanted?.name}.`;
  if (wanted.subresources && !served.subresources?.status) return `${subject} has no status subresource.`;
  const { status } = (wanted.schema.openAPIV3Schema as Shape).properties ?? {};
  const all = status ? prunedFields({ properties: { status } }, served.schema.openAPIV3Schema as Shape, []) : [];
  const pruned = all.filter((field) => !DISPENSABLE_FIELDS.includes(field));
  if (pruned.length === 0) return undefined;
  const more = pruned.length > FIELDS_NAMED ? " and more" : "";
  return `${subject} would drop ${pruned.slice(0, FIELDS_NAMED).join(", ")}${more}.`;
}

/** The same for one kind, in words. Another operator's CRD is a fault too, so its objects are left to it. */
export async function kindCrdFault(kube: Kube, kind: Kind): Promise<string | undefined> {
  const ours = (await defaultSpecOf(kind)).crd();
  const fault = faultOf(ours, await kube.get<Crd>(CRDS, ours.metadata));
  return fault && `${fault} Run \`sparkshard install-crds --apis ${kind.api}\`.`;
}

/** The part of a schema that decides what the API server keeps. */
interface Shape {
  properties?: Record<string, Shape>;
  items?: Shape;
  additionalProperties?: Shape;
  "x-kubernetes-preserve-unknown-fields"?: boolean;
}

function prunedFields(ours: Shape, theirs: Shape, path: string[]): string[] {
  const compare = (name: string, our: Shape | undefined, their: Shape | undefined) => {
    if (!our) return [];
    if (their) return prunedFields(our, their, [...path, name]);
    return theirs["x-kubernetes-preserve-unknown-fields"] ? [] : [[...path, name].join(".")];
  };
  return [
    ...Object.entries(ours.properties ?? {}).flatMap(([name, shape]) =>
      compare(name, shape, theirs.properties?.[name] ?? theirs.additionalProperties),
    ),
    ...compare("*", ours.items, theirs.items),
    ...compare("*", ours.additionalProperties, theirs.additionalProperties),
  ];
}
