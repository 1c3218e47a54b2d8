import { ApiError, messageOf } from "../../lib/kube/errors.ts";
import { UnknownLedgerFormat } from "../../lib/shuffle/store.ts";
import { formatTable } from "../output/table.ts";
import { applicationsSection } from "./applications.ts";
import { relaysSection } from "./relays.ts";
import type { Section, StatusContext } from "./section.ts";
import { tenantsSection } from "./tenants.ts";

const SECTIONS: Section[] = [relaysSection, tenantsSection, applicationsSection];

/** A section that the caller may not read says so, and the others are still shown. */
export async function statusReport(context: StatusContext): Promise<{ text: string; complete: boolean }> {
  let complete = true;
  const parts = SECTIONS.map(async ({ title, read }) => {
    try {
      const table = await read(context);
      if (table.incomplete) complete = false;
      return formatTable(title, table);
    } catch (error) {
      if (!(error instanceof ApiError || error instanceof UnknownLedgerFormat)) {
        const { server } = context.kube.connection;
        throw new Error(`The API server at ${server} cannot be read (${messageOf(error)}). Check the kubeconfig.`);
      }
      complete = false;
      return formatTable(title, { columns: [], rows: [], notes: [`Not shown: ${error.message}`] });
    }
  });
  const text = (await Promise.all(parts)).join("\n\n");
  return { text, complete };
}
