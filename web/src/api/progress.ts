import { request } from "./transport";
import type { Schemas } from "./types";

export const getStatistics = () => request<Schemas["Statistics"]>("GET", "/me/statistics");

export const getRating = () => request<Schemas["RatingView"]>("GET", "/me/rating");

export const getErrors = () => request<Schemas["Errors"]>("GET", "/me/errors");

export const getPuzzles = (theme: string) =>
  request<Schemas["Puzzles"]>("GET", `/me/puzzles${theme && `?theme=${theme}`}`);

export const answerPuzzle = (id: string, cards: string[]) =>
  request<Schemas["PuzzleVerdict"]>("POST", `/me/puzzles/${id}`, { cards });
