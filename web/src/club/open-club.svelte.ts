/** A club that is on the screen: kept up to date, and edited. */

import { onMount, untrack } from "svelte";
import { editClub, followClub, getClub, type Club, type ClubEdit } from "../api/clubs";
import { asFailure, randomId, retryDelay } from "../api/transport";
import { sendOutbox, waitingPads } from "../pad/outbox";
import { Loading } from "../ui/loading.svelte";
import { t } from "../words/words.svelte";
import { announce } from "./between-pages.svelte";

type Unsent<T> = T extends unknown ? Omit<T, "id"> : never;

export class OpenClub {
  view: Club;
  connected = $state(true);
  /** It goes up whenever the club or one of its pads may have changed. */
  version = $state(0);

  readonly #names = $derived.by(() =>
    Object.fromEntries(this.view.people.map(({ id, name }) => [id, name])),
  );
  #unanswered?: { json: string; id: string };

  constructor(view: Club) {
    this.view = $state.raw(view);
  }

  static async load(id: string): Promise<OpenClub> {
    return new OpenClub(await getClub(id));
  }

  /** The path of one of the club's pages. */
  path(...parts: string[]): string {
    return ["/club", this.view.id, ...parts].join("/");
  }

  /** A list can be a moment ahead of the roster, or behind it. */
  nameOf = (person: string): string => this.#names[person] ?? "…";

  /** Follows the club for as long as the calling component lives. */
  follow(): void {
    let [open, failures] = [true, 0];
    const refresh = oneAtATime(async () => {
      // Someone may have come back from a table whose last deal has yet to be sent.
      await Promise.all(waitingPads().map(sendOutbox));
      const answer = await getClub(this.view.id).catch(asFailure);
      if (!(answer instanceof Error)) this.take(answer);
      else if (answer.retryable) setTimeout(() => open && refresh(), retryDelay(failures++));
    });
    onMount(() => {
      const hangUp = followClub(this.view.id, {
        onMessage: (message) => message.type === "changed" && refresh(),
        onConnection: (connected) => (this.connected = connected),
      });
      return () => {
        open = false;
        hangUp();
      };
    });
  }

  /** An edit whose answer was lost keeps its id, so pressing again does not make it twice. */
  async edit(unsent: Unsent<ClubEdit>): Promise<void> {
    const json = JSON.stringify(unsent);
    if (this.#unanswered?.json !== json) this.#unanswered = { json, id: randomId() };
    this.take(await editClub(this.view.id, { ...JSON.parse(json), id: this.#unanswered.id }));
    this.#unanswered = undefined;
  }

  async undo(change: string): Promise<void> {
    await this.edit({ type: "undo", change });
    announce(t("pad.done-undo"));
  }

  /** Answers may arrive in either order. */
  take(view: Club): void {
    if (view.seq < this.view.seq) return;
    this.view = view;
    this.version++;
  }

  /** Loads something for a component, and again whenever the club or what `asked` reads changes. */
  live<Question, T>(asked: () => Question, load: (question: Question) => Promise<T>): Loading<T> {
    const loading = new Loading(() => load(asked()));
    const reload = oneAtATime(loading.reload);
    const key = $derived(JSON.stringify([this.version, asked()]));
    let loaded = untrack(() => key);
    $effect(() => {
      if (key !== loaded) reload();
      loaded = key;
    });
    return loading;
  }
}

/** However many calls come while the work is under way, it is done just once more. */
function oneAtATime(work: () => Promise<void>): () => void {
  let [busy, wanted] = [false, false];
  async function run() {
    busy = true;
    while (wanted) {
      wanted = false;
      await work();
    }
    busy = false;
  }
  return () => {
    wanted = true;
    if (!busy) void run();
  };
}
