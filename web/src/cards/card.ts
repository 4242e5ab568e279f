/** A card is its text as the server writes it: rank then suit, such as "QS" or "TH". */

export type Suit = "C" | "D" | "H" | "S";

export const SUIT_SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
export const SUITS = Object.keys(SUIT_SYMBOLS) as Suit[];
export const RANKS = [..."23456789TJQKA"];

// Black and red take turns, so that neighbouring suits are never mistaken.
const HAND_ORDER = "CDSH";

export function suitOf(card: string): Suit {
  return card[1] as Suit;
}

export function rankText(card: string): string {
  return card[0] === "T" ? "10" : card[0];
}

/** As people read it: ♠Q, ♥10. */
export function cardLabel(card: string): string {
  return SUIT_SYMBOLS[suitOf(card)] + rankText(card);
}

export function sortCards(cards: string[], order: "suit" | "suit-down" | "rank"): string[] {
  const place = (card: string) => {
    const [suit, rank] = [HAND_ORDER.indexOf(card[1]), RANKS.indexOf(card[0])];
    if (order === "rank") return rank * 4 + suit;
    return suit * 13 + (order === "suit" ? rank : 12 - rank);
  };
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** A sentence in pieces. The text of a card is the punctuation that follows it. */
export function splitAtCards(text: string): { text: string; card?: string }[] {
  return text.split(/([♣♦♥♠](?:10|[2-9JQKA])[,.:;)、。）]?)/).map((part, place) => {
    if (place % 2 === 0) return { text: part };
    const suit = SUITS.find((letter) => SUIT_SYMBOLS[letter] === part[0]);
    const [rank, ...punctuation] = part.slice(1).replace("10", "T");
    return { card: rank + suit, text: punctuation.join("") };
  });
}
