import { SvelteMap } from "svelte/reactivity";
import { checkRules, type RulesToChange } from "../api/rules";
import { asFailure, type Failure } from "../api/transport";
import type { Options, RulesInfo } from "../api/types";
import { DEFAULT_RULES } from "../app/settings.svelte";

type Changes = Partial<Options>;

/** A number is judged once the typing pauses, since 1 and 15 come on the way to 150. */
const TYPING_PAUSE_MS = 200;

/**
 * Rules being chosen: the one source of what a page shows, explains, shares, remembers and deals.
 * The server judges each change; one that it refuses stays, to be mended.
 */
export class RulesDraft {
  /** The last rules that made a game. To act on the draft, wait for `settled`. */
  rules: RulesInfo;
  preset: string;
  /** The choices and the range of each option, as the server declares them. */
  readonly limits: RulesToChange["limits"];
  checking = $state(false);
  failure = $state.raw<Failure>();
  /** The fields whose text is no allowed number, each with its explanation. */
  readonly badFields = new SvelteMap<HTMLInputElement, string>();
  /** The options of the player's own that the last change of players or widow set aside. */
  setAside = $state.raw<(keyof Options)[]>([]);
  /** The number of players that was chosen, while the preset cannot be played by so many. */
  playersSetAside = $state<number>();
  /** The last rules did not suit the number of players then chosen, and gave way to the default. */
  rulesSetAside = $state(false);

  #changes: Changes;
  #removals: Record<string, string[] | undefined> = {};
  #passOrders: Record<number, number[] | undefined> = {};
  #onchosen?: (rules: RulesInfo) => void;
  #asked = 0;
  #answered: Promise<void> = Promise.resolve();

  /** `onchosen` hears of each change that makes a game. */
  constructor(rules: RulesToChange, onchosen?: (rules: RulesInfo) => void) {
    const changed = rules.changed as (keyof Options)[];
    this.rules = $state.raw(rules);
    this.preset = $state(rules.preset);
    this.#changes = $state.raw(Object.fromEntries(changed.map((key) => [key, rules.options[key]])));
    this.limits = rules.limits;
    this.#onchosen = onchosen;
  }

  get options(): Options {
    return { ...this.rules.options, ...this.#changes };
  }

  /** Every whole number that an option may be. */
  range(key: keyof Options): number[] {
    const { low, high } = this.limits[key];
    return Array.from({ length: high - low + 1 }, (_, step) => low + step);
  }

  /** Whether any deal has a pass. */
  get passes(): boolean {
    const { passing } = this.options;
    return Array.isArray(passing) ? passing.some(Boolean) : passing !== "none";
  }

  /** Why what is on the screen cannot be dealt; empty if it can. */
  get error(): string {
    return [...this.badFields.values()][0] ?? this.failure?.message ?? "";
  }

  /** Whether the server has said that these options make no game. */
  get refused(): boolean {
    return !!this.failure && !this.failure.retryable && !this.checking;
  }

  /** The rules on the screen, once the last change has been judged; null if they make no game. */
  async settled(): Promise<RulesInfo | null> {
    if (this.failure?.retryable) this.retry();
    while (this.checking) await this.#answered;
    return this.error ? null : this.rules;
  }

  retry = (): void => this.#check(this.preset, this.#changes);

  set<Key extends keyof Options>(key: Key, value: Options[Key]): void {
    this.setAside = this.setAside.filter((other) => other !== key);
    this.#check(this.preset, { ...this.#changes, [key]: value });
  }

  /** As `set`, for a value that is still being typed. */
  type<Key extends keyof Options>(key: Key, value: Options[Key]): void {
    this.#check(this.preset, { ...this.#changes, [key]: value }, TYPING_PAUSE_MS);
  }

  /** A preset starts afresh, but who is at the table does not change with a game that suits them. */
  choosePreset({ preset, offered_players }: RulesInfo): void {
    const players = this.playersSetAside ?? this.#changes.players;
    const suits = players !== undefined && offered_players.includes(players);
    this.playersSetAside = suits ? undefined : players;
    this.#startAfresh(preset, suits ? { players } : {});
  }

  choosePlayers(players: number): void {
    const { teams } = this.options;
    this.playersSetAside = undefined;
    if (this.rules.offered_players.includes(players)) {
      // Three pairs become two when a pair leaves.
      this.#redeal(2 * teams > players ? { players, teams: 2 } : { players });
    } else {
      this.#startAfresh(DEFAULT_RULES, { players });
      this.rulesSetAside = true;
    }
  }

  chooseWidow(widow: number): void {
    this.#redeal({ widow });
  }

  #startAfresh(preset: string, changes: Changes): void {
    [this.#removals, this.#passOrders, this.setAside] = [{}, {}, []];
    this.#check(preset, changes);
  }

  /** Removed cards and an own order of passing suit one way of dealing, and return with it. */
  #redeal(change: Changes): void {
    const [was, now] = [this.options, { ...this.options, ...change }];
    const { removed, passing, ...others } = this.#changes;
    const ownOrder = Array.isArray(passing) ? passing : undefined;
    this.#removals[`${was.players} ${was.widow}`] = removed;
    this.#passOrders[was.players] = ownOrder;
    const removal = this.#removals[`${now.players} ${now.widow}`];
    const pass = this.#passOrders[now.players] ?? (ownOrder ? undefined : passing);
    this.setAside = [
      ...(removed && !removal ? (["removed"] as const) : []),
      ...(passing && !pass ? (["passing"] as const) : []),
    ];
    const kept = { ...(removal && { removed: removal }), ...(pass && { passing: pass }) };
    this.#check(this.preset, { ...others, ...kept, ...change });
  }

  #check(preset: string, changes: Changes, pauseMs = 0): void {
    this.preset = preset;
    this.#changes = changes;
    this.checking = true;
    this.rulesSetAside = false;
    this.#answered = this.#ask(++this.#asked, pauseMs);
  }

  async #ask(question: number, pauseMs: number): Promise<void> {
    if (pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    if (question !== this.#asked) return;
    const answer = await checkRules(this.preset, this.#changes).catch(asFailure);
    if (question !== this.#asked) return;
    this.checking = false;
    this.failure = answer instanceof Error ? answer : undefined;
    if (answer instanceof Error) return;

    const [was, now] = [this.rules.lowest_club, answer.lowest_club];
    const { unpassable, removed } = answer.options;
    const held = this.rules.options.unpassable;
    this.rules = answer;
    // "The opening club cannot be passed" follows the club when another one opens.
    if (was && now && was !== now && held.includes(was) && unpassable.includes(was)) {
      const others = unpassable.filter((card) => card !== was && !removed.includes(card));
      this.set("unpassable", [...others.filter((card) => card !== now), now]);
    } else {
      this.#onchosen?.(answer);
    }
  }
}

export function toggled(cards: string[], card: string, on = !cards.includes(card)): string[] {
  const others = cards.filter((other) => other !== card);
  return on ? [...others, card] : others;
}

export function without<T>(table: Record<string, T>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));
}
