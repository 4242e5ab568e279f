import { recall, store } from "./stored";

export const DEFAULT_RULES = "black-lady";

export const defaults = {
  version: 2,
  language: null as "en" | "ja" | null,
  speed: "normal" as "slow" | "normal" | "fast" | "instant",
  sort: "suit" as "suit" | "suit-down" | "rank",
  fourColours: false,
  deck: "japanese" as "japanese" | "conventional",
  back: "waves" as "waves" | "rings" | "arrows" | "lattice",
  felt: "indigo" as "indigo" | "pine" | "crimson" | "charcoal",
  sound: false,
  playForced: false,
  muteReactions: false,
  name: "",
  /** It is -1 until one is chosen. */
  portrait: -1,
  rulesCode: DEFAULT_RULES,
  /** The rules on the other side of the Windows switch. */
  switchedOffRulesCode: DEFAULT_RULES,
  /** The level chosen for each opponent, clockwise from one's left. */
  levels: [] as string[],
  hasFinishedGame: false,
};

function remembered(): Partial<typeof defaults> {
  const stored = recall<Partial<typeof defaults>>("settings", {});
  // In settings without a version, a finished game and no chosen level stand for `hard`.
  const playsHard = !stored.version && stored.hasFinishedGame && !stored.levels?.length;
  return playsHard ? { ...stored, levels: ["hard"] } : stored;
}

/** Assign to a field, and it is remembered. */
export const settings: typeof defaults = $state({ ...defaults, ...remembered() });

$effect.root(() => {
  $effect(() => {
    store("settings", settings);
  });
});

// Otherwise a second tab would write its older settings over these.
addEventListener("storage", () => Object.assign(settings, remembered()));
