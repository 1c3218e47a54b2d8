import { randomBytes, timingSafeEqual } from "node:crypto";
import type { Logger } from "pino";
import { pause } from "../kube/backoff.ts";
import type { Kube } from "../kube/client.ts";
import { retryOnConflict } from "../kube/conflict.ts";
import { messageOf } from "../kube/errors.ts";
import { SECRETS } from "../kube/resources.ts";
import type { Secret } from "../kube/types.ts";
import { readOrCreateSecret, rotationRequested, textOf, writeSecret } from "./credential-secret.ts";

/** The Secret with the token that the relay sends to the functions. */
export const RELAY_CREDENTIAL_SECRET = "sparkshard-relay-credential";
/** The Secret with the token that the front sends to the webhooks. */
export const FRONT_CREDENTIAL_SECRET = "sparkshard-front-credential";

const LIFETIME_MS = 30 * 24 * 3_600_000;
const CACHE_MS = 30_000;
/** The previous token is accepted far longer than a sender caches it, so that clocks may disagree. */
const PREVIOUS_TOKEN_GRACE_MS = 10 * 60_000;
const MIN_REREAD_GAP_MS = 500;
const READ_TIMEOUT_MS = 3000;
const TOKEN_SHAPE = /^[\x21-\x7e]{32,512}$/;

/** A token that two roles share through a Secret. Nothing runs between calls: no timer and no watch. */
export interface RelayCredential {
  /** Returns the token to send. It also generates the token, and replaces it when due. */
  token(): Promise<string>;
  /** The sender calls this when its token was refused, so that the Secret is read again. */
  refused(): void;
  /** Checks a received token, and never writes. It rejects when it needs the Secret and cannot read it. */
  accepts(token: string): Promise<boolean>;
  stop(): void;
}

export interface CredentialSettings {
  operatorNamespace: string;
  log: Logger;
  secretName?: string;
  /** Set this for a sender that may not write the Secret, because another process generates the token. */
  readOnly?: boolean;
  now?: () => number;
}

interface Tokens {
  current: string;
  previous: string;
  issuedAt: number;
}

export function openCredential(kube: Kube, settings: CredentialSettings): RelayCredential {
  const { log, now = Date.now } = settings;
  const target = { namespace: settings.operatorNamespace, name: settings.secretName ?? RELAY_CREDENTIAL_SECRET };
  const stopping = new AbortController();

  async function renewIfDue(): Promise<Tokens> {
    const secret = await readOrCreateSecret(kube, target);
    const tokens = tokensOf(secret);
    const usable = TOKEN_SHAPE.test(tokens.current);
    if (usable && !rotationRequested(secret) && now() - tokens.issuedAt < LIFETIME_MS) return tokens;
    const written = await writeSecret(kube, secret, {
      token: randomBytes(32).toString("base64url"),
      "previous-token": usable ? tokens.current : "",
      "issued-at": new Date(now()).toISOString(),
    });
    log.info({ secret: target.name }, "credential issued");
    return tokensOf(written);
  }

  const read = async () => tokensOf(await kube.get<Secret>(SECRETS, target, { timeoutMs: READ_TIMEOUT_MS }));
  const sent = new TokenCache(settings.readOnly ? read : () => retryOnConflict(renewIfDue), now, stopping.signal);
  const accepted = new TokenCache(read, now, stopping.signal);

  /** While the API server is unreachable, the last tokens that were read stay in use. */
  function lastKnownTokens(cache: TokenCache, error: unknown): Tokens {
    if (!cache.tokens) throw error;
    log.warn({ secret: target.name, error: messageOf(error) }, "credential not reread");
    return cache.keep(cache.tokens);
  }

  return {
    async token() {
      return (sent.fresh ?? (await sent.reread().catch((error) => lastKnownTokens(sent, error)))).current;
    },
    refused: () => sent.expire(),
    async accepts(token) {
      if (!TOKEN_SHAPE.test(token)) return false;
      if (!accepted.tokens || !matches(accepted.tokens, token, now())) {
        return matches(await accepted.reread(), token, now());
      }
      const tokens = accepted.fresh ?? (await accepted.reread().catch((error) => lastKnownTokens(accepted, error)));
      return matches(tokens, token, now());
    },
    stop: () => stopping.abort(),
  };
}

class TokenCache {
  tokens?: Tokens;
  #keptAt = 0;
  #lastReadAt = Number.NEGATIVE_INFINITY;
  #nextRead?: Promise<Tokens>;

  constructor(
    private readonly read: () => Promise<Tokens>,
    private readonly now: () => number,
    private readonly signal: AbortSignal,
  ) {}

  get fresh(): Tokens | undefined {
    return Math.abs(this.now() - this.#keptAt) < CACHE_MS ? this.tokens : undefined;
  }

  expire(): void {
    this.#keptAt = 0;
  }

  keep(tokens: Tokens): Tokens {
    this.tokens = tokens;
    this.#keptAt = this.now();
    return tokens;
  }

  /**
   * Callers share the next read and never one under way, which may predate the token they were shown.
   * So wrong tokens can delay a new one by a moment, but neither lock it out nor load the API server.
   */
  reread(): Promise<Tokens> {
    this.#nextRead ??= this.#waitForTurn().then(async () => {
      this.#nextRead = undefined;
      this.#lastReadAt = performance.now();
      return this.keep(await this.read());
    });
    return this.#nextRead;
  }

  async #waitForTurn(): Promise<void> {
    const waitMs = this.#lastReadAt + MIN_REREAD_GAP_MS - performance.now();
    if (waitMs > 0) await pause(waitMs, this.signal);
  }
}

function tokensOf(secret: Secret | undefined): Tokens {
  return {
    current: textOf(secret, "token").trim(),
    previous: textOf(secret, "previous-token").trim(),
    issuedAt: Date.parse(textOf(secret, "issued-at")) || 0,
  };
}

function matches({ current, previous, issuedAt }: Tokens, token: string, now: number): boolean {
  return sameText(token, current) || (sameText(token, previous) && now - issuedAt < PREVIOUS_TOKEN_GRACE_MS);
}

/** The time of the comparison depends only on the length of what was sent. */
function sameText(sent: string, secret: string): boolean {
  const [left, right] = [Buffer.from(sent), Buffer.from(secret)];
  const isAsLong = left.length === right.length;
  return timingSafeEqual(left, isAsLong ? right : left) && isAsLong;
}
