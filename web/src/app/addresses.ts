/**
 * The code names a page by its path, such as `/review/ID/0#3`. On a server that is its address.
 * A static host has only real files, in any subfolder, so there it is at `review/?ID/0#3`.
 */

const ON_SITE = import.meta.env.MODE === "site";
const LANGUAGE_FOLDER = /^(en|ja)(?:\/|$)/;

/** Where the first screen is. It ends in a slash. The site keeps every script in `assets/`. */
export const root: string = new URL(ON_SITE && !import.meta.env.SSR ? ".." : "/", import.meta.url)
  .href;

/** The server to which the site leads for games with friends, without a final slash. */
export const friendsServer: string | null = import.meta.env.VITE_SERVER?.replace(/\/$/, "") || null;

/** What an `href` must hold to open this path. */
export function addressOf(path: string): string {
  if (!ON_SITE) return path;
  const subfolder = new URL(root).pathname;
  if (LANGUAGE_FOLDER.test(path.slice(1))) return subfolder + path.slice(1);
  const [, folder, rest, query, hash] = /^\/([^/?#]*)\/?([^?#]*)\??([^#]*)(.*)/s.exec(path) ?? [];
  const search = [rest, query].filter(Boolean).join("&");
  return subfolder + (folder && `${folder}/`) + (search && `?${search}`) + hash;
}

/** The path of the prerendered copy of a page, which is a real folder everywhere. */
export function prerenderedPath(path: string, language: string): string {
  return `/${language}${path.replace(/\/?$/, "/")}`;
}

/** The whole link to this path, to give to someone else. */
export function linkTo(path: string): string {
  return new URL(addressOf(path), root).href;
}

/** The path, without query or hash, of the page at a whole address. Null if it is no page of ours. */
export function pathAt(address: string): string | null {
  const folder = insideRoot(address)?.replace(LANGUAGE_FOLDER, "");
  if (folder === undefined) return null;
  if (!ON_SITE) return folder.startsWith("api/") ? null : `/${folder}`;
  if (/\.\w+$/.test(folder)) return null;
  // Chat apps add parameters of their own, and may rewrite `?ID/0` as `?ID%2F0=`.
  const [rest = ""] = [...new URL(address).searchParams].find(([, value]) => !value) ?? [];
  const segments = [...folder.split("/"), ...rest.split("/").map(encodeURIComponent)];
  return `/${segments.filter(Boolean).join("/")}`;
}

/** The language that an address names, as `ja/rules/classic/` does. */
export function languageAt(address: string): string | undefined {
  return insideRoot(address)?.match(LANGUAGE_FOLDER)?.[1];
}

/** The same address in another language, if it names one. */
export function inLanguage(address: string, language: string): string {
  return languageAt(address) ? root + language + address.slice(root.length + 2) : address;
}

function insideRoot(address: string): string | undefined {
  const file = address.replace(/[?#].*/s, "").replace(/\/index\.html$/, "/");
  return file.startsWith(root) ? file.slice(root.length) : undefined;
}
