import { MediaQuery } from "svelte/reactivity";

/** A phone on its side, where a lesson's words stand beside the felt and not above it. */
export const onItsSide = new MediaQuery("(max-height: 460px) and (min-width: 560px)");
