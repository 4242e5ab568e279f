import { request } from "./transport";
import type { Schemas, Table } from "./types";

export type Daily = Schemas["DailyView"];

/** The date whose daily deal this table plays. */
export const dayOf = (table: Pick<Table, "parent">) => table.parent?.match(/^daily\/(.+)/)?.[1];

export const openDaily = (date: string, name: string) =>
  request<Table>("POST", "/daily", { date, name });

export const getDaily = (date: string, today: string) =>
  request<Daily>("GET", `/daily/${date}?today=${today}`);

export const haveMasterPlay = (date: string) => request("POST", `/daily/${date}/master`);
