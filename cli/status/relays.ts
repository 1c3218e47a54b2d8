import { readRelays } from "../../lib/sharding/read-relays.ts";
import type { Section } from "./section.ts";

const COLUMNS = ["RELAY", "ROLE", "LABELS", "RANGES", "APPLICATIONS", "PODS", "QUEUED", "RENEWED"];

export const relaysSection: Section = {
  title: "Relays",
  async read({ kube, operatorNamespace }) {
    const { relays, problems } = await readRelays(kube, operatorNamespace);
    if (relays.length === 0) {
      const note = `None holds a Lease in the namespace ${operatorNamespace}. Relays started with --shards hold none.`;
      return { columns: COLUMNS, rows: [], notes: [note] };
    }
    const hasSelectors = relays.some(({ selector }) => selector);
    const rows = relays.map(({ name, role, labels, ranges, load, secondsSinceRenewal, selector }) => {
      const cells = [name, role, labels.length, ranges || "-", load.applications, load.pods, load.queued];
      return [...cells, `${secondsSinceRenewal}s ago`, ...(hasSelectors ? [selector || "-"] : [])];
    });
    return { columns: hasSelectors ? [...COLUMNS, "SELECTOR"] : COLUMNS, rows, notes: problems };
  },
};
