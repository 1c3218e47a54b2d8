import fc from "fast-check";
import { expect, test } from "vitest";
import { trailersOf } from "../../../../services/gateway/grpc.ts";
import { encode, fieldAt } from "../../../../services/gateway/protobuf.ts";
import { continuesSession, isGoodbye, methodOf, releaseReply } from "../../../../services/gateway/spark-calls.ts";

/** As PySpark 4.3.0 serializes them, with the session "s" and the server's session "o". */
const REQUESTS = {
  firstQuery: "0a01731a060a047a021005",
  laterQuery: "0a01731a060a047a02100542016f",
  cleanCache: "0a01731a0712058a01023a0042016f",
  deleteModel: "0a01731a0c120a8a01071a050a030a016d42016f",
  fitModel: "0a01731a0712058a01020a0042016f",
  reattach: "0a017332016f",
  analyze: "0a01738a01016f",
  config: "0a017342016f",
  interrupt: "0a017320013a016f",
  release: "0a0173",
};
const requestOf = (name: string) => Buffer.from(REQUESTS[name], "hex");

test.for([
  ["ExecutePlan", "firstQuery", { goodbye: false, continues: false }],
  ["ExecutePlan", "laterQuery", { goodbye: false, continues: true }],
  ["ExecutePlan", "cleanCache", { goodbye: true, continues: true }],
  ["ExecutePlan", "deleteModel", { goodbye: true, continues: true }],
  ["ExecutePlan", "fitModel", { goodbye: false, continues: true }],
  ["ReattachExecute", "reattach", { goodbye: false, continues: true }],
  ["AnalyzePlan", "analyze", { goodbye: false, continues: true }],
  ["Config", "config", { goodbye: false, continues: true }],
  ["Interrupt", "interrupt", { goodbye: true, continues: true }],
  ["ReleaseSession", "release", { goodbye: true, continues: false }],
  ["NotInventedYet", "laterQuery", { goodbye: false, continues: false }],
])("%s with %s is %j", ([method, name, expected]) => {
  const request = requestOf(name);
  expect({ goodbye: isGoodbye(method, request), continues: continuesSession(method, request) }).toEqual(expected);
});

test("only a release is answered as done, in the name of its session", () => {
  expect(releaseReply("ReleaseSession", requestOf("release")).toString("hex")).toBe("0a0173");
  expect(releaseReply("Interrupt", requestOf("interrupt"))).toBeUndefined();
});

test.for(["/", "/grpc.health.v1.Health/Check", "/spark.connect.SparkConnectService/Config/../x", undefined])(
  "%s is no method of Spark's",
  (path) => expect(methodOf(path)).toBeUndefined(),
);

test("a field is found among any others, and any bytes can be searched", () => {
  const value = fc.oneof(fc.nat(), fc.string({ maxLength: 300, size: "max" }));
  const fields = fc.dictionary(fc.integer({ min: 1, max: 3000 }).map(String), value);
  const holds = (message, noise) => {
    for (const [number, text] of Object.entries(message)) {
      const found = fieldAt(encode({ 4: encode(message) }), 4, Number(number));
      expect(found?.toString()).toBe(typeof text === "string" ? text : undefined);
    }
    expect(fieldAt(Buffer.from(noise), 1)?.length ?? 0).toBeLessThanOrEqual(noise.length);
  };
  fc.assert(fc.property(fields, fc.uint8Array({ size: "medium" }), holds), { seed: 1 });
});

test.for(["50% of\r\nx: y", "é😀", `a${"😀".repeat(5000)}`, "€".repeat(5000)])(
  "a message fits a header %#",
  (message) => {
    const escaped = trailersOf({ code: "INTERNAL", message })["grpc-message"];
    expect(escaped).toMatch(/^[ -~]{1,7500}$/);
    expect(decodeURIComponent(escaped).slice(0, 700)).toBe(message.slice(0, 700));
  },
);
