/** What a club's main page needs to remember while another page is open. */

/** What has just happened. If `undoes` is the club's last action, Undo is offered beside it. */
export const news = $state({ text: "", undoes: "" });

export function announce(text: string, undoes = ""): void {
  Object.assign(news, { text, undoes });
}

const lastTabs: Record<string, string> = {};

export function rememberTab(club: string, path: string): void {
  lastTabs[club] = path;
}

/** Returns the path of the tab from which the club was left. */
export const backTo = (club: string) => lastTabs[club] ?? `/club/${club}`;
