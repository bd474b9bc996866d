// Marks <html> while its page is arriving or leaving, and reads a page in one call.
const mark = (name) => document.documentElement.setAttribute(name, "");
addEventListener("load", () => mark("data-arrived"));
addEventListener("submit", (event) => event.defaultPrevented || mark("data-leaving"));
navigation.addEventListener("navigate", ({ destination }) => destination.sameDocument || mark("data-leaving"));

window.readPage = () => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const seen = (selector) => all(selector).filter((element) => element.checkVisibility());
  const words = (element) => element.textContent.trim().replace(/\s+/g, " ");
  const values = (selector, root) => all(`${selector}:enabled`, root).map(({ value }) => value);
  return {
    refusals: seen("[role=alert], .notice.bad, .errorlist, #problem, #messages .warn, #unsaved li small").map(words),
    messages: seen("#messages .notice").map(words),
    notices: seen("main .notice").map(words),
    controls: seen("main button:enabled, main a.button, main a.back").length,
    dice: all(".questions input.die").map(({ name, placeholder, value }) => ({ key: name, dice: placeholder, value })),
    choices: all(".questions fieldset").map((fieldset) => ({
      key: fieldset.querySelector(":is(input, button)[name]").name,
      buttons: values("button", fieldset),
      ticks: values("input:not([type=hidden])", fieldset),
      least: Number(fieldset.textContent.match(/Pick (\d+)( to \d+)?\./)?.[1] ?? 1),
    })),
    answers: Object.fromEntries(
      all("a.change").map((link) => [
        new URL(link.href).searchParams.get("change"),
        link.parentElement.querySelector(".roll")?.textContent.replace(/\D/g, "") ?? "",
      ]),
    ),
    chores: all(".next-step").map((card) => {
      const link = card.querySelector("a");
      return { text: words(card.querySelector("p")), label: words(link), url: link.href };
    }),
  };
};
