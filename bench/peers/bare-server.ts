// The least that a Fastify webhook can do: parse the review and allow it. Arguments: PORT [FILE WITH KEY AND CERTIFICATE]
import { readFileSync } from "node:fs";
import Fastify from "fastify";

const [port, pemFile] = process.argv.slice(2);
const pem = pemFile && readFileSync(pemFile);
// The webhooks skip these two scans as well.
const scans = { onProtoPoisoning: "ignore", onConstructorPoisoning: "ignore" } as const;
const server = Fastify({ ...scans, https: pem ? { key: pem, cert: pem } : null });
server.post<{ Body: { request: { uid: string } } }>("/*", async ({ body }) => ({
  apiVersion: "admission.k8s.io/v1",
  kind: "AdmissionReview",
  response: { uid: body.request.uid, allowed: true },
}));
void server.listen({ port: Number(port), host: "127.0.0.1" }).then(() => console.log("started"));
