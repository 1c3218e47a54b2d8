// The directions of imports. scripts/check-imports.mjs applies them.
const under = (...folders) => `^(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

const ROLES = ["local", "services", "webhooks", "functions"];
const SOURCE = ["cli", ...ROLES, "lib"];

export default {
  forbidden: [
    forbid("lib-imports-only-lib", under("lib"), { path: under("cli", ...ROLES) }),
    forbid("roles-import-only-lib", under(...ROLES), { path: under("cli", ...ROLES), pathNot: "^$1/" }),
    forbid("services-never-import-each-other", "^services/([^/]+)/", { path: "^services/", pathNot: "^services/$1/" }),
    forbid("source-never-imports-tooling", under(...SOURCE), { path: under("test", "bench", "scripts") }),
    forbid("engine-never-imports-kueue", under("functions/engine"), { path: under("functions/kueue", "lib/kueue") }),
  ],
  options: {
    // The default parser needs TypeScript's JavaScript API, which version 7 lacks. This one sees type-only imports too.
    parser: "swc",
    includeOnly: under(...SOURCE, "test", "bench", "scripts"),
    // It cannot read JSX, which only the console's pages have.
    exclude: "\\.(generated\\.js|tsx)$",
  },
};
