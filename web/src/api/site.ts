import { address, request } from "./transport";
import type { Schemas } from "./types";

export const getServer = () => request<Schemas["ServerInfo"]>("GET", "/server");

export const makePersonalLink = () => request<Schemas["PersonalLink"]>("POST", "/me/links");

export const claimPersonalLink = (token: string) => request("POST", "/me/claim", { token });

export const qrAddress = (text: string) => address(`/qr?text=${encodeURIComponent(text)}`);
