<script lang="ts">
  import type { Person } from "../api/clubs";
  import { addressOf } from "../app/addresses";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import AddNames from "./AddNames.svelte";
  import EditPerson from "./EditPerson.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import { inNameOrder } from "./terms";

  let { club }: { club: OpenClub } = $props();

  const people = $derived(inNameOrder(club.view.people));
  const active = $derived(people.filter((person) => !person.retired));
  const hidden = $derived(people.filter((person) => person.retired));
  let editing = $state.raw<Person | null>(null);
</script>

{#snippet list(shown: Person[])}
  <ul class="people">
    {#each shown as person (person.id)}
      <li>
        <a href={addressOf(club.path("person", person.id))}>
          <b>{person.name}</b>
          <span class="soft number">{t("club.game-count", { count: person.games })}</span>
        </a>
        {#if club.view.may_write}
          <button
            aria-label={t("club.edit-person", { name: person.name })}
            onclick={() => (editing = person)}
          >
            <Icon name="pencil" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

<section class="paper panel stack tight">
  <h2>{t("club.people-count", { count: active.length })}</h2>
  {@render list(active)}
  {#if hidden.length}
    <details>
      <summary>{t("club.hidden", { count: hidden.length })}</summary>
      {@render list(hidden)}
    </details>
  {/if}
</section>
{#if club.view.may_write}<div class="paper panel"><AddNames {club} /></div>{/if}

{#if editing}<EditPerson {club} person={editing} onclose={() => (editing = null)} />{/if}

<style>
  li {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  a {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 48px;
    padding: 4px;
    line-height: 1.25;
    text-decoration: none;
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 48px;
    color: var(--text-soft);
  }
</style>
