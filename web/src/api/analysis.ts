import { fetchFile, request } from "./transport";
import type { Schemas, Table } from "./types";

export type Board = Schemas["ChangedBoard"];
export type Action = NonNullable<Schemas["ChangeBoardBody"]["actions"]>[number];
export type Worth = Schemas["WorthView"];

// The first search on a new server waits for the compiler.
const WORTH_WITHIN_MS = 120_000;

export const changeBoard = (position: string, actions: Action[]) =>
  request<Board>("POST", "/analysis", { position, actions });

export const weighPosition = (position: string) =>
  request<Worth>("POST", "/analysis/worth", { position }, WORTH_WITHIN_MS);

export const locateUnseen = (position: string) =>
  request<Schemas["UnseenCards"]>("POST", "/analysis/holders", { position }, WORTH_WITHIN_MS);

export const fetchRecord = (position: string) => fetchFile("/analysis/record", { position });

export const playOnFrom = (position: string, level: string, name: string) =>
  request<Table>("POST", "/analysis/tables", { position, level, name });
