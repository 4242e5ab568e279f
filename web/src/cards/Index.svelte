<!-- A rank above its suit, 44 units tall, hanging from the origin. -->
<script lang="ts">
  import { suitOf } from "./card";
  import { RANK_STROKES, SUIT_SHAPES } from "./marks";

  let { card, transform }: { card: string; transform: string } = $props();
</script>

<g {transform}>
  <path
    d={RANK_STROKES[card[0]]}
    fill="none"
    stroke="currentColor"
    stroke-width="3.7"
    stroke-linejoin="round"
  />
  <path d={SUIT_SHAPES[suitOf(card)]} transform="translate(0 34.5) scale(.88)" />
</g>
