// Requests that seat someone. Each carries a secret, so it can be sent again until its answer arrives.

import { explain, request } from "./api.js";
import { isServer, store, stored } from "./settings.js";

const RETRY_MS = 1000;
const ATTEMPTS = 5;
const UNANSWERED = "unanswered";

const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => (byte + 256).toString(16).slice(1)).join("");
const mayHaveWorked = ({ status }) => status === 0 || status >= 500;
let unanswered = stored(UNANSWERED);
let cookieRequest = null;

/** A page keeps no token, so it needs the cookie before it takes a seat. Call this early, to spare the tap a wait. */
export function getCookie() {
  if (!isServer) return null;
  cookieRequest ??= request("POST", "api/device", {}).catch(() => {
    cookieRequest = null;
  });
  return cookieRequest;
}

function remember(sending) {
  unanswered = sending;
  store(UNANSWERED, sending);
}

/**
 * The answer to POST `url`. If none comes, the same request later, even after a reload, gets the same seats.
 * @param {string} url
 * @param {object} body
 */
export async function admit(url, body) {
  const secret = unanswered?.url === url ? unanswered.secret : newSecret();
  remember({ url, body, secret });
  for (let attempt = 1; ; attempt++) {
    try {
      await getCookie();
      const answer = await request("POST", url, { ...body, request_secret: secret, needs_cookie: true });
      remember(null);
      return answer;
    } catch (error) {
      if (error.reason === "no-cookie") cookieRequest = null;
      if (!mayHaveWorked(error)) remember(null);
      if (!mayHaveWorked(error) || attempt === ATTEMPTS) throw error;
      if (attempt === 2) explain(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Send again what was asked of a table and never answered. Resolves to whether there was such a request.
 * @param {string} code
 */
export async function admitAgain(code) {
  if (!unanswered?.url.includes(`/${code}/`)) return false;
  await admit(unanswered.url, unanswered.body);
  return true;
}
