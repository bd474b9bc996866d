// Shares the table companion live. Taps wait in a queue that outlasts a reload, so one made with no
// signal is shown as unsaved and sent later. htmx would lose it, and would wipe a half-made casualty.
(() => {
  const POLL_MS = 2000;
  const TIMEOUT_MS = 8000;
  const byId = (id) => document.getElementById(id);
  const form = byId("table");
  const board = byId("board");
  const queue = JSON.parse(sessionStorage.getItem(form.dataset.queue) ?? "[]");
  let sending = false;
  let failed = queue.length > 0;

  // Each part of the board as the server last sent it, so that only changed parts are replaced.
  const served = new Map([...board.children].map((part) => [part.id, part.outerHTML]));
  const isTick = (field) => field.type === "checkbox" || field.type === "radio";
  const twin = (part, field) =>
    [...part.querySelectorAll(field.localName)].find(
      (other) =>
        other.name === field.name &&
        (other.value === field.value || (field.localName === "input" && !isTick(field))),
    );

  // Where a control has gone, focus goes to its part. Another button could be pressed by mistake.
  const landing = (part) => Object.assign(part, { tabIndex: -1 });

  function replace(old, part) {
    const focused = old.contains(document.activeElement) ? document.activeElement : null;
    const scrolled = old.querySelector(".jumps")?.scrollLeft;
    if (old.localName === "details") part.open = old.open;
    for (const field of old.querySelectorAll("input")) {
      const same = twin(part, field);
      if (same && isTick(field) && field.checked !== field.defaultChecked) same.checked = field.checked;
      if (same && !isTick(field) && field.value !== field.defaultValue) same.value = field.value;
    }
    old.replaceWith(part);
    part.querySelector(".jumps")?.scrollTo(scrolled ?? 0, 0);
    if (!focused) return;
    const again = byId(focused.id) ?? twin(part, focused);
    (again ?? part.querySelector("summary") ?? landing(part)).focus({ preventScroll: true });
  }

  function show(html) {
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("board");
    const revision = (element) => parseInt(element.dataset.version);
    if (revision(fresh) < revision(board)) return fresh.dataset.refusal;
    const before = byId("latest")?.textContent;
    const parts = [...fresh.children];
    const hadFocus = board.contains(document.activeElement);
    for (const old of [...board.children]) if (!parts.some(({ id }) => id === old.id)) old.remove();
    parts.forEach((part, index) => {
      const [old, html] = [byId(part.id), part.outerHTML];
      if (!old) board.insertBefore(part, board.children[index] ?? null);
      else if (served.get(part.id) !== html) replace(old, part);
      served.set(part.id, html);
    });
    if (hadFocus && document.activeElement === document.body) landing(board.firstElementChild).focus({ preventScroll: true });
    board.dataset.version = fresh.dataset.version;
    const news = (byId("latest") ?? board).textContent;
    if (news !== before) byId("announcer").textContent = news;
    return fresh.dataset.refusal;
  }

  function refuse(text) {
    byId("refusal").hidden = !text;
    byId("refusal").firstElementChild.textContent = text;
  }

  function showQueue() {
    sessionStorage.setItem(form.dataset.queue, JSON.stringify(queue));
    failed &&= queue.length > 0;
    byId("unsaved").hidden = !failed;
    const items = queue.map(({ says }) => Object.assign(document.createElement("li"), { textContent: says }));
    byId("unsaved").querySelector("ul").replaceChildren(...items);
    form.dataset.waiting = queue.length;
  }

  const sayOutOfTouch = (notice) => document.dispatchEvent(new CustomEvent("out-of-touch", { detail: notice }));

  const problemIn = (html) => new DOMParser().parseFromString(html, "text/html").getElementById("problem")?.textContent;

  // A failure is an Error whose `notice` names the one in base.html that explains it.
  async function request(url, options = {}) {
    // Safari has AbortSignal.timeout only from version 16.
    const patience = new AbortController();
    setTimeout(() => patience.abort(), TIMEOUT_MS);
    const response = await fetch(url, {
      ...options,
      headers: { "HX-Request": "true", "X-CSRFToken": form.elements.csrfmiddlewaretoken.value },
      signal: patience.signal,
    });
    if (response.redirected || ![200, 204, 422].includes(response.status)) {
      const notice = response.redirected ? "signed-out" : { 404: "shut-out" }[response.status];
      if (response.status === 403) refuse(problemIn(await response.text()));
      throw Object.assign(new Error(response.status), { notice });
    }
    sayOutOfTouch(null);
    return { html: await response.text(), redirect: response.headers.get("HX-Redirect") };
  }

  async function send() {
    if (sending) return;
    sending = true;
    try {
      while (queue.length) {
        const tap = queue[0];
        const { html, redirect } = await request(form.action, { method: "POST", body: new URLSearchParams(tap.body) });
        // Any other redirect is to the sign-in page, and the tap must wait for the way back.
        if (redirect && !tap.ends) return location.assign(redirect);
        if (queue[0] === tap) queue.shift();
        showQueue();
        if (redirect) return location.assign(redirect);
        const refusal = show(html);
        if (refusal) refuse(refusal);
      }
    } catch ({ notice }) {
      if (notice) sayOutOfTouch(notice);
      failed = true;
    } finally {
      sending = false;
      showQueue();
    }
  }

  async function poll() {
    if (queue.length) await send();
    else if (!document.hidden) {
      try {
        const url = new URL(form.action);
        url.searchParams.set("seen", board.dataset.version);
        const { html } = await request(url);
        if (html) show(html);
      } catch ({ notice }) {
        sayOutOfTouch(notice ?? "out-of-touch");
      }
    }
    setTimeout(poll, POLL_MS);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    const body = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    body.delete("csrfmiddlewaretoken");
    body.set("tap", button.value);
    body.set("key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
    const who = button.closest(".panel")?.querySelector("strong").textContent;
    const says = button.dataset.says ?? button.ariaLabel ?? button.textContent;
    if (!queue.some((tap) => tap.button === button.value)) {
      queue.push({ body: `${body}`, button: button.value, ends: button.value === "end", says: who ? `${who}: ${says}` : says });
    }
    // What was typed is now the server's to show, or to send back with a refusal.
    for (const field of button.closest("[data-enter]")?.querySelectorAll("input") ?? []) {
      if (!isTick(field)) field.defaultValue = field.value;
    }
    byId("nobody").checked = true;
    refuse("");
    showQueue();
    send();
  });

  form.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" && byId("nobody")) byId("nobody").checked = true;
    if (key === "Enter" && target.matches("input.die")) target.closest("[data-enter]").querySelector("button")?.click();
  });

  form.addEventListener("click", ({ target }) => {
    if ("resend" in target.dataset) send();
    if ("dismiss" in target.dataset) refuse("");
    if ("discard" in target.dataset) queue.length = 0;
    if ("discard" in target.dataset) showQueue();
  });

  form.querySelector("[data-dismiss]").hidden = false;
  showQueue();
  poll();
})();
