import { describe, expect, test } from "vitest";
import { RANKS, rankText, SUITS } from "./card";
import conventional from "./conventional.svg?raw";
import japanese from "./deck.svg?raw";
import { RANK_STROKES, SUIT_SHAPES } from "./marks";
import { PIPS } from "./pips";

describe.each(Object.entries({ japanese, conventional }))("the %s deck", (_, sprite) => {
  const found = (pattern: RegExp) => [...sprite.matchAll(pattern)].map((match) => match[1]);
  const parts = found(/ id="([^"]+)"/g);

  test.each(RANKS)("rank %s has an index, and its pips or its pictures", (rank) => {
    expect(RANK_STROKES).toHaveProperty(rank);
    if (rank in PIPS) expect(PIPS[rank].places).toHaveLength(Number(rankText(rank)));
    else for (const suit of SUITS) expect(parts).toContain(rank + suit);
  });

  test("it has the parts that a card in the hand is drawn with", () => {
    const figures = [..."JQK"].flatMap((rank) => SUITS.map((suit) => `${rank}${suit}-figure`));
    expect(parts).toEqual(expect.arrayContaining([...figures, "field", "foot"]));
  });

  test("every part that the sprite uses is drawn exactly once", () => {
    expect(new Set(parts).size).toBe(parts.length);
    expect(found(/href="#([^"]+)"/g).filter((name) => !parts.includes(name))).toEqual([]);
  });

  test("the sprite draws the suits as the index does", () => {
    for (const shape of Object.values(SUIT_SHAPES)) expect(sprite).toContain(shape);
  });

  test("the sprite needs nothing that a browser or the security policy would drop", () => {
    expect(sprite).not.toMatch(/url\(|<style|style=|data:/);
  });
});
