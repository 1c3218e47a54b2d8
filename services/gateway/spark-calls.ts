// What the gateway knows of Spark's protocol. The field numbers are those of spark/connect/base.proto.
import { CODES, type Status } from "./grpc.ts";
import { encode, fieldAt } from "./protobuf.ts";

const PATH = /^\/spark\.connect\.SparkConnectService\/(\w{1,64})$/;

/** These only tidy up after earlier calls, so they are no reason to start a server. */
const GOODBYES = new Set(["ReleaseExecute", "ReleaseSession", "Interrupt", "FetchErrorDetails"]);

/** Where each request has `client_observed_server_side_session_id`, which a client sets once a server has answered it. */
const OBSERVED_SESSION_FIELDS = new Map([
  ["ExecutePlan", 8],
  ["AnalyzePlan", 17],
  ["Config", 8],
  ["AddArtifacts", 7],
  ["ArtifactStatus", 5],
  ["Interrupt", 7],
  ["ReattachExecute", 6],
  ["CloneSession", 5],
  ["GetStatus", 4],
]);
const SESSION_ID = 1;
/** `plan.command.ml_command`, and in it `delete` and `clean_cache`. */
const ML_COMMAND = [3, 2, 17];
const ML_CLEAN_UPS = [3, 7];

/** Undefined for a path outside Spark Connect's service. */
export function methodOf(path = ""): string | undefined {
  return PATH.exec(path)?.[1];
}

/** Without the request, this goes by the method alone. PySpark frees its models with a plan when it exits. */
export function isGoodbye(method: string, request?: Buffer): boolean {
  if (GOODBYES.has(method)) return true;
  return method === "ExecutePlan" && ML_CLEAN_UPS.some((field) => fieldAt(request, ...ML_COMMAND, field));
}

/** Whether the call belongs to a session that some server has already answered. */
export function continuesSession(method: string, request: Buffer | undefined): boolean {
  const field = OBSERVED_SESSION_FIELDS.get(method);
  return field !== undefined && Boolean(fieldAt(request, field)?.length);
}

/** The reply to a release of what is gone anyway. Clients check that it names their session. */
export function releaseReply(method: string, request: Buffer | undefined): Buffer | undefined {
  const sessionId = method.startsWith("Release") ? fieldAt(request, SESSION_ID) : undefined;
  return sessionId && encode({ [SESSION_ID]: sessionId });
}

/** Spark's own error for a restarted server. It is the only one after which `getOrCreate()` makes a new session. */
export function sessionChanged(server: string): Status {
  const errorClass = "INVALID_HANDLE.SESSION_CHANGED";
  const message = `[${errorClass}] ${server} was stopped, which ended this session. Call getOrCreate() for a new one.`;
  const errorInfo = encode({
    1: "org.apache.spark.SparkSQLException",
    2: "org.apache.spark",
    3: encode({ 1: "errorClass", 2: errorClass }),
  });
  // The Scala client fails on an ErrorInfo that has no `classes`.
  const classes = encode({ 3: encode({ 1: "classes", 2: '["org.apache.spark.SparkException"]' }) });
  const detail = encode({ 1: "type.googleapis.com/google.rpc.ErrorInfo", 2: Buffer.concat([errorInfo, classes]) });
  return { code: "INTERNAL", message, details: encode({ 1: CODES.INTERNAL, 2: message, 3: detail }) };
}

/** Has the client try again, unless this is a goodbye: one that is being retried blocks every session of its process. */
export function passingFault(method: string, message: string): Status {
  return { code: isGoodbye(method) ? "FAILED_PRECONDITION" : "UNAVAILABLE", message };
}
