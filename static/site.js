// Small improvements on pages that also work without JavaScript. See docs/interface.md.
(() => {
  const byId = (id) => document.getElementById(id);
  const on = (name, listener) => document.addEventListener(name, listener);
  const FIELDS = "input:not([type=hidden]), select, textarea";

  // A request that no tap or key started.
  const isPoll = ({ requestConfig }) =>
    requestConfig.verb === "get" &&
    /\bevery\b/.test(requestConfig.elt.getAttribute("hx-trigger") ?? "");

  function announce(text) {
    byId("announcer").textContent = text;
  }

  // Shows the notice that says why the page is not keeping up, or with no id none.
  function sayOutOfTouch(id) {
    for (const notice of ["out-of-touch", "signed-out", "shut-out"]) byId(notice).hidden = notice !== id;
  }
  on("out-of-touch", ({ detail }) => sayOutOfTouch(detail));

  // Safari keeps a page for Back whatever its headers say, with old figures and a spent key.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  // Failed requests say so and can be retried.
  let retry = null;
  // A die is saved as its form is sent. That must not replace or hide the form's own failure.
  let tapFailed = false;
  const isBesideThePoint = (detail) => isAutosave(detail) && tapFailed && !byId("request-failed").hidden;

  function failed({ detail }) {
    if (isPoll(detail)) {
      sayOutOfTouch([403, 404].includes(detail.xhr.status) ? "shut-out" : "out-of-touch");
      return;
    }
    if (isBesideThePoint(detail)) return;
    tapFailed = !isAutosave(detail);
    const { verb, path, elt, formData } = detail.requestConfig;
    const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
    byId("request-failed").hidden = false;
    byId("request-failed-reason").textContent =
      page.getElementById("problem")?.textContent ??
      "The site did not answer, so that may not have been saved. Trying again is safe.";
    retry = () =>
      elt.isConnected
        ? htmx.ajax(verb, path, { source: elt, target: detail.target, values: formData })
        : location.reload();
  }
  for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) on(name, failed);

  on("htmx:beforeOnLoad", ({ detail }) => {
    if (detail.xhr.status >= 500) return;
    sayOutOfTouch(null);
    if (!isPoll(detail) && !isBesideThePoint(detail)) byId("request-failed").hidden = true;
  });

  // htmx sends a double tap's second request as the first one's page begins to load. The two would
  // race for the message that says what happened, and neither page might show it.
  const SECOND_TAP_MS = 2000;
  const redirected = new WeakMap();
  on("htmx:beforeOnLoad", ({ detail }) => {
    if (detail.xhr.getResponseHeader("HX-Redirect")) redirected.set(detail.requestConfig.elt, Date.now());
  });
  on("htmx:confirm", (event) => {
    if (Date.now() - redirected.get(event.detail.elt) < SECOND_TAP_MS) event.preventDefault();
  });

  // A poll waits while a field that it would replace is being filled in.
  const edited = new WeakSet();
  on("input", ({ target }) => edited.add(target));
  on("htmx:beforeOnLoad", ({ detail }) => {
    if (isPoll(detail) || detail.xhr.status >= 400) return;
    const form = detail.requestConfig.elt.closest("form");
    for (const field of form?.elements ?? []) edited.delete(field);
  });
  const isBeingEdited = (field) =>
    edited.has(field) ||
    (field === document.activeElement && !field.matches("[type=checkbox], [type=radio]"));

  // So does a poll that finds its user signed out, and would leave for the sign-in page.
  on("htmx:beforeOnLoad", (event) => {
    const leaving = isPoll(event.detail) && event.detail.xhr.getResponseHeader("HX-Redirect");
    if (!leaving || ![...document.querySelectorAll(FIELDS)].some(isBeingEdited)) return;
    event.preventDefault();
    sayOutOfTouch("signed-out");
  });

  // A die is saved on leaving its field. The page has then seen it, so it may replace it, and
  // says beside the field if it was not saved.
  const isAutosave = ({ requestConfig }) => "autosave" in requestConfig.elt.dataset;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const dice = (form) => form.querySelectorAll("[data-autosave]");

  function sayWhyNot(field, reason) {
    const id = `${field.id}-error`;
    byId(id)?.remove();
    field.ariaInvalid = reason ? "true" : null;
    if (!reason) return;
    const notice = make("p", { id, className: "notice bad", textContent: reason });
    notice.setAttribute("role", "alert");
    field.setAttribute("aria-describedby", id);
    field.parentElement.after(notice);
  }
  on("htmx:beforeSend", ({ detail }) => {
    if (!isAutosave(detail)) return;
    const { form } = detail.requestConfig.elt;
    for (const { name, value } of dice(form)) {
      if (value) form.append(make("input", { type: "hidden", name: `seen:${name}`, value }));
    }
  });
  on("htmx:beforeOnLoad", (event) => {
    const { xhr, requestConfig } = event.detail;
    if (!isAutosave(event.detail) || xhr.status !== 422) return;
    event.preventDefault();
    const [field, reasons] = [requestConfig.elt, JSON.parse(xhr.responseText)];
    const stillThere = field.isConnected && field.value === requestConfig.formData.get(field.name);
    if (stillThere) sayWhyNot(field, reasons[field.name] ?? reasons[""]);
  });
  on("input", ({ target }) => "autosave" in target.dataset && sayWhyNot(target, ""));

  let openSections = [];
  let focusedLink = null;
  let alreadyShown = new Set();
  const results = (root) => [...root.querySelectorAll("[data-result]")].map(({ dataset }) => dataset.result);
  on("htmx:beforeSwap", ({ detail }) => {
    if (isPoll(detail) && [...detail.target.querySelectorAll(FIELDS)].some(isBeingEdited)) {
      detail.shouldSwap = false;
    }
    focusedLink = isPoll(detail) ? document.activeElement.getAttribute("href") : null;
    if (!isPoll(detail)) alreadyShown = new Set(results(detail.target));
    openSections = [...detail.target.querySelectorAll("details[id][open]")].map(({ id }) => id);
  });
  on("htmx:afterSwap", () => {
    for (const id of openSections) byId(id)?.setAttribute("open", "");
    if (focusedLink && document.activeElement === document.body) {
      document.querySelector(`main a[href="${CSS.escape(focusedLink)}"]`)?.focus({ preventScroll: true });
    }
  });

  // After a swap, focus goes to what needs attention, and results are read out.
  function focus(element, options) {
    element.closest("details:not([open])")?.setAttribute("open", "");
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus(options);
  }
  const find = (root, selector) => (root.matches(selector) ? root : root.querySelector(selector));
  const findError = (root) =>
    find(root, `:is(${FIELDS})[aria-invalid=true]`) ?? find(root, ".notice[role=alert]");

  on("htmx:afterSettle", ({ target, detail }) => {
    const news = find(target, "[data-announce]");
    if (news) announce(news.dataset.announce || news.textContent);
    if (!detail.requestConfig || isPoll(detail) || target.id === "messages") return;
    const fresh = results(target).filter((result) => !alreadyShown.has(result));
    if (fresh.length) announce(fresh.join(" "));
    const wanted = (detail.xhr.status >= 400 && findError(target)) || find(target, "[data-focus]");
    if (wanted) focus(wanted);
    else if (document.activeElement === document.body) {
      focus(find(target, "h1, h2, h3, legend") ?? target, { preventScroll: true });
    }
  });
  // A screen reader is silent about a message that came with its page, until that has the focus.
  on("DOMContentLoaded", () => {
    const [error, messages] = [findError(byId("main")), byId("messages")];
    if (error) focus(error);
    else if (messages.children.length && location.hash) announce(messages.textContent);
    else if (messages.children.length) focus(messages);
  });

  async function copy(field) {
    field.select();
    // Browsers offer the clipboard only over HTTPS, and a club laptop serves plain HTTP.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand("copy");
    announce("Copied.");
  }

  on("click", ({ target }) => {
    for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
    const button = target.closest("button");
    if (!button) return;
    if (button.closest("#request-failed")) byId("request-failed").hidden = true;
    if ("retry" in button.dataset) retry();
    if ("print" in button.dataset) print();
    if (button.dataset.copy) copy(byId(button.dataset.copy)).then(() => (button.textContent = "Copied"));
  });
  on("keydown", ({ key }) => {
    const menu = document.querySelector(".menu[open]");
    if (key !== "Escape" || !menu) return;
    menu.open = false;
    menu.querySelector("summary").focus();
  });
})();
