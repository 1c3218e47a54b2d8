import type { Operation } from "fast-json-patch";
import type { Resource } from "../lib/kube/resources.ts";
import type { Requirement } from "../lib/kube/selector.ts";
import type { KubeObject } from "../lib/kube/types.ts";
import type { Problem } from "../lib/schema/problem.ts";
import type { AdmissionRoute } from "./routes.ts";

export interface AdmissionRequest<T extends KubeObject = KubeObject> {
  uid: string;
  kind: { group: string; version: string; kind: string };
  operation: "CREATE" | "UPDATE" | "DELETE" | "CONNECT";
  subResource?: string;
  namespace?: string;
  name?: string;
  dryRun?: boolean;
  userInfo?: { username?: string; groups?: string[] };
  /** Only its `metadata` has been checked; the rest may be any JSON. */
  object: T;
  oldObject?: T | null;
}

/** Nothing set means "allowed as it is"; any problem refuses the request. */
export interface Outcome {
  patch?: Operation[];
  warnings?: Problem[];
  problems?: Problem[];
  /** The refusal's status code where it is not the object's fault, such as 503 for "try again". */
  code?: number;
}

/** One concern of one route. Each step sees the object as the steps before it left it. */
export interface AdmissionStep {
  route: AdmissionRoute;
  admit(request: AdmissionRequest): Outcome | Promise<Outcome>;
}

/** Which operator this is, and which objects `--selector` gives it. */
export interface OperatorIdentity {
  operatorNamespace: string;
  selector: Requirement[];
}

export function isAbout({ kind }: AdmissionRequest, resource: Resource): boolean {
  return kind.kind === resource.kind && resource.apiVersion.startsWith(`${kind.group}/`);
}

const text = { type: "string" };
const textMap = { type: ["object", "null"], additionalProperties: text };
const admittedObject = {
  type: ["object", "null"],
  properties: {
    metadata: {
      type: "object",
      properties: {
        name: text,
        generateName: text,
        namespace: text,
        labels: textMap,
        annotations: textMap,
        finalizers: { type: ["array", "null"], items: text },
      },
    },
  },
};

export const REVIEW_SCHEMA = {
  type: "object",
  required: ["apiVersion", "kind", "request"],
  properties: {
    apiVersion: { const: "admission.k8s.io/v1" },
    kind: { const: "AdmissionReview" },
    request: {
      type: "object",
      required: ["uid", "kind", "operation"],
      properties: {
        uid: { type: "string", minLength: 1, maxLength: 256 },
        kind: { type: "object", required: ["group", "kind"], properties: { group: text, version: text, kind: text } },
        operation: { enum: ["CREATE", "UPDATE", "DELETE", "CONNECT"] },
        subResource: text,
        namespace: text,
        name: text,
        dryRun: { type: "boolean" },
        userInfo: { type: "object", properties: { username: text, groups: { type: "array", items: text } } },
        object: admittedObject,
        oldObject: admittedObject,
      },
      anyOf: [
        { required: ["object"], properties: { object: { type: "object" } } },
        { properties: { operation: { enum: ["DELETE", "CONNECT"] } } },
      ],
    },
  },
};
