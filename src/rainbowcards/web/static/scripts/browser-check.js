// Tells a browser that is too old so. It has to run in those, so it is ES5, and no module.

if (
  !(
    window.HTMLDialogElement &&
    window.AbortSignal &&
    "timeout" in AbortSignal &&
    CSS.supports("(container-type: size) and (height: 1dvh) and selector(:has(a))")
  )
) {
  document.getElementById("too-old").removeAttribute("hidden");
}
