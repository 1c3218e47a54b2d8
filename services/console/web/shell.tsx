import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../protocol/session.ts";
import { JobPage } from "./job/page.tsx";
import { ListPage } from "./pages/list.tsx";
import { NamespacesPage } from "./pages/namespaces.tsx";
import { RelaysPage } from "./pages/relays.tsx";
import { isSection, SECTIONS } from "./pages/sections.tsx";
import { TenantsPage } from "./pages/tenants.tsx";
import { Icon, type IconName } from "./parts/icon.tsx";
import { Card, Page } from "./parts/layout.tsx";
import { State } from "./parts/states.tsx";
import { type Jobs, useJobs } from "./state/jobs.ts";
import { type Route, urlOf, useRoute } from "./state/router.ts";
import { switchTheme } from "./state/theme.ts";
import { forgetToken, typedToken } from "./state/token.ts";

const MENU: Record<string, [path: IconName, title: string][]> = {
  Workloads: [
    ["jobs", "Jobs"],
    ["schedules", "Schedules"],
    ["clusters", "Clusters"],
    ["connect", "Connect"],
  ],
  Platform: [
    ["namespaces", "Queues and usage"],
    ["tenants", "Tenants"],
    ["relays", "Relays"],
  ],
};

export function Brand() {
  return (
    <a class="brand" href="/jobs">
      <img src="/assets/logo.svg" alt="" width={26} height={26} />
      sparkshard
    </a>
  );
}

export function Shell({ session }: { session: Session }) {
  const route = useRoute();
  const [first = "jobs", , inPath] = route.segments;
  const namespace = useRef(session.namespace);
  namespace.current = inPath ?? route.query.get("namespace") ?? namespace.current;
  const jobs = useJobs(namespace.current);

  // A new page starts at its top, for the eye and for the keyboard. A job's tabs are one page.
  const main = useRef<HTMLElement>(null);
  const page = route.segments.slice(0, 4).join("/");
  const shownPage = useRef(page);
  useEffect(() => {
    if (shownPage.current === page) return;
    shownPage.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  return (
    <div class="shell">
      <header class="sidebar">
        <a class="button skip" href="#content">
          Skip to content
        </a>
        <Brand />
        <nav class="menu" aria-label="Main">
          {Object.entries(MENU).map(([heading, items]) => [
            <span key={heading} class="menu-heading">
              {heading}
            </span>,
            items.map(([path, title]) => (
              <a
                key={path}
                class="menu-item"
                href={urlOf([path], { namespace: jobs.onlyIn })}
                aria-current={path === first ? "page" : undefined}
              >
                <Icon name={path} />
                {title}
              </a>
            )),
          ])}
        </nav>
        <Account session={session} />
      </header>
      <main ref={main} id="content" class="content" tabIndex={-1}>
        <Content key={page} route={route} jobs={jobs} />
      </main>
    </div>
  );
}

function Content({ route: { segments, query }, jobs }: { route: Route; jobs: Jobs }) {
  const [first = "jobs", kind, namespace, name, tab = ""] = segments;
  if (isSection(first) && kind && namespace && name) {
    const row = jobs.rows.find((job) => job.name === name && job.namespace === namespace && job.kind === kind);
    const { title } = SECTIONS[first];
    return <JobPage name={{ kind, namespace, name }} sectionTitle={title} tab={tab} query={query} row={row} />;
  }
  if (isSection(first) && !kind) return <ListPage section={first} jobs={jobs} query={query} />;
  if (first === "namespaces") return <NamespacesPage jobs={jobs} />;
  if (first === "tenants") return <TenantsPage query={query} />;
  if (first === "relays") return <RelaysPage />;
  return (
    <Page title="Not found">
      <Card>
        <State icon="search" title="The console has no such page">
          <a class="button" href="/jobs">
            Go to the jobs
          </a>
        </State>
      </Card>
    </Page>
  );
}

function Account({ session: { user, cluster } }: { session: Session }) {
  const signOut = () => {
    forgetToken();
    location.reload();
  };
  return (
    <div class="account">
      <div class="account-names">
        <p class="name" title={user}>
          {user.replace(/^system:serviceaccount:/, "")}
        </p>
        <p class="muted" title={cluster}>
          {cluster}
        </p>
      </div>
      <button type="button" class="button quiet" title="Switch between light and dark" onClick={switchTheme}>
        <Icon name="theme" />
      </button>
      {typedToken() && (
        <button type="button" class="button quiet" title="Sign out" onClick={signOut}>
          <Icon name="leave" />
        </button>
      )}
    </div>
  );
}
