<!-- The standings as a picture, shown before it is sent. -->
<script lang="ts">
  import type { Club, Standings } from "../api/clubs";
  import { canShare, handOver } from "../api/download";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { isoDate } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { drawStandings } from "./picture";

  interface Props {
    club: Club;
    standings: Standings;
    onclose: () => void;
  }

  let { club, standings, onclose }: Props = $props();

  // It is made ahead, since a share sheet opens only straight after a tap.
  let file = $state.raw<File>();
  const shares = $derived(!!file && canShare(file));

  function draw(canvas: HTMLCanvasElement) {
    drawStandings(canvas, club, standings);
    canvas.toBlob((blob) => {
      if (blob) file = new File([blob], `hearts-standings-${isoDate()}.png`, { type: blob.type });
    });
  }
</script>

<Dialog title={t("club.picture")} {onclose}>
  <div class="stack tight">
    <button
      class="button primary"
      data-once
      disabled={!file}
      onclick={() => file && handOver(file)}
    >
      <Icon name={shares ? "link" : "download"} />
      {t(shares ? "club.send-picture" : "club.save-picture")}
    </button>
    <div role="img" aria-label={t("club.picture-label")}><canvas {@attach draw}></canvas></div>
  </div>
</Dialog>

<style>
  canvas {
    display: block;
    width: 100%;
    border-radius: 6px;
  }

  button {
    min-height: 48px;
  }
</style>
