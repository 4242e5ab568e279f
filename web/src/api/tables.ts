import { download } from "./download";
import { follow, request, type Follower } from "./transport";
import type { Move, Reaction, Schemas, SocketMessage, Table } from "./types";

interface Profile {
  name?: string;
  portrait?: number;
}

export interface NewTable extends Profile {
  code: string;
  seats: string[];
  hints?: boolean;
  turn_seconds?: number | null;
  host_starts?: boolean;
}

/** The decision that a move answers, so that a late move is refused. */
interface Moment {
  deal: number;
  trick: number;
  pass_number?: number | null;
}

const at = (id: string, rest = "") => `/tables/${encodeURIComponent(id)}${rest}`;

export const createTable = (table: NewTable) => request<Table>("POST", "/tables", table);

export const listTables = () => request<Schemas["TableList"]>("GET", "/tables");

export const getTable = (id: string) => request<Table>("GET", at(id));

export const hideTable = (id: string) => request("DELETE", at(id));

export const getScores = (id: string) => request<Schemas["Scores"]>("GET", at(id, "/scores"));

export const downloadRecord = (id: string) => download(at(id, "/record"), "hearts-game.json");

export const sendMove = (id: string, move: Move & Moment & { id: string }) =>
  request<Table>("POST", at(id, "/moves"), move);

export const joinTable = (id: string, profile: Profile = {}) =>
  request<Table>("POST", at(id, "/join"), profile);

export const sendReaction = (id: string, reaction: Reaction) =>
  request("POST", at(id, "/react"), { reaction });

export const setSeat = (id: string, seat: number, to: string) =>
  request<Table>("POST", at(id, "/seats"), { seat, to });

export const sitAt = (id: string, seat: number) => request<Table>("POST", at(id, "/sit"), { seat });

export const swapSeats = (id: string, seat: number, other: number, seq: number) =>
  request<Table>("POST", at(id, "/swap"), { seat, other, seq });

export const startTable = (id: string, level: string) =>
  request<Table>("POST", at(id, "/start"), { level });

export const standIn = (id: string, seat: number, level: string) =>
  request<Table>("POST", at(id, "/stand-in"), { seat, level });

export const rematch = (id: string) => request<Table>("POST", at(id, "/rematch"));

export const followTable = (
  id: string,
  since: () => number,
  handlers: Omit<Follower<SocketMessage>, "path">,
) => follow({ ...handlers, path: () => at(id, `/events?since=${since()}&snapshots=true`) });
