const KEY = "sparkshard.theme";

export function applyStoredTheme(): void {
  const theme = localStorage.getItem(KEY);
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
}

/** Switching back to the system's own theme goes on following the system. */
export function switchTheme(): void {
  if (localStorage.getItem(KEY) === opposite()) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, opposite());
  applyStoredTheme();
}

function opposite(): string {
  return matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
}
