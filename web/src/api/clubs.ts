import { download } from "./download";
import { follow, request, type Follower } from "./transport";
import type { Schemas } from "./types";

export type Club = Schemas["ClubView"];
export type ClubGame = Schemas["ClubGame"];
export type Evening = Schemas["EveningView"];
export type Person = Schemas["RosterPerson"];
export type Standing = Schemas["PersonStanding"];
export type Standings = Schemas["StandingsView"];
export type Measure = Standings["by"];
export type ClubEdit = Schemas[
  | "AddPeople"
  | "RenamePerson"
  | "ChangePerson"
  | "MergePeople"
  | "RenameClub"
  | "ChangeRules"
  | "StartSeason"
  | "RenameSeason"
  | "DrawTables"
  | "AddPad"
  | "ChangeGame"
  | "RemoveGame"
  | "UndoChange"];

/** On the static site, the first standings may wait for the rating's library to download. */
const STANDINGS_WITHIN_MS = 60_000;

const at = (id: string, rest = "") => `/clubs/${encodeURIComponent(id)}${rest}`;
const query = (fields: Record<string, string>) => `?${new URLSearchParams(fields)}`;

/** The same `id` again gives the same club. */
export const createClub = (club: { id: string; name: string; code?: string; people?: string[] }) =>
  request<Club>("POST", "/clubs", club);

export const listClubs = () => request<Schemas["ClubList"]>("GET", "/clubs");

export const getClub = (id: string) => request<Club>("GET", at(id));

export const hideClub = (id: string) => request("DELETE", at(id));

export const editClub = (id: string, edit: ClubEdit) =>
  request<Club>("POST", at(id, "/edits"), edit);

export const getStandings = (id: string, season: string, by: Measure) =>
  request<Standings>(
    "GET",
    at(id, `/standings${query({ season, by })}`),
    undefined,
    STANDINGS_WITHIN_MS,
  );

export const getGames = (id: string, season: string, skip: number) =>
  request<Schemas["ClubGames"]>("GET", at(id, `/games${query({ season })}&skip=${skip}`));

export const getPerson = (id: string, person: string, season: string, skip: number) =>
  request<Schemas["PersonPage"]>(
    "GET",
    at(id, `/people/${encodeURIComponent(person)}${query({ season })}&skip=${skip}`),
    undefined,
    STANDINGS_WITHIN_MS,
  );

export const getLayouts = async (id: string, present: number) =>
  (await request<Schemas["TableSizes"]>("GET", at(id, `/tables?present=${present}`))).layouts;

export const matchPad = (id: string, pad: string) =>
  request<Schemas["PadMatches"]>("GET", at(id, `/matches${query({ pad })}`));

export const inviteScorers = (id: string, open: boolean) =>
  request<Club>("POST", at(id, "/invitation"), { open });

export const joinClub = (id: string, invitation: string, name: string) =>
  request<Club>("POST", at(id, "/scorers"), { invitation, name });

export const dismissScorer = (id: string, scorer: string) =>
  request<Club>("DELETE", at(id, `/scorers/${encodeURIComponent(scorer)}`));

/** `name` is the file's, without its ending. */
export const downloadSeason = (
  id: string,
  season: string,
  format: string,
  lang: string,
  name: string,
) => download(at(id, `/sheet${query({ season, format, lang })}`), `${name}.${format}`);

export const followClub = (id: string, handlers: Omit<Follower<Schemas["ClubMessage"]>, "path">) =>
  follow({ ...handlers, path: () => at(id, "/events") });
