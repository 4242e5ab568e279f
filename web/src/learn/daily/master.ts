import { haveMasterPlay } from "../../api/daily";

const playing = new Map<string, Promise<unknown>>();

/** Master plays while the person does, since it takes a phone some seconds. */
export function masterHasPlayed(date: string): Promise<unknown> {
  const play = playing.get(date) ?? haveMasterPlay(date).finally(() => playing.delete(date));
  playing.set(date, play);
  return play;
}
