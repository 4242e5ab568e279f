import { DEFAULT_RULES } from "../app/settings.svelte";

/** The default, the two that the lesson leads to, and then those that tables look for by name. */
const FIRST = [DEFAULT_RULES, "hearts-only", "classic", "nakayoshi", "partners", "kitty"];

const place = (preset: string) => (FIRST.includes(preset) ? FIRST.indexOf(preset) : FIRST.length);

/** Compares two presets as lists show them. All the others keep the server's order. */
export const presetOrder = (one: string, other: string) => place(one) - place(other);
