const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";

const PATHS = {
  jobs: "M13 3 5 13.5h6L10 21l9-11h-6.5z",
  schedules: "M5 5h14a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1M4 10h16M8 3v4M16 3v4",
  clusters: "M4 4h16v6H4zM4 14h16v6H4zM8 7h.01M8 17h.01",
  connect: "M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4",
  relays: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  tenants: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  namespaces: "M5 20v-8M12 20V4M19 20V9",
  search: "M11 4a7 7 0 1 0 0 14a7 7 0 0 0 0-14M16 16l5 5",
  check: "M5 12.5l4.5 4.5L19 7",
  cross: "M6 6l12 12M18 6 6 18",
  play: "M7 4.5v15L19 12z",
  pause: "M8 5v14M16 5v14",
  clock: `${RING}M12 7v5l3 2`,
  queue: "M4 6h16M4 12h16M4 18h9",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17h.01",
  info: `${RING}M12 11v5M12 8h.01`,
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  rerun: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  external: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  follow: "M7 6l5 5 5-5M7 13l5 5 5-5",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
