import type { Server } from "node:https";
import type { FastifyInstance } from "fastify";
import { FRONT_CREDENTIAL_SECRET, openCredential, type RelayCredential } from "../../lib/http/credential.ts";
import { keepCredential } from "../../lib/http/credential-keeper.ts";
import { createServer } from "../../lib/http/server.ts";
import { reconnectPastOldPods } from "../../webhooks/certificates/reconnect.ts";
import { type ServedCertificate, serveCertificate } from "../../webhooks/certificates/serve.ts";
import { hostsOfUrl } from "../install/register-url.ts";
import type { Runtime } from "./runtime.ts";

/** A server for the API server to call, whose certificate follows the Secret. */
export async function createTlsServer(runtime: Runtime): Promise<FastifyInstance> {
  const { flags, log } = runtime;
  const certificate = await followCertificate(runtime, flags.manageCertificate ?? true);
  const server = await createServer({ log, tls: certificate.current, maxEventLoopDelayMs: flags.maxEventLoopDelay });
  const reload = () => (server.server as unknown as Server).setSecureContext(certificate.current);
  certificate.onChange(reload);
  reload();
  return server;
}

export function openFrontCredential({ kube, flags, log, onStop }: Runtime, readOnly: boolean): RelayCredential {
  const { operatorNamespace } = flags;
  const credential = openCredential(kube, { operatorNamespace, log, secretName: FRONT_CREDENTIAL_SECRET, readOnly });
  onStop(() => credential.stop());
  return credential;
}

/** Looks after Secrets that other roles use, so that those roles need no permission to write. */
export async function keepSecretsOfOthers(runtime: Runtime): Promise<void> {
  const { kube, flags, log } = runtime;
  if (flags.manageFrontCredential) {
    const secret = { namespace: flags.operatorNamespace, name: FRONT_CREDENTIAL_SECRET };
    runtime.onStop(await keepCredential(kube, secret, log));
  }
  const servesTls = flags.roles.includes("front") || (flags.roles.includes("webhooks") && !flags.behindFront);
  if (flags.manageCertificate && !servesTls) {
    await followCertificate(runtime, true);
    const stopping = new AbortController();
    runtime.onStop(() => stopping.abort());
    void reconnectPastOldPods(kube, { operatorNamespace: flags.operatorNamespace, log, signal: stopping.signal });
  }
}

async function followCertificate({ kube, flags, log, onStop }: Runtime, manage: boolean): Promise<ServedCertificate> {
  const { operatorNamespace, register, webhookService } = flags;
  const hosts = register ? hostsOfUrl(register) : [];
  if (webhookService) hosts.push(`${webhookService}.${operatorNamespace}.svc`);
  const certificate = await serveCertificate(kube, { operatorNamespace, hosts, log, external: !manage });
  onStop(() => certificate.stop());
  return certificate;
}
