import { request } from "./transport";
import type { Schemas, Table } from "./types";

/** A new table against bots, at a moment of one of this table's finished deals. */
export const branchTable = (id: string, moment: Schemas["Branch"]) =>
  request<Table>("POST", `/tables/${encodeURIComponent(id)}/branches`, moment);
