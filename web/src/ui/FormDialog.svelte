<!-- A dialog with one button, which closes once its work is done and otherwise says why not. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Alert from "./Alert.svelte";
  import { Attempt } from "./attempt.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    label: string;
    save: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, label, save, onclose, children }: Props = $props();

  const attempt = new Attempt();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void attempt.run(() => save().then(onclose));
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={submit}>
    {@render children()}
    <Alert message={attempt.error} />
    <button class="button primary">{label}</button>
  </form>
</Dialog>

<style>
  button {
    min-height: 48px;
  }
</style>
