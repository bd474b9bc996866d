// Shows a field of the rule editor as soon as it applies. Without this, it shows after Save.
document.addEventListener("input", ({ target }) => {
  // What has been filled in is never hidden.
  target.closest("[data-depends-on]")?.removeAttribute("data-depends-on");
  const value = target.type === "checkbox" ? (target.checked ? "True" : "False") : target.value;
  for (const part of document.querySelectorAll(`[data-depends-on="${CSS.escape(target.name)}"]`)) {
    const { shownFor, hiddenFor } = part.dataset;
    part.hidden = shownFor ? !JSON.parse(shownFor).includes(value) : !value || value === hiddenFor;
  }
});
