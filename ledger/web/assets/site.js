// Every page works without this. It keeps the present up to date, and moves through time without losing the focus.
const POLL_MS = 1500;
let shown = document.querySelector("main").outerHTML;
let latestRequest = 0;
let sliding = false;

async function show(url) {
  const request = ++latestRequest;
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok && response.status !== 404) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const main = page.querySelector("main");
  if (request !== latestRequest || sliding || main.outerHTML === shown) return;
  const focused = document.activeElement;
  shown = main.outerHTML;
  document.title = page.title;
  document.querySelector("main").replaceWith(main);
  const link = [...main.querySelectorAll("a")].find((a) => a.href === focused.href);
  (document.getElementById(focused.id) ?? link)?.focus({ preventScroll: true });
}

function travel(url) {
  if (location.protocol === "file:") return location.assign(url);
  history.pushState(null, "", url);
  show(url).catch(() => location.reload());
}

async function poll() {
  if (!document.hidden && !sliding && document.querySelector("main[data-live]")) {
    await show(location.href).catch(() => {});
  }
  setTimeout(poll, POLL_MS);
}

addEventListener("pointerdown", ({ target }) => { sliding = target.id === "step"; });
addEventListener("pointerup", () => { sliding = false; });
addEventListener("popstate", () => show(location.href).catch(() => {}));

addEventListener("input", ({ target }) => {
  if (target.id === "step") target.labels[0].textContent = `Moment ${target.value} of ${target.max}`;
  if (target.id !== "sift") return;
  for (const moment of document.querySelectorAll(".moment")) {
    moment.hidden = !moment.textContent.toLowerCase().includes(target.value.toLowerCase());
  }
});

addEventListener("change", ({ target }) => {
  if (target.id !== "step") return;
  sliding = false;
  if (target.dataset.stops) return travel(target.dataset.stops.split(" ")[target.value]);
  const fields = new URLSearchParams(new FormData(target.form));
  if (target.value === target.max) fields.delete("step");
  travel(`${location.pathname}?${fields}`);
});

addEventListener("click", (click) => {
  const link = click.target.closest(".travel a");
  if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  travel(link.href);
});

if (location.protocol !== "file:") setTimeout(poll, POLL_MS);
