import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Phrase = Schemas["Phrase"];
export type Options = Schemas["Options"];
export type RulesInfo = Schemas["RulesInfo"];
export type Seat = Schemas["SeatView"];
export type Trick = Schemas["TrickView"];
export type Table = Schemas["TableView"];
export type DealResult = Schemas["DealResult"];
export type Presence = Schemas["Presence"];
export type SocketMessage = Schemas["SocketMessage"];
export type TableEvent = Extract<SocketMessage, { seq: number }>;

export type Reacted = Schemas["Reacted"];
export type Reaction = Reacted["reaction"];
export type MoonWay = Schemas["MoonOutcome"]["moon"];

export type Move =
  | { pass: string[] }
  | { play: string }
  | { claim: true }
  | { moon: MoonWay }
  | { next: true }
  | { undo: true };
