import { request } from "./transport";
import type { Schemas } from "./types";

export const getStatistics = () => request<Schemas["Statistics"]>("GET", "/me/statistics");

export const getPuzzles = () => request<Schemas["Puzzles"]>("GET", "/me/puzzles");

export const answerPuzzle = (id: string, cards: string[]) =>
  request<Schemas["PuzzleVerdict"]>("POST", `/me/puzzles/${id}`, { cards });
