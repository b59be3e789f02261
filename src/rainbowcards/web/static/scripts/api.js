// Requests to the server, and telling the player when one is refused.

const TOAST_MS = 5000;
const PATIENCE_MS = 15000;
let toastTimer;

export class Refusal extends Error {
  constructor(status, { reason, detail }) {
    super(detail);
    this.status = status;
    this.reason = reason;
  }
}

export function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_MS);
}

/** Say in the page's language why a request failed. */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  const texts = JSON.parse(document.getElementById("toast").dataset.refusals);
  toast(texts[error.reason] ?? texts.other);
}

/** The answer's JSON or text. Throws a Refusal, whose status is 0 if the server could not be reached. */
export async function request(method, url, body) {
  let response;
  let answer;
  try {
    response = await fetch(url, {
      method,
      headers: body === undefined ? {} : { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    answer = text && response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
  } catch {
    throw new Refusal(0, { reason: "offline" });
  }
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}
