/** How the board names seats and steps. A place counts seats to the left of one's own, which is 0. */

import type { Board } from "../api/analysis";
import { say, t } from "../words/words.svelte";

export function placeName({ totals }: Board, place: number): string {
  const players = totals.length;
  if (!place) return t("common.you");
  if (2 * place === players) return t("analysis.across");
  const [side, seats] = 2 * place < players ? ["left", place] : ["right", players - place];
  return seats === 1 ? t(`analysis.${side}`) : t(`analysis.far-${side}`, { seats });
}

/** Names a seat as the coach numbers it. */
export function seatName(board: Board, seat: number): string {
  const players = board.totals.length;
  return placeName(board, (seat - board.seat + players) % players);
}

export function directionText({ rules, pass_offset }: Board): string {
  const direction = say(rules.pass_directions[pass_offset]);
  return pass_offset ? t("analysis.passing", { direction }) : direction;
}

/** What the board is waiting for. */
export function promptText(board: Board): string {
  const { step, turn, size, chosen, rules, pass_offset, after_pass } = board;
  if (step === "over") return t("analysis.ask-over");
  if (step === "opener") return t("analysis.ask-opener");
  if (step === "play") {
    const number = board.trick_number + 1;
    if (!turn) return t("analysis.ask-play-you", { number });
    return t("analysis.ask-play", { number, name: placeName(board, turn) });
  }
  if (chosen.length === size) return t("analysis.ask-change", { part: t(`analysis.part-${step}`) });
  const slots = { count: size, direction: say(rules.pass_directions[pass_offset]) };
  const key = `analysis.ask-${step}`;
  return t(after_pass && ["hand", "pass", "received"].includes(step) ? `${key}-after` : key, slots);
}
