// This phone's copies of pages belong to one account. Unsaved taps wait for whoever made them.
(() => {
  const { user } = document.currentScript.dataset;
  const main = document.getElementById("main");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  // Browsers offer neither a service worker nor its caches over plain HTTP.
  async function dropCopies(except) {
    if (!isSecureContext) return;
    for (const name of await caches.keys()) if (name !== except) await caches.delete(name);
  }

  const tapAt = (key) => JSON.parse(localStorage[key]);
  const unsaved = (key) => key.startsWith("tap/") && tapAt(key).state !== "saved";
  const ownUnsaved = () => Object.keys(localStorage).filter((key) => key.startsWith(`tap/${user}/`) && unsaved(key));

  function forgetAllButUnsaved() {
    for (const key of Object.keys(localStorage)) if (!unsaved(key)) localStorage.removeItem(key);
  }

  if (user && localStorage.owner !== user) {
    forgetAllButUnsaved();
    localStorage.owner = user;
  }
  if (user === "") localStorage.removeItem("board");
  if (user !== undefined) dropCopies(user);
  if (!user) return;

  addEventListener("storage", () => localStorage.owner === user || location.replace("/"));

  document.querySelector("[data-signs-out]")?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const question = "Some taps at the table are not saved. They will wait on this phone until you sign in again. Sign out?";
    if (ownUnsaved().length && !confirm(question)) return;
    forgetAllButUnsaved();
    await dropCopies();
    event.target.submit();
  });

  for (const page of new Set(ownUnsaved().map((key) => tapAt(key).page))) {
    if (page === location.pathname) continue;
    const notice = make("p", { className: "notice warn no-print", textContent: "This phone holds taps that are not saved. " });
    const discard = make("button", { className: "outline small", textContent: "Discard them" });
    discard.onclick = () => {
      if (!confirm("Discard these taps for good?")) return;
      for (const key of ownUnsaved()) if (tapAt(key).page === page) localStorage.removeItem(key);
      notice.remove();
    };
    notice.append(make("a", { href: page, textContent: "Open their battle" }), ". ", discard);
    main.prepend(notice);
  }

  window.sayAge = (time) => {
    const minutes = Math.max(1, Math.round((Date.now() - time) / 60000));
    const [count, unit] =
      minutes < 120 ? [minutes, "minute"] : minutes < 2880 ? [minutes / 60, "hour"] : [minutes / 1440, "day"];
    const ago = new Intl.RelativeTimeFormat("en-GB").format(-Math.round(count), unit);
    document.getElementById("kept").textContent = `No network. This is a copy from ${ago}.`;
  };
  const { kept } = document.documentElement.dataset;
  if (kept) {
    document.getElementById("messages").replaceChildren();
    main.prepend(make("p", { id: "kept", className: "notice warn" }));
    sayAge(kept);
  }

  if (!navigator.serviceWorker) return;
  // It fails with no network, when the worker that is already there carries on.
  navigator.serviceWorker.register("/service-worker.js").catch(() => {});
  const ahead = document.querySelector("[data-keep]")?.dataset.keep.split(" ");
  if (ahead && !kept) navigator.serviceWorker.ready.then(({ active }) => active.postMessage([location.pathname, ...ahead]));
})();
