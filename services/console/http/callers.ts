import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { Kube } from "../../../lib/kube/client.ts";
import { whoAmI } from "../../../lib/kube/who-am-i.ts";
import { HttpError } from "./errors.ts";

const MAX_REMEMBERED_CALLERS = 1000;
const MAX_TOKENS_UNDER_REVIEW = 8;

/** How a request comes by its connection to the API server. */
export interface Callers {
  mode: "local" | "token";
  of(headers: IncomingHttpHeaders): Promise<Kube>;
}

const digest = (text: string) => createHash("sha256").update(text).digest();
const bearerOf = ({ authorization }: IncomingHttpHeaders) => authorization?.match(/^Bearer +(\S+)$/i)?.[1];

/** Whoever knows the secret acts as the kubeconfig's user. It keeps out the machine's other users. */
export function localCallers(kube: Kube, secret: string): Callers {
  return {
    mode: "local",
    async of(headers) {
      if (timingSafeEqual(digest(bearerOf(headers) ?? ""), digest(secret))) return kube;
      throw new HttpError(401, "Open the address that the console printed, or send its secret as a bearer token.");
    },
  };
}

/** Each caller acts with their own token. A login proxy may put it in `header`. */
export function tokenCallers(connect: (token: string) => Promise<Kube>, header?: string): Callers {
  // In order of last use. One that is dropped is not closed, as a stream may still use it; idle sockets close themselves.
  const known = new Map<string, Kube>();
  const admitting = new Map<string, Promise<Kube>>();

  async function verified(token: string): Promise<Kube> {
    const kube = await connect(token);
    try {
      await whoAmI(kube);
      return kube;
    } catch (error) {
      await kube.close();
      throw error;
    }
  }

  /** Anyone can send a token, and each new one costs the API server a connection and a review. */
  function admit(key: string, token: string): Promise<Kube> {
    if (!admitting.has(key) && admitting.size >= MAX_TOKENS_UNDER_REVIEW) {
      throw new HttpError(429, "Too many people are signing in at once. Try again.");
    }
    const admission = admitting.get(key) ?? verified(token).finally(() => admitting.delete(key));
    admitting.set(key, admission);
    return admission;
  }

  return {
    mode: "token",
    async of(headers) {
      const token = (header && headers[header.toLowerCase()]?.toString()) || bearerOf(headers);
      if (!token) throw new HttpError(401, "Send a bearer token that the cluster accepts.");
      const key = digest(token).toString("hex");
      const kube = known.get(key) ?? (await admit(key, token));
      known.delete(key);
      known.set(key, kube);
      const [oldest = ""] = known.keys();
      if (known.size > MAX_REMEMBERED_CALLERS) known.delete(oldest);
      return kube;
    },
  };
}
