<script lang="ts">
  import art from "./deck.svg?url";

  let { index }: { index: number } = $props();

  // Neighbours differ in outline and in colour, so that seats are told apart at a glance.
  const SITTERS = [
    ["JC", "#bfd0d8"],
    ["QH", "#f5d3c3"],
    ["KS", "#f3e0ac"],
    ["QC", "#d6dfbf"],
    ["KH", "#86a7bd"],
    ["JH", "#d9a441"],
    ["QD", "#d3c4de"],
    ["JS", "#f5d3c3"],
    ["KC", "#f3e0ac"],
    ["JD", "#d6dfbf"],
    ["KD", "#86a7bd"],
    ["QS", "#f6e6b4"],
  ];
  const [court, ground] = $derived(SITTERS[index % SITTERS.length]);
</script>

<svg viewBox="-92 -114 196 196" aria-hidden="true">
  <rect x="-92" y="-114" width="196" height="196" fill={ground} />
  <use href="{art}#{court}-figure" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
    overflow: hidden;
    border-radius: 50%;
  }
</style>
