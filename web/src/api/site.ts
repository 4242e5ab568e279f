import { fetchFile, request } from "./transport";
import type { Schemas } from "./types";

export const getServer = () => request<Schemas["ServerInfo"]>("GET", "/server");

export const makePersonalLink = (name: string) =>
  request<Schemas["PersonalLink"]>("POST", "/me/links", { name });

export const getLinkMaker = (token: string) =>
  request<Schemas["Browser"]>("POST", "/me/links/maker", { token });

export const claimPersonalLink = (token: string, name: string) =>
  request("POST", "/me/claim", { token, name });

export const listBrowsers = () => request<Schemas["Browsers"]>("GET", "/me/browsers");

export const unlinkBrowser = (id: string) => request("DELETE", `/me/browsers/${id}`);

export const drawQr = (text: string) => fetchFile(`/qr?text=${encodeURIComponent(text)}`);
