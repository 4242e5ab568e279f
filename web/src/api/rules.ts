import { hasWords } from "../words/words.svelte";
import { asFailure, Failure, request } from "./transport";
import type { Options, RulesInfo, Schemas } from "./types";

export type RulesToChange = RulesInfo & { limits: Record<keyof Options, Schemas["Limits"]> };

export const getPresets = () => request<RulesInfo[]>("GET", "/presets");

export const checkRules = (preset: string, rules: Partial<Options>) =>
  request<RulesInfo>("POST", "/rules", { preset, rules }).catch(inChoosersWords);

/** The rules that a code names, with the limits within which a chooser may change them. */
export async function getRules(code: string): Promise<RulesToChange> {
  const [rules, limits] = await Promise.all([
    request<RulesInfo>("GET", `/rules/${encodeURIComponent(code)}`).catch(inChoosersWords),
    request<RulesToChange["limits"]>("GET", "/options"),
  ]);
  return { ...rules, limits };
}

export const getRulebook = (code: string) =>
  request<Schemas["Rulebook"]>("GET", `/rules/${encodeURIComponent(code)}/book`).catch(
    inChoosersWords,
  );

/** A refusal calls an option what programs call it; a player knows it by its label. */
function inChoosersWords(error: unknown): never {
  const { words, reason, status } = asFailure(error);
  if (typeof words === "string" || typeof words.args.name !== "string") throw error;
  const label = `chooser.${words.args.name.split(" ")[0]}`;
  if (!hasWords(label)) throw error;
  const name = { key: "chooser.quoted", args: { label: { key: label, args: {} } } };
  throw new Failure({ ...words, args: { ...words.args, name } }, reason, status);
}
