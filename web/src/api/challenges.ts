import { request } from "./transport";
import type { Schemas } from "./types";

export type Challenge = Schemas["ChallengeView"];

const at = (id: string, rest = "") => `/challenges/${encodeURIComponent(id)}${rest}`;

export const createChallenge = (table: string, deal: number, name: string) =>
  request<Challenge>("POST", "/challenges", { table, deal, name });

export const getChallenge = (id: string) => request<Challenge>("GET", at(id));

export const joinChallenge = (id: string, name: string) =>
  request<Challenge>("POST", at(id, "/join"), { name });

export const listChallenges = () => request<Schemas["ChallengeList"]>("GET", "/challenges");

export const hideChallenge = (id: string) => request("DELETE", at(id));
