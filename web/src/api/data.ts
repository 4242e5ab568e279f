import { fetchFile, request } from "./transport";
import type { Schemas } from "./types";

export type ImportReport = Schemas["ImportReport"];

// Years of play take minutes.
const WITHIN_MS = 30 * 60_000;

export const summarizeData = () => request<Schemas["DataSummary"]>("GET", "/me/data");

export const exportData = (browser: object) => fetchFile("/me/export", { browser }, WITHIN_MS);

export const importData = (file: Blob) =>
  request<ImportReport>("POST", "/me/import", file, WITHIN_MS);
