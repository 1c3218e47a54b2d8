import { freePort } from "../../local/ports.ts";
import type { Lab } from "./lab.ts";
import { startRole } from "./operator.ts";

/** The webhooks and their front, as under Knative but with nothing between them. Call `startWebhooks` first, for the certificate. */
export async function startBehindFront(lab: Lab, kubeconfig: string) {
  const behind = await startRole(lab, kubeconfig, "webhooks", ["--behind-front"]);
  const port = await freePort();
  const front = await startRole(lab, kubeconfig, "front", [`--webhook-port=${port}`, `--webhooks-url=${behind.url}`]);
  return { tlsUrl: `https://127.0.0.1:${port}`, processes: [front.process, behind.process] };
}
