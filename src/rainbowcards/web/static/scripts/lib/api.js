// Requests to the server, and telling the player when one is refused.

const TOAST_MS = 5000;
const READING_MS_A_LETTER = 70;
const PATIENCE_MS = 15000;
let toastTimer;

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{reason: string, detail?: string}} answer
   */
  constructor(status, { reason, detail }) {
    super(detail);
    this.status = status;
    this.reason = reason;
  }
}

/** @param {string} text */
export function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text;
  // An open dialog covers everything else, and hides it from screen readers.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), Math.max(TOAST_MS, text.length * READING_MS_A_LETTER));
}

/**
 * Why a request failed, in the page's language.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (!(error instanceof Refusal)) throw error;
  const texts = JSON.parse(document.getElementById("toast").dataset.refusals);
  if (error.reason === "invalid") return `${texts.invalid} ${error.message}`;
  return texts[error.reason] ?? texts.other;
}

/** @param {unknown} error */
export const explain = (error) => toast(reasonFor(error));

/**
 * The answer's JSON, text or PDF. Throws a Refusal, whose status is 0 if the server could not be reached.
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} url
 * @param {object} [body]
 */
export async function request(method, url, body, patience = PATIENCE_MS, headers = {}) {
  let response;
  let answer;
  try {
    response = await fetch(url, {
      method,
      headers:
        body === undefined || body instanceof Blob ? headers : { ...headers, "content-type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    const type = response.headers.get("content-type") ?? "";
    if (type.includes("pdf")) return await response.blob();
    const text = await response.text();
    answer = text && type.includes("json") ? JSON.parse(text) : text;
  } catch {
    throw new Refusal(0, { reason: "offline" });
  }
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}

/**
 * Change a table, for a page whose socket brings the result.
 * @param {string} url
 * @param {object} body
 */
export const change = (url, body) => request("POST", url, body, PATIENCE_MS, { prefer: "return=minimal" });
