import { settings } from "../app/settings.svelte";
import conventional from "./conventional.svg?url";
import japanese from "./deck.svg?url";

/** A browser fetches a deck's `art` when it first draws one of its cards, and not before. */
export function chosenDeck(): { art: string; paper: string } {
  return settings.deck === "conventional"
    ? { art: conventional, paper: "#fffefb" }
    : { art: japanese, paper: "#fbf6ea" };
}
