import { request } from "./transport";
import type { Schemas, Table } from "./types";

export type PastGame = Schemas["PastGameView"];
export type Review = Schemas["ReviewView"];
export type Verdict = Schemas["VerdictView"];

/** One seat's deal, in a table's game or an imported record's. */
export interface Subject {
  game: string;
  deal: number;
  seat: number;
}

const at = (game: string) => `/reviews/${encodeURIComponent(game)}`;
const about = ({ game, deal, seat }: Subject) => `${at(game)}/${deal}/${seat}`;

export const askHint = (table: string) =>
  request<Schemas["HintView"]>("POST", `/tables/${encodeURIComponent(table)}/hint`);

export const getPastGame = (game: string) => request<PastGame>("GET", at(game));

export const getSteps = (subject: Subject) =>
  request<Schemas["Steps"]>("GET", `${about(subject)}/steps`);

export const getOverview = (game: string, seat: number) =>
  request<Schemas["Overview"]>("GET", `${at(game)}/overview?seat=${seat}`);

/** With `after`, the answer waits a little for more verdicts than that. */
export const askReview = (subject: Subject, afresh: boolean, after?: number) =>
  request<Review>(
    "POST",
    `${about(subject)}?afresh=${afresh}${after === undefined ? "" : `&after=${after}`}`,
  );

/** The first search after an install waits for the compiler, and on a device for a download. */
const WEIGHED_WITHIN_MS = 120_000;

export const weighMove = (subject: Subject, move: number) =>
  request<Schemas["WorthView"]>(
    "GET",
    `${about(subject)}/moves/${move}`,
    undefined,
    WEIGHED_WITHIN_MS,
  );

export const playOn = (
  subject: Subject,
  moment: { plays: number | null; pass_number: number },
  name: string,
) => request<Table>("POST", `${about(subject)}/branches`, { ...moment, name });
