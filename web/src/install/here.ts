/** Where this page is running. */

import { chatAppOf, platformOf } from "./browsers";

export const platform = platformOf(navigator.userAgent, navigator.maxTouchPoints);
export const chatApp = chatAppOf(navigator.userAgent);
export const isInstalled = matchMedia("(display-mode: standalone)").matches;
/** Safari erases a site's data, and its installed apps share none with it. */
export const isApple = platform === "ios" || platform === "mac-safari";
