import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { requireBearer } from "../lib/http/bearer.ts";
import type { RelayCredential } from "../lib/http/credential.ts";
import { ApiError, hasCode, messageOf } from "../lib/kube/errors.ts";
import { isObject } from "../lib/kube/json.ts";
import type { KubeObject } from "../lib/kube/types.ts";
import { eventType, functionPath, type ReconcileFunction, type Reply, type Snapshot } from "../lib/protocol/event.ts";
import type { Crd } from "../lib/schema/crd.ts";

/** An application of 3 MiB with summaries of 50,000 pods. */
const EVENT_LIMIT_BYTES = 32 * 1024 * 1024;

export interface FunctionHost {
  http: FastifyInstance;
  credential: RelayCredential;
  log: Logger;
}

export function addFunctionRoute<T extends KubeObject, Dependents>(
  { http, credential, log }: FunctionHost,
  name: string,
  reconcile: ReconcileFunction<T, Dependents>,
  loadCrd?: () => Promise<Crd>,
): void {
  /** Checking every event would slow them all, and the relay sends only what the API server has checked. */
  async function problemBehindCrash(snapshot: Snapshot): Promise<string | undefined> {
    return loadCrd && (await import("./event-check.ts")).eventProblem(snapshot, await loadCrd());
  }

  const onRequest = requireBearer(credential, "relay");
  http.post(functionPath(name), { bodyLimit: EVENT_LIMIT_BYTES, onRequest }, async ({ headers, body }, response) => {
    const event = headers["ce-id"];
    if (headers["ce-specversion"] !== "1.0" || headers["ce-type"] !== eventType(name) || !event) {
      return response.code(400).send({ message: `expected a binary-mode CloudEvent of type ${eventType(name)}` });
    }
    if (!isSnapshot(body)) return response.code(400).send({ message: "the event's data is not a snapshot" });

    const reply: Reply = { outdated: [], changes: [] };
    const eventLog = log.child({ function: name, namespace: body.namespace, application: body.name, event });
    const fail = (isStale: boolean, message: string) => response.code(isStale ? 409 : 503).send({ ...reply, message });
    try {
      const interruption = await reconcile(body as Snapshot<T, Dependents>, { log: eventLog, reply });
      // The reply quotes the object's state, so serializing it can crash too.
      if (!interruption) return response.type("application/json").send(JSON.stringify(reply));
      const { interrupted, message } = interruption;
      if (interrupted === "blocked") eventLog.warn({ error: message }, "reconcile failed");
      return fail(interrupted === "stale", message);
    } catch (error) {
      const problem = isCrash(error) && (await problemBehindCrash(body));
      if (problem) {
        eventLog.warn({ error: problem }, "event refused");
        return response.code(400).send({ message: problem });
      }
      // A conflict only means that the snapshot was old.
      const isStale = hasCode(error, 409);
      if (!isStale) eventLog.warn(logFieldsOf(error), "reconcile failed");
      if (error instanceof ApiError && error.retryAfterSeconds) response.header("retry-after", error.retryAfterSeconds);
      return fail(isStale, messageOf(error));
    }
  });
}

/** What a malformed event can cause. */
function isCrash(error: unknown): boolean {
  return error instanceof TypeError || error instanceof RangeError;
}

/** `err` logs the stack. A failed call needs none: the API server's errors and the network's all have a code. */
function logFieldsOf(error: unknown): { error: string; err?: unknown } {
  const isFailedCall = error instanceof Error && "code" in error && !isCrash(error);
  return { error: messageOf(error), ...(!isFailedCall && { err: error }) };
}

/** By hand, because compiling a schema would add a fifth to a function's cold start. */
function isSnapshot(body: unknown): body is Snapshot {
  if (!isObject(body) || !isName(body.name) || !(body.namespace === undefined || isName(body.namespace))) return false;
  const { object, dependents } = body;
  const listsRecords = (list: unknown) => Array.isArray(list) && list.every(isObject);
  if (!isObject(dependents) || !Object.values(dependents).every(listsRecords)) return false;
  const { deleted = {}, namespaceAnnotations: annotations = {} } = body;
  if (!isObject(deleted) || !Object.values(deleted).every(listsRecords)) return false;
  if (!isObject(annotations) || !Object.values(annotations).every((value) => typeof value === "string")) return false;
  if (object === undefined) return true;
  const metadata = isObject(object) && object.metadata;
  return isObject(metadata) && metadata.name === body.name && isName(metadata.uid) && isName(metadata.resourceVersion);
}

/** Names go into URLs, which cannot hold half of a surrogate pair, and where a dot alone is a step in the path. */
function isName(value: unknown): value is string {
  return typeof value === "string" && !/^\.{0,2}$|\p{Surrogate}/u.test(value);
}
