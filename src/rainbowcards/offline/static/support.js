// Chooses the shell's language, and tells a browser that cannot run the app. Old browsers must be able to read this.

{
  const html = document.documentElement;
  let wishes = [].concat(navigator.languages || navigator.language);
  try {
    wishes = [JSON.parse(localStorage.getItem(`${location.pathname.replace(/[^/]*$/, "")}app/language`))].concat(
      wishes,
    );
  } catch (_) {
    // No language has been chosen.
  }
  const spoken = html.dataset.languages.split(" ");
  html.lang =
    wishes.map((tag) => String(tag).toLowerCase().split("-")[0]).filter((tag) => spoken.includes(tag))[0] || "en";

  const needs = [window.WebAssembly, window.Worker, window.DecompressionStream, navigator.locks];
  if (window.isSecureContext === false) html.dataset.notice = "insecure";
  else if (!needs.every(Boolean)) html.dataset.notice = "unsupported";
  else if (!("serviceWorker" in navigator)) html.dataset.notice = "blocked";
}
