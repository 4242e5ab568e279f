import { checkRules } from "../api/rules";
import { asFailure } from "../api/transport";
import type { Options, RulesInfo } from "../api/types";

/** Rules being chosen. The server judges each change; one that it refuses stays, to be mended. */
export class RulesDraft {
  /** The last rules that made a game. */
  rules: RulesInfo;
  preset: string;
  error = $state("");
  checking = $state(false);

  #changes: Partial<Options>;
  #asked = 0;
  #answered: Promise<void> = Promise.resolve();

  constructor(rules: RulesInfo) {
    const changed = rules.changed as (keyof Options)[];
    this.rules = $state.raw(rules);
    this.preset = $state(rules.preset);
    this.#changes = $state.raw(Object.fromEntries(changed.map((key) => [key, rules.options[key]])));
  }

  get options(): Options {
    return { ...this.rules.options, ...this.#changes };
  }

  /** The rules once the last change has been judged; null if they make no game. */
  async settled(): Promise<RulesInfo | null> {
    while (this.checking) await this.#answered;
    return this.error ? null : this.rules;
  }

  set<Key extends keyof Options>(key: Key, value: Options[Key]): void {
    this.change({ [key]: value });
  }

  change(changes: Partial<Options>): void {
    this.#check(this.preset, { ...this.#changes, ...changes });
  }

  /** A preset starts afresh, but who is at the table does not change with the game. */
  choosePreset(preset: string): void {
    const { players } = this.#changes;
    this.#check(preset, players ? { players } : {});
  }

  choosePlayers(players: number): void {
    const changes = { ...this.#changes, players };
    delete changes.removed;
    if (Array.isArray(changes.passing)) delete changes.passing;
    this.#check(this.preset, changes);
  }

  #check(preset: string, changes: Partial<Options>): void {
    this.preset = preset;
    this.#changes = changes;
    this.checking = true;
    this.#answered = this.#ask(++this.#asked);
  }

  async #ask(question: number): Promise<void> {
    const answer = await checkRules(this.preset, this.#changes).catch(asFailure);
    if (question !== this.#asked) return;
    this.checking = false;
    this.error = answer instanceof Error ? answer.message : "";
    if (answer instanceof Error) return;

    const [was, now] = [this.rules.lowest_club, answer.lowest_club];
    const { unpassable, removed } = answer.options;
    const held = this.rules.options.unpassable;
    this.rules = answer;
    // "The opening club cannot be passed" follows the club when another one opens.
    if (was && now && was !== now && held.includes(was) && unpassable.includes(was)) {
      const others = unpassable.filter((card) => card !== was && !removed.includes(card));
      this.set("unpassable", [...others.filter((card) => card !== now), now]);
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
