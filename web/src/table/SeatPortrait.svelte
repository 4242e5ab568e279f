<!-- The portrait of whoever sits here. One's own is the one that this browser remembers. -->
<script lang="ts">
  import Portrait from "../cards/Portrait.svelte";
  import { ownPortrait } from "../friends/profile";
  import { isYou, type Seating } from "./names";
  import { portraitsOf } from "./portraits";

  let { table, seat }: { table: Seating; seat: number } = $props();

  const seats = $derived(
    table.seats.map(({ portrait }, each) => ({
      portrait: (isYou(table, each) ? ownPortrait() : undefined) ?? portrait,
    })),
  );
</script>

<Portrait index={portraitsOf(seats)[seat]} />
