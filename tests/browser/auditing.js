// What auditing.py asks of a page. Each function gives its faults as sentences.
window.audit = (() => {
  const TAP = 44;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const brief = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 150);
  const shown = (element) => element.checkVisibility() && !element.closest(".visually-hidden");

  function unfold(selector) {
    for (const details of all(selector)) {
      // Of those that share a name, only one could be open.
      details.removeAttribute("name");
      details.open = true;
    }
  }

  // An element's tags, classes and attributes, and where it has words, but not the words.
  const shape = (element) =>
    `<${element.localName} ${element.getAttribute("class")} ${element.getAttributeNames()}>` +
    [...element.childNodes].map((node) => (node.localName ? shape(node) : node.data.trim() && "…")).join("");

  // Axe takes seconds over a long list, so it is shown only two rows of any one shape.
  function repeats() {
    return all("ul, ol, tbody, select, .cards, .tiles, .rule-lines").flatMap((list) =>
      [...Map.groupBy(list.querySelectorAll(":scope > :not([hidden])"), shape).values()].flatMap((rows) => rows.slice(2)),
    );
  }

  async function axeFaults(options) {
    const rows = repeats();
    for (const row of rows) row.hidden = true;
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, selectors: false, elementRef: true, ...options });
    for (const row of rows) row.hidden = false;
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id} (${nodes.length}): ${brief(nodes[0].element)} ${nodes[0].failureSummary}`);
  }

  function sideways() {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const pokesOut = (element) =>
      element.getBoundingClientRect().left + Math.max(element.scrollWidth, element.offsetWidth ?? 0) > clientWidth;
    const wide = all("body *").filter((element) => shown(element) && !element.closest(".scroll, .brand") && pokesOut(element));
    return [`${scrollWidth} px wide: ${brief(wide.at(-1) ?? document.body)}`];
  }

  // Long names may break anywhere, which must not squeeze an ordinary word in two.
  function brokenWords() {
    const [walker, range, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range(), []];
    const wraps = () => new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    for (let text; (text = walker.nextNode()); ) {
      range.selectNodeContents(text);
      if (!text.data.trim() || !wraps() || !shown(text.parentElement)) continue;
      for (const { 0: word, index } of text.data.matchAll(/(?<!\S)[a-z]{2,20}(?!\w)/gi)) {
        const dropCap = !index && getComputedStyle(text.parentElement, "::first-letter").float === "left";
        range.setStart(text, dropCap ? 1 : index);
        range.setEnd(text, index + word.length);
        if (wraps()) found.push(`“${word}” is broken in ${brief(text.parentElement)}`);
      }
    }
    return found.slice(0, 3);
  }

  // A link in running text is as tall as its line, as WCAG 2.5.5 allows.
  function inSentence(link) {
    if (link.localName !== "a" || getComputedStyle(link).display !== "inline") return false;
    let line = link.parentElement;
    while (getComputedStyle(line).display === "inline") line = line.parentElement;
    return [...line.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /\w/.test(node.data));
  }

  function smallTargets() {
    const bigEnough = (element) => {
      const { width, height } = element.getBoundingClientRect();
      return Math.round(Math.min(width, height)) >= TAP;
    };
    const areas = (control) =>
      control.matches(".card-link") ? [control.closest(".card")] : [control, ...(control.labels ?? [])];
    const small = all("a[href], button, input, select, textarea, summary, label.button").filter(
      (control) => shown(control) && !inSentence(control) && !areas(control).some(bigEnough),
    );
    const kinds = new Map(small.map((each) => [`${each.parentElement.className}/${each.localName}`, each]));
    return [...kinds.values()].map((each) => `${each.offsetWidth} by ${each.offsetHeight} px: ${brief(each.parentElement)}`);
  }

  // Whatever is marked by a colour must also be marked by words, a sign, a weight or a line.
  function colourOnly() {
    const style = getComputedStyle;
    const signed = (each) => [each, ...each.children].some((part) => /^"./.test(style(part, "::after").content));
    const marks = {
      ".good, .warn, .bad": (each) => /\w/.test(each.textContent),
      ".profile .up, .profile .down": signed,
      ".was + .now": (each) => each.textContent.startsWith("Now"),
      ".own": (each) => each.textContent.includes("Yours"),
      ".undone": (each) => style(each.firstElementChild).textDecorationLine === "line-through",
      "[aria-current]": (each) => style(each).fontWeight > 400,
      "[aria-invalid=true]": (each) => each.ariaDescribedByElements?.some((note) => note.textContent.trim()),
      ".legend li + li polyline": (each) => style(each).strokeDasharray !== "none",
    };
    return Object.entries(marks).flatMap(([selector, marked]) =>
      all(selector).filter((each) => shown(each) && !marked(each)).slice(0, 1).map((each) => `only colour marks ${brief(each)}`),
    );
  }

  return { unfold, axeFaults, sideways, brokenWords, smallTargets, colourOnly };
})();
