import { request } from "./transport";
import type { Options, RulesInfo, Schemas } from "./types";

export const getPresets = () => request<RulesInfo[]>("GET", "/presets");

export const checkRules = (preset: string, rules: Partial<Options>) =>
  request<RulesInfo>("POST", "/rules", { preset, rules });

export const getRules = (code: string) =>
  request<RulesInfo>("GET", `/rules/${encodeURIComponent(code)}`);

export const getRulebook = (code: string) =>
  request<Schemas["Rulebook"]>("GET", `/rules/${encodeURIComponent(code)}/book`);
