import type { Kube } from "../../lib/kube/client.ts";
import type { Table } from "../output/table.ts";

export interface StatusContext {
  kube: Kube;
  operatorNamespace: string;
  /** Empty for all. */
  namespaces: string[];
}

/** One part of `sparkshard status`. */
export interface Section {
  title: string;
  read(context: StatusContext): Promise<Table>;
}
