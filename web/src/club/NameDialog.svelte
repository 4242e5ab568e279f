<script lang="ts">
  import { untrack } from "svelte";
  import FormDialog from "../ui/FormDialog.svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    title: string;
    line?: string;
    label?: string;
    name?: string;
    /** What stands in for a name that is left empty. Without it, a name is needed. */
    placeholder?: string;
    save: (name: string) => Promise<unknown>;
    onclose: () => void;
  }

  let { title, line, label, name = "", placeholder, save, onclose }: Props = $props();

  let typed = $state(untrack(() => name));
</script>

<FormDialog {title} label={label ?? t("club.save-name")} save={() => save(typed)} {onclose}>
  {#if line}<p>{line}</p>{/if}
  <label class="field">
    <span class="label">{t("club.name")}</span>
    <input class="input" maxlength="40" autocomplete="off" {placeholder} bind:value={typed} />
  </label>
</FormDialog>
