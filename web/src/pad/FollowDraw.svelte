<!-- Until its first deal a table may be drawn again. This leads back to the club once it has been. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { followClub } from "../api/clubs";
  import { getPad } from "../api/pads";
  import { goAfter } from "../app/router.svelte";
  import { announce } from "../club/between-pages.svelte";
  import { t } from "../words/words.svelte";

  let { pad, club }: { pad: string; club: string } = $props();

  onMount(() => {
    const [id, path] = [pad, `/club/${club}/tables`];

    async function wayOut() {
      const now = await getPad(id).catch(() => null);
      if (!now || now.clubs.length) return;
      announce(t("club.table-gone"));
      return path;
    }

    return followClub(club, {
      onMessage: ({ type }) => type === "changed" && goAfter(wayOut, { replace: true }),
      onConnection: () => {},
    });
  });
</script>
