import { hasWords } from "../words/words.svelte";
import { asFailure, Failure, request } from "./transport";
import type { Options, RulesInfo, Schemas } from "./types";

export const getPresets = () => request<RulesInfo[]>("GET", "/presets");

export const checkRules = (preset: string, rules: Partial<Options>) =>
  request<RulesInfo>("POST", "/rules", { preset, rules }).catch(inChoosersWords);

export const getRules = (code: string) =>
  request<RulesInfo>("GET", `/rules/${encodeURIComponent(code)}`).catch(inChoosersWords);

export const getRulebook = (code: string) =>
  request<Schemas["Rulebook"]>("GET", `/rules/${encodeURIComponent(code)}/book`);

/** A refusal calls an option what programs call it; a player knows it by its label. */
function inChoosersWords(error: unknown): never {
  const { words, reason, status } = asFailure(error);
  if (typeof words === "string" || typeof words.args.name !== "string") throw error;
  const label = `chooser.${words.args.name.split(" ")[0]}`;
  if (!hasWords(label)) throw error;
  const name = { key: "chooser.quoted", args: { label: { key: label, args: {} } } };
  throw new Failure({ ...words, args: { ...words.args, name } }, reason, status);
}
