<script lang="ts">
  import { getTable } from "../api/tables";
  import { asFailure } from "../api/transport";
  import Page from "../ui/Page.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { t } from "../words/words.svelte";
  import AtTable from "./AtTable.svelte";
  import { Sitting } from "./sitting.svelte";

  let { arg: id }: { arg: string } = $props();

  const sit = async () => new Sitting(await getTable(id));
  let sitting = $state.raw(sit());

  // A socket is told what one seat may see, so a change of seat starts afresh.
  const sitAgain = () => (sitting = sit());
</script>

{#await sitting then seated}
  {#key seated}<AtTable sitting={seated} {sitAgain} />{/key}
{:catch error}
  {const failure = $derived(asFailure(error))}
  <Page title={t("app.title")}>
    <Trouble message={failure.message} retry={failure.passing ? sitAgain : undefined} />
  </Page>
{/await}
