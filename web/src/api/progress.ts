import { request } from "./transport";
import type { Schemas } from "./types";

export const getStatistics = () => request<Schemas["Statistics"]>("GET", "/me/statistics");

export const getRating = () => request<Schemas["RatingView"]>("GET", "/me/rating");

export const getErrors = () => request<Schemas["Errors"]>("GET", "/me/errors");

/** The bank's difficulties from 1 up, as an address names them. */
export const DIFFICULTIES = ["easy", "medium", "hard"];

/** `kind` is a theme, a difficulty, or empty for every puzzle. */
export function getPuzzles(kind: string) {
  const difficulty = DIFFICULTIES.indexOf(kind) + 1;
  const query = difficulty ? `?difficulty=${difficulty}` : kind && `?theme=${kind}`;
  return request<Schemas["Puzzles"]>("GET", `/me/puzzles${query}`);
}

export const answerPuzzle = (id: string, cards: string[]) =>
  request<Schemas["PuzzleVerdict"]>("POST", `/me/puzzles/${id}`, { cards });
