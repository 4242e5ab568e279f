import { request } from "./transport";
import type { Schemas } from "./types";

export type Challenge = Schemas["ChallengeView"];

const at = (id: string, rest = "") => `/challenges/${encodeURIComponent(id)}${rest}`;

export const createChallenge = (table: string, deal: number, name: string) =>
  request<Challenge>("POST", "/challenges", { table, deal, name });

export const getChallenge = (id: string) => request<Challenge>("GET", at(id));

/** `text` holds the link, perhaps with a chat's words and punctuation around it. */
export function openChallengeLink(text: string) {
  const link = /#([0-9A-Za-z]+)/.exec(text)?.[1] ?? text.trim();
  return request<Challenge>("POST", "/challenges/links", { link });
}

export const claimChallenge = (id: string) => request<Challenge>("POST", at(id, "/claim"));

export const joinChallenge = (id: string, name: string) =>
  request<Challenge>("POST", at(id, "/join"), { name });

export const listChallenges = () => request<Schemas["ChallengeList"]>("GET", "/challenges");

export const hideChallenge = (id: string) => request("DELETE", at(id));
