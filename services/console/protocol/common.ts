import { type Static, type TSchema, Type } from "@sinclair/typebox";

export const text = (description: string) => Type.String({ description });
export const whole = (description: string) => Type.Integer({ description });
export const toggle = (description: string) => Type.Boolean({ description });
export const texts = (description: string) => Type.Array(Type.String(), { description });
export const oneOf = <const Word extends string>(words: readonly Word[], description?: string) =>
  Type.Unsafe<Word>({ type: "string", enum: words, description });

export const Problem = Type.Object({ message: text("What went wrong.") }, { description: "An error." });

/** Ends a stream that had begun well. */
export const StreamError = Type.Object({
  type: Type.Literal("error"),
  status: whole("The HTTP status that it would have had."),
  ...Problem.properties,
});
export type StreamError = Static<typeof StreamError>;

/** Describes a response whose every line is one `message`. */
export const jsonLines = (message: TSchema) => ({
  description: "One JSON object a line. An empty line every 10 s shows that the stream is alive.",
  content: { "application/x-ndjson": { schema: Type.Union([message, StreamError]) } },
});
