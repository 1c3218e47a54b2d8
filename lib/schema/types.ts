import {
  type NumberOptions,
  type SchemaOptions,
  type TOptional,
  type TProperties,
  type TSchema,
  Type,
} from "@sinclair/typebox";
import type { Condition, PodTemplateSpec } from "../kube/types.ts";
import type { CoreName } from "./core.ts";

/** One of Kubernetes' own types: `core<Container>("Container")`. */
export const core = <Model>(name: CoreName) => Type.Unsafe<Model>({ core: name });

/** Typed at admission only: typing it in a CRD too would take the CRD past what client-side apply can hold. */
export const PodTemplate = Type.Unsafe<PodTemplateSpec>({ core: "PodTemplateSpec", schemaless: true });

export const Quantity = Type.Unsafe<string | number>({ quantity: true });
export const Int32 = (options?: NumberOptions) => Type.Integer({ format: "int32", ...options });
export const Int64 = (options?: NumberOptions) => Type.Integer({ format: "int64", ...options });
export const MapOf = <Value extends TSchema>(value: Value) => Type.Record(Type.String(), value);
export const Texts = Type.Array(Type.String());
export const TextMap = MapOf(Type.String());

/** Go clients write an unset time as null. */
export const NullableTime = Type.Unsafe<string | null>({ type: "string", format: "date-time", nullable: true });

export const OneOf = <const Choice extends string>(choices: readonly Choice[], options?: SchemaOptions) =>
  Type.Unsafe<Choice>({ type: "string", enum: choices, ...options });

/** Properties to spread into an object, each of them optional. */
export const optional = <Properties extends TProperties>(properties: Properties) =>
  Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, Type.Optional(schema)])) as {
    [Key in keyof Properties]: TOptional<Properties[Key]>;
  };

export const Conditions = Type.Unsafe<Condition[]>(
  Type.Array(
    Type.Object({
      type: Type.String(),
      status: Type.String(),
      ...optional({
        reason: Type.String(),
        message: Type.String(),
        lastTransitionTime: Type.String({ format: "date-time" }),
        observedGeneration: Int64(),
      }),
    }),
  ),
);

/** Another API's type, of which only the fields that we read are described. That API checks the rest. */
export const foreign = <Properties extends TProperties>(properties: Properties) =>
  Type.Object(optional(properties), { "x-kubernetes-preserve-unknown-fields": true });
