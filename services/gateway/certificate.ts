import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createSecureContext, type SecureContextOptions } from "node:tls";
import type { Logger } from "pino";
import { messageOf } from "../../lib/kube/errors.ts";

const REREAD_MS = 10_000;

/** Reads a mounted Secret of type kubernetes.io/tls, and throws unless its key fits its certificate. */
export async function readCertificate(folder: string): Promise<SecureContextOptions> {
  const [cert, key] = await Promise.all(["tls.crt", "tls.key"].map((file) => readFile(join(folder, file), "utf8")));
  if (!cert || !key) throw new Error("a file is empty");
  createSecureContext({ cert, key });
  return { cert, key };
}

/** Passes on each renewal until the result is called. A bad one leaves the last good certificate in use. */
export function followCertificate(
  folder: string,
  first: SecureContextOptions,
  onChange: (tls: SecureContextOptions) => void,
  log: Logger,
): () => void {
  let current = first;
  const timer = setInterval(async () => {
    try {
      const next = await readCertificate(folder);
      if (next.cert === current.cert) return;
      onChange(next);
      current = next;
      log.info({ folder }, "certificate renewed");
    } catch (error) {
      log.warn({ folder, error: messageOf(error) }, "certificate not reread");
    }
  }, REREAD_MS);
  return () => clearInterval(timer);
}
