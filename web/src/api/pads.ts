import { download } from "./download";
import { follow, request, type Follower } from "./transport";
import type { Schemas } from "./types";

export type Pad = Schemas["PadView"];
export type PadRow = Schemas["PadRow"];
export type PadForm = Schemas["PadForm"];
export type Entry = PadRow["entry"];
export type Edit = Schemas[
  "AddDeal" | "CorrectDeal" | "RemoveDeal" | "SettleDeal" | "Rename" | "EndOrResume" | "UndoEdit"];

/** The rules' `code`, and any settings that say how a sheet is to be read. */
export type HowToRead = Record<string, string>;

const at = (id: string, rest = "") => `/pads/${encodeURIComponent(id)}${rest}`;

export const createPad = (code: string, names: string[]) =>
  request<Pad>("POST", "/pads", { code, names });

export const listPads = () => request<Schemas["PadList"]>("GET", "/pads");

export const getPad = (id: string) => request<Pad>("GET", at(id));

export const hidePad = (id: string) => request("DELETE", at(id));

export const sendEdit = (id: string, edit: Edit) => request<Pad>("POST", at(id, "/edits"), edit);

export const sharePad = (id: string, othersMayWrite: boolean) =>
  request<Pad>("POST", at(id, "/sharing"), { others_may_write: othersMayWrite });

export const playAgain = (id: string, names?: string[]) =>
  request<Pad>("POST", at(id, "/again"), { names });

export const getEvening = (id: string) => request<Schemas["PadEvening"]>("GET", at(id, "/evening"));

export const downloadSheet = (id: string, format: "csv" | "xlsx", language: string) =>
  download(
    at(id, `/sheet?format=${format}&lang=${language}`),
    `hearts-${id.slice(0, 6)}.${format}`,
  );

export const previewSheet = (file: Blob, how: HowToRead) =>
  request<Schemas["SheetPreview"]>("POST", `/sheets/preview?${new URLSearchParams(how)}`, file);

export const importSheet = (file: Blob, how: HowToRead) =>
  request<Pad>("POST", `/sheets?${new URLSearchParams(how)}`, file);

export const importSeason = (club: string, file: Blob, how: HowToRead) =>
  request<Schemas["SeasonImport"]>(
    "POST",
    `/clubs/${encodeURIComponent(club)}/sheets?${new URLSearchParams(how)}`,
    file,
  );

export const followPad = (
  id: string,
  since: () => number,
  handlers: Omit<Follower<Schemas["PadMessage"]>, "path">,
) => follow({ ...handlers, path: () => at(id, `/events?since=${since()}`) });
