/** Files of played deals, brought to be reviewed. */

import type { PastGame } from "./coach";
import { request } from "./transport";
import type { Schemas } from "./types";

/** Every deal of a file is played through before the answer comes. */
const READ_WITHIN_MS = 60_000;

const at = (game: string) => `/reviews/${encodeURIComponent(game)}`;
const under = (code?: string) => (code ? `?${new URLSearchParams({ code })}` : "");

/** `code` gives the rules to read the file under. */
export const importRecord = (file: Blob, code?: string) =>
  request<PastGame>("POST", `/reviews${under(code)}`, file, READ_WITHIN_MS);

export const previewRecord = (file: Blob, code?: string) =>
  request<PastGame>("POST", `/reviews/preview${under(code)}`, file, READ_WITHIN_MS);

export const changeRecordRules = (game: string, code: string) =>
  request<PastGame>("POST", `${at(game)}/rules`, { code }, READ_WITHIN_MS);

export const listRecords = () => request<Schemas["ImportedGames"]>("GET", "/reviews");

export const removeRecord = (game: string) => request("DELETE", at(game));
