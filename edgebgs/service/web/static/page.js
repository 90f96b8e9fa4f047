"use strict";
// Keeps the cards and the list of events up to date.

const PAGE_LENGTH = 50;
const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const cards = new Map();
const eventList = new EventList(byId("events"));
const filters = byId("filters");
const listing = { revision: null, older: [], newest: [], turn: 0 };

async function call(path, { method = "GET", body, seconds = 3 } = {}) {
  // Without the login that the address bar may hold, which fetch refuses.
  const reply = await fetch(new URL(path, location.origin + location.pathname), {
    method,
    body: body && JSON.stringify(body),
    headers: { "X-Requested-With": "edgebgs", "Content-Type": "application/json" },
    signal: AbortSignal.timeout(1000 * seconds),
  }).catch(() => { throw new Error("edgebgs does not answer."); });
  if (reply.ok) return reply;
  const fallback = reply.status === 401 ? "edgebgs asks for its token. Log in again." : `edgebgs answers ${reply.status}.`;
  const message = await reply.json().then(({ error }) => error, () => fallback);
  throw Object.assign(new Error(message), { status: reply.status });
}

function showCameras(status) {
  const names = new Set(status.cameras.map((camera) => camera.name));
  for (const [name, card] of cards) {
    if (names.has(name)) continue;
    card.gone = true;
    card.root.remove();
    cards.delete(name);
  }
  status.cameras.forEach((camera, index) => {
    if (!cards.has(camera.name)) cards.set(camera.name, new CameraCard(camera));
    const card = cards.get(camera.name), inPlace = byId("cameras").children[index];
    if (inPlace !== card.root) byId("cameras").insertBefore(card.root, inPlace ?? null);
    card.update(camera, status.cannot_save);
  });
  const online = status.cameras.filter((camera) => camera.online).length;
  setText(byId("summary"), `${online} of ${names.size} cameras online`);
  setText(byId("faults"), status.outputs.filter((output) => output.fault).map((output) => output.fault).join("\n"));
  byId("unrecorded").hidden = status.recording;
  offer(filters.camera, "All cameras", names);
  const chosen = status.cameras.filter((camera) => [camera.name, ""].includes(filters.camera.value));
  offer(filters.zone, "All zones", chosen.flatMap((camera) => camera.zones.filter((zone) => !zone.ignore).map((zone) => zone.name)));
}

function offer(select, everything, names) {
  const chosen = select.value, values = [...new Set(["", ...names, chosen])];
  if (JSON.stringify(values) === JSON.stringify([...select.options].map((option) => option.value))) return;
  select.replaceChildren(...values.map((value) => element("option", { value, selected: value === chosen }, value || everything)));
}

async function fetchEvents(before) {
  const { day, ...chosen } = Object.fromEntries(new FormData(filters));
  if (day) {
    const moment = new Date(`${day}T00:00`);
    chosen.since = moment.toISOString();
    moment.setDate(moment.getDate() + 1);
    chosen.until = moment.toISOString();
  }
  const query = new URLSearchParams(Object.entries({ ...chosen, before, limit: PAGE_LENGTH }).filter(([, value]) => value));
  return (await (await call(`api/events?${query}`, { seconds: 10 })).json()).events;
}

async function showEvents(older = false) {
  const shown = () => [...listing.newest, ...listing.older], turn = listing.turn;
  const events = await fetchEvents(older ? shown().at(-1).id : null);
  if (turn !== listing.turn) return;
  const fetched = new Set(events.map((event) => event.id)), rest = shown().filter((event) => !fetched.has(event.id));
  if (older || !listing.older.length) byId("older").hidden = events.length < PAGE_LENGTH;
  if (older) listing.older.push(...events);
  else Object.assign(listing, { newest: events, older: listing.older.length ? rest : [] });
  eventList.show(shown());
}

async function keepFresh() {
  for (;; await pause(500)) {
    if (document.hidden) continue;
    try {
      const status = await (await call("status")).json();
      byId("login").hidden = true;
      showCameras(status);
      if (status.revision !== listing.revision && !listing.busy) {
        listing.busy = true;
        showEvents().then(() => { listing.revision = status.revision; }, () => {}).finally(() => { listing.busy = false; });
      }
    } catch (error) {
      setText(byId("summary"), error.message);
      byId("login").hidden = error.status !== 401;
      for (const card of cards.values()) card.showState("stale", error.message);
    }
  }
}

filters.onchange = () => {
  Object.assign(listing, { older: [], newest: [], turn: listing.turn + 1 });
  showEvents();
};
byId("older").onclick = () => showEvents(true);
byId("login").onclick = () => location.replace(location.origin + location.pathname);
keepFresh();
