import { readFile } from "node:fs/promises";
import type { Kube } from "../../lib/kube/client.ts";
import { PODS, resourceOf } from "../../lib/kube/resources.ts";
import { OPERATOR_NAMESPACE } from "../chaos/observer/facts.ts";
import { eventually } from "../support/eventually.ts";
import { RESOURCES } from "./jobs.ts";

/** A uid, or the start of its driver's uid in the name of a simulated executor. */
const UID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{16}(?=-exec-)/g;
const startOf = (uid: string) => uid.replaceAll("-", "").slice(0, 16);
const TIME = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d/g;

export async function createNamespaces(kube: Kube): Promise<void> {
  for (const name of [OPERATOR_NAMESPACE, ...Object.keys(RESOURCES)]) {
    await kube.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
    await kube.apply({ apiVersion: "v1", kind: "ServiceAccount", metadata: { namespace: name, name: "default" } });
  }
}

/**
 * Stores a recording as if it had just been made, and resolves with its objects. They differ from the recorded ones in
 * their uids, which the API server chooses, and in their times. The nodes play each pod's script again.
 */
export async function restore(kube: Kube, file: URL) {
  const [header, ...lines] = (await readFile(file, "utf8")).trim().split("\n");
  const ageMs = Math.floor((Date.now() - Date.parse(JSON.parse(header).recordedAt)) / 1000) * 1000;
  const uids = new Map<string, string>();
  const renewed = (line: string) =>
    JSON.parse(
      line
        .replace(UID, (uid) => uids.get(uid) ?? uid)
        .replace(TIME, (time) => new Date(Date.parse(`${time}Z`) + ageMs).toISOString().slice(0, 19)),
    );

  await createNamespaces(kube);
  for (const line of lines) {
    const object = renewed(line);
    // Its driver makes it again, from the conf and the template that the release stored.
    if (object.kind === "Pod" && object.metadata.labels["spark-role"] === "executor") continue;
    const uid = await create(kube, object);
    uids.set(object.metadata.uid, uid).set(startOf(object.metadata.uid), startOf(uid));
  }
  const objects = lines.map(renewed);
  for (const object of objects.filter(({ kind, status }) => status && kind !== "Pod" && kind !== "Service")) {
    const status = [{ op: "add", path: "/status", value: object.status }];
    await kube.patch(resourceOf(object), object.metadata, status, { subresource: "status" });
  }
  for (const { metadata, status } of objects.filter(({ kind }) => kind === "Pod")) {
    await eventually(async () => (await kube.get(PODS, metadata))?.status.phase === status.phase);
  }
  return objects;
}

async function create(kube: Kube, { status: _, ...object }): Promise<string> {
  const metadata = { ...object.metadata, uid: undefined, resourceVersion: undefined };
  // A suspension is the recording's only edit. Making it again gives the generation that status has observed.
  const isEdited = object.spec?.suspend && metadata.generation > 1;
  const created = await kube.create({
    ...object,
    metadata,
    ...(isEdited && { spec: { ...object.spec, suspend: false } }),
  });
  if (isEdited) await kube.patch(resourceOf(object), metadata, { spec: { suspend: true } });
  return created.metadata.uid;
}
