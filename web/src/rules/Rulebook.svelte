<!-- The rules that a code names, for a dialog. -->
<script lang="ts">
  import { getRulebook } from "../api/rules";
  import Loaded from "../ui/Loaded.svelte";
  import Book from "./Book.svelte";

  let { code, variants = true }: { code: string; variants?: boolean } = $props();
</script>

<Loaded load={() => getRulebook(code)}>
  {#snippet children(book)}<Book {book} {variants} />{/snippet}
</Loaded>
