// Carries answers to the server and shows what comes back. No rule of Spades is known here.

const KEY = "spadespec";
const fresh = () => ({ text: "", stage: "", offences: [], hand: {}, unfolded: [] });
const state = { ...fresh(), lang: navigator.language.slice(0, 2), ...JSON.parse(localStorage.getItem(KEY)) };
const byId = (id) => document.getElementById(id);
let sheet = null; // the file that is being checked, which is never stored
let book = "";
const unsent = new Map(); // fields that were changed since the request under way, each with its last event
let queue = Promise.resolve();

// Requests go one at a time, so that each answer is written into the text that the last one left.
function inTurn(work) {
  document.documentElement.setAttribute("aria-busy", "true");
  const turn = (queue = queue.then(work).catch((error) => {
    byId("alert").textContent = error instanceof TypeError ? document.body.dataset.offline : error.message;
    byId("alert").scrollIntoView({ block: "nearest" });
  }).then(() => {
    if (queue === turn) document.documentElement.setAttribute("aria-busy", "false");
  }));
}

async function post(path, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ text: state.text, stage: state.stage, ...state.hand, ...fields })) {
    if (value.size > document.body.dataset.limit * 2 ** 20) throw new Error(document.body.dataset.tooLarge);
    body.append(name, value);
  }
  for (const name of state.offences) body.append("offence", name);
  const response = await fetch(`${path}?lang=${state.lang}`, { method: "POST", body });
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
  byId("alert").textContent = "";
  return response.json();
}

async function refresh(fields = {}, clause = "") {
  const reply = await post("/page", fields);
  Object.assign(state, { text: reply.text, stage: reply.stage });
  const page = new DOMParser().parseFromString(reply.html, "text/html");
  Object.assign(document.documentElement, { lang: page.documentElement.lang, dir: page.documentElement.dir });
  document.title = page.title;
  update(document.body, page.body);
  arrange();
  showBook(reply.book, clause);
  if (sheet && reply.book) await checkSheet();
}

async function checkSheet() {
  byId("marked").innerHTML = "";
  byId("marked").innerHTML = (await post("/sheet", { sheet })).html;
}

// Makes an element like its new version in place, so that the focus and a half-typed answer are kept.
function update(old, now) {
  if (old.nodeName !== now.nodeName || old.id !== now.id) return old.replaceWith(now);
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = now.nodeValue);
  const isKept = now.hasAttribute("data-kept");
  for (const { name } of isKept ? [] : [...old.attributes]) {
    if (!now.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of now.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (isKept) return;
  const { value, checked } = now;
  const [olds, nows] = [[...old.childNodes], [...now.childNodes]];
  olds.forEach((child, place) => (nows[place] ? update(child, nows[place]) : child.remove()));
  old.append(...nows.slice(olds.length));
  if (old.matches("select, input:not([type=file])") && !unsent.has(old)) Object.assign(old, { value, checked });
}

// Shows the screen that the address names, and the questions that are unfolded or searched for.
function arrange() {
  localStorage.setItem(KEY, JSON.stringify(state));
  const screen = byId(location.hash.slice(1))?.closest(".screen") ?? byId("rules");
  for (const each of document.querySelectorAll(".screen")) each.classList.toggle("shown", each === screen);
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${screen.id}` ? "page" : null;
  for (const button of document.querySelectorAll(".more")) {
    button.ariaExpanded = state.unfolded.includes(button.dataset.group);
    button.parentNode.classList.toggle("unfolded", state.unfolded.includes(button.dataset.group));
  }
  const bare = (text) => text.toLowerCase().replace(/\p{M}/gu, "");
  const words = bare(byId("search").value).split(/\s+/).filter(Boolean);
  byId("answers").classList.toggle("searching", words.length > 0);
  for (const each of document.querySelectorAll(".group .question")) {
    each.classList.toggle("found", !each.hidden && words.every((word) => bare(each.dataset.keywords).includes(word)));
  }
}

function showBook(html, clause) {
  if (!html || html === book) return;
  const frame = byId("book");
  const top = frame.contentWindow.scrollY;
  frame.onload = () => {
    const rule = clause && frame.contentDocument.getElementById(clause);
    frame.contentWindow.scrollTo(0, rule ? rule.getBoundingClientRect().top - frame.clientHeight / 3 : top);
  };
  book = html;
  frame.srcdoc = html.replace("<head>", '<head><base href="about:srcdoc">');
}

function answer(control) {
  const ticked = document.querySelectorAll(`[name="${CSS.escape(control.name)}"]:checked`);
  const value = control.type === "checkbox" ? [...ticked].map((each) => each.value).join(" ") : control.value;
  const clause = control.closest(".question")?.dataset.clause;
  inTurn(() => refresh({ field: control.name, answer: value }, clause));
}

function change(changes) {
  inTurn(() => {
    Object.assign(state, changes);
    return refresh();
  });
}

// Lets replies set a field again, once those that knew nothing of its new value have come.
function release(field) {
  const last = unsent.get(field);
  if (last) inTurn(() => unsent.get(field) === last && unsent.delete(field));
}

function takeSheet(file) {
  sheet = file;
  inTurn(checkSheet);
}

document.addEventListener("input", (event) => {
  if (event.target.id === "search") arrange();
  else unsent.set(event.target, event);
});

// A field that is typed in and then put back as it was gives no change.
document.addEventListener("focusout", ({ target }) => release(target));

document.addEventListener("change", ({ target }) => {
  release(target);
  const file = target.files?.[0];
  if (target.files) target.value = "";
  if (file && target.id === "sheet-file") takeSheet(file);
  else if (file) inTurn(() => refresh({ ruleset: file, stage: "" }));
  else if (target.id === "stage") change({ stage: target.value });
  else if (target.id === "new-offence") change({ offences: [...state.offences, target.value] });
  else if (target.form?.id === "hand") change({ hand: Object.fromEntries(new FormData(target.form)) });
  else if (target.name) answer(target);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button]");
  if (!button) return;
  const { language, group, question } = button.dataset;
  if (button.name) answer(button);
  else if (language) change({ lang: language });
  else if (button.id === "start-again" && confirm(document.body.dataset.sure)) change(fresh());
  else if (group) {
    const others = state.unfolded.filter((each) => each !== group);
    state.unfolded = others.length < state.unfolded.length ? others : [...others, group];
    arrange();
  } else if (question) {
    state.unfolded.push(byId(question).parentNode.querySelector(".more").dataset.group);
    history.pushState(null, "", "#rules");
    byId("search").value = "";
    arrange();
    byId(question).querySelector("input:checked, input:not([type=radio])").focus();
  }
});

document.addEventListener("submit", (event) => {
  if (event.target.id !== "documents") return event.preventDefault();
  event.target.elements.text.value = state.text;
  event.target.elements.stage.value = state.stage;
});

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer.files[0];
  if (!file) return;
  event.preventDefault();
  if (byId("check").classList.contains("shown") && byId("marked")) takeSheet(file);
  else inTurn(() => refresh({ ruleset: file, stage: "" }));
});

addEventListener("hashchange", () => {
  arrange();
  scrollTo(0, 0);
});

arrange();
inTurn(refresh);
