// Cookies are shared by every port of a host, and so with the Spark UI's origin. Web storage is not.
const KEY = "sparkshard.token";

let offered: string | undefined;

/** The printed address carries a local console's secret. */
export function takeSecretFromAddress(): boolean {
  const secret = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (!secret) return false;
  offered = secret;
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** A secret is kept for every tab. Any other console ignores one, or a link could sign its reader in as its author. */
export function settleSecret(isLocal: boolean): void {
  if (!isLocal) localStorage.removeItem(KEY);
  else if (offered) localStorage.setItem(KEY, offered);
  offered = undefined;
}

/** A cluster's token is kept only while its tab is open. */
export function keepToken(token: string): void {
  sessionStorage.setItem(KEY, token);
}

export function forgetToken(): void {
  sessionStorage.removeItem(KEY);
}

export function typedToken(): string | null {
  return sessionStorage.getItem(KEY);
}

export function currentToken(): string | null {
  return typedToken() ?? localStorage.getItem(KEY);
}
