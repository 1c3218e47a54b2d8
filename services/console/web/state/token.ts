// Cookies are shared by every port of a host, and so with the Spark UI's origin. Web storage is not.
const KEY = "sparkshard.token";

/** The printed address carries a local console's secret. It is kept for every tab, and ends with that console. */
export function takeSecretFromAddress(): boolean {
  const secret = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (!secret) return false;
  localStorage.setItem(KEY, secret);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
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
