// The notice that takes the place of the pages when the app stops, and its lines for a bug report.

const CAUSE_LENGTH = 400;
const html = document.documentElement;

/** What the app was doing, for the report. */
export const progress = { step: "installing" };

/** A reason to stop. Its message is the name of a notice in shell.html. */
export class Fault extends Error {}

/** @param {Error} error */
export function showNotice(error) {
  const [notice, cause] = error instanceof Fault ? [error.message, error.cause] : ["failed", error];
  html.dataset.notice = notice;
  const report = document.querySelector(`#${notice} .report pre`);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // A traceback has its point at its end.
  report?.replaceChildren(
    [
      `rainbowcards ${document.body.dataset.version}: ${notice}, while ${progress.step}`,
      String(cause ?? "")
        .trim()
        .slice(-CAUSE_LENGTH),
      `${navigator.userAgent}; ${navigator.maxTouchPoints} touch points; ${isInstalled ? "installed" : "in a tab"}`,
    ]
      .filter(Boolean)
      .join("\n"),
  );
  document.querySelector(`#${notice} button`)?.focus();
}

/**
 * If the browser refuses, the lines stay selected.
 * @param {HTMLElement} button
 */
export function copyReport(button) {
  const lines = button.closest(".report").querySelector("pre");
  getSelection().selectAllChildren(lines);
  navigator.clipboard?.writeText(lines.textContent).catch(() => {});
}
