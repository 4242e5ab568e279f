<script lang="ts">
  import { untrack } from "svelte";
  import type { ClubGame } from "../api/clubs";
  import FormDialog from "../ui/FormDialog.svelte";
  import { signedPoints } from "../words/terms";
  import { t } from "../words/words.svelte";
  import GameFields from "./GameFields.svelte";
  import type { OpenClub } from "./open-club.svelte";

  let { club, game, onclose }: { club: OpenClub; game: ClubGame; onclose: () => void } = $props();

  let fields = $state(
    untrack(() => ({ people: [...game.people], date: game.date ?? "", season: game.season })),
  );
  let removing = $state(false);

  const seats = $derived(
    game.totals.map((total, seat) =>
      t("club.seat", { number: seat + 1, total: signedPoints(game.show_minus, total) }),
    ),
  );

  const save = () =>
    club.edit({ type: "change-game", game: game.id, ...fields, date: fields.date || undefined });
  const remove = () => club.edit({ type: "remove-game", game: game.id });
</script>

{#if removing}
  <FormDialog title={t("club.remove-game")} label={t("club.take-out")} save={remove} {onclose}>
    <p>{t("club.remove-game-line")}</p>
  </FormDialog>
{:else}
  <FormDialog title={t("club.edit-game")} label={t("club.save")} {save} {onclose}>
    <p class="soft">{t("club.edit-game-line")}</p>
    <GameFields club={club.view} {seats} bind:game={fields} />
    <button type="button" class="button" onclick={() => (removing = true)}>
      {t("club.remove-game")}
    </button>
  </FormDialog>
{/if}
