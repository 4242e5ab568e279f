import { joinTable } from "../api/tables";
import { asFailure } from "../api/transport";
import { isShared } from "../table/names";
import type { Sitting } from "../table/sitting.svelte";
import { ownProfile } from "./profile";

const TYPING_MS = 600;

/**
 * Tells friends of one's name and portrait on arriving, and whenever they are changed here.
 * It does not answer a change at the table, or two linked browsers would undo each other for ever.
 */
export function shareProfile(current: () => Sitting): void {
  const sitting = $derived(current());
  const seen = $derived(
    sitting.connected && sitting.table.seat !== null && isShared(sitting.table),
  );
  // A browser that never had a name, such as one just linked, leaves the seat's as it is.
  let hadName = false;
  $effect(() => {
    const profile = ownProfile();
    hadName ||= !!profile.name.trim();
    if (!seen) return;
    const timer = setTimeout(() => {
      const { id, seat, seats } = sitting.playback.latest;
      if (seat === null) return;
      const { name, portrait } = seats[seat];
      const wanted = { ...profile, name: hadName ? profile.name.trim() : name };
      const isNew = wanted.name !== name || (wanted.portrait ?? portrait) !== portrait;
      // A failure costs nothing but the old name, and the next connection tries again.
      if (isNew) void joinTable(id, wanted).catch(asFailure);
    }, TYPING_MS);
    return () => clearTimeout(timer);
  });
}
