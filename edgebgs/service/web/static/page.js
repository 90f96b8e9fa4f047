"use strict";
// Names come from users' files, so they are only ever set as text.

const EVENT_NAMES = {
  motion_start: "Motion", motion_end: "Motion ended", scene_change: "Scene change", offline: "Offline", online: "Online",
};
const cards = [];
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const get = (path) => fetch(new URL(path, location.origin + location.pathname));
const tomlKey = (name) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name));

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

const polygon = (zone) => shape("polygon", { points: zone.points.join(" "), class: zone.ignore ? "ignore" : "" });

class Card {
  constructor(camera, index) {
    this.root = document.getElementById("camera").content.firstElementChild.cloneNode(true);
    Object.assign(this, { name: camera.name, index, points: [], view: "overlay", drawn: null });
    this.find("h2").textContent = camera.name;
    this.find(".zones").append(...camera.zones.map(polygon));
    this.toggle(".background", (on) => { this.view = on ? "background" : "overlay"; });
    this.toggle(".draw", (on) => {
      this.root.classList.toggle("drawing", on);
      this.find(".editor").hidden = !on;
      this.points = [];
      this.showDraft();
    });
    this.find("svg").onclick = (click) => this.addPoint(click);
    this.find(".undo").onclick = () => { this.points.pop(); this.showDraft(); };
    this.find(".editor").oninput = () => this.showDraft();
    this.find(".copy").onclick = () => {
      // The newer clipboard interface is withheld from plain HTTP on other machines.
      this.find("textarea").select();
      if (document.execCommand("copy")) this.find(".copy").textContent = "Copied";
    };
    new IntersectionObserver((seen) => { this.inView = seen.at(-1).isIntersecting; }).observe(this.root);
    document.getElementById("cameras").append(this.root);
    this.keepPictureFresh();
  }

  find(selector) { return this.root.querySelector(selector); }

  toggle(selector, act) {
    const button = this.find(selector);
    button.onclick = () => {
      const on = button.getAttribute("aria-pressed") !== "true";
      button.setAttribute("aria-pressed", on);
      act(on);
    };
  }

  update(camera) {
    this.online = camera.online;
    this.root.dataset.state = this.find(".state").textContent = camera.state;
    const age = camera.frame_age_s;
    const shownAge = age === null ? "–" : age < 10 ? `${Math.round(age * 1000)} ms` : `${Math.round(age)} s`;
    const lens = camera.restless >= 0.05 ? ` · ${Math.round(camera.restless * 100)}% flickers: wind, or a web on the lens?` : "";
    this.find(".figures").textContent = `${camera.fps.toFixed(1)} fps · age ${shownAge} · ${camera.dropped} dropped${lens}`;
  }

  addPoint(click) {
    if (!this.root.classList.contains("drawing")) return;
    const box = this.find("svg").getBoundingClientRect();
    const fraction = (part) => Math.round(Math.min(1, Math.max(0, part)) * 1000) / 1000;
    this.points.push([fraction((click.clientX - box.left) / box.width), fraction((click.clientY - box.top) / box.height)]);
    this.showDraft();
  }

  showDraft() {
    const ignore = this.find("input.ignore").checked;
    const corners = this.points.map(([x, y]) => shape("line", { x1: x, y1: y, x2: x, y2: y }));
    this.find(".draft").replaceChildren(polygon({ points: this.points, ignore }), ...corners);
    const lines = [
      `[cameras.${tomlKey(this.name)}.zones.${tomlKey(this.find(".name").value || "zone")}]`,
      `points = [${this.points.map((point) => `[${point.join(", ")}]`).join(", ")}]`,
      ...(ignore ? ["ignore = true"] : []),
    ];
    const ready = this.points.length >= 3;
    this.find("textarea").value = ready ? `${lines.join("\n")}\n` : "";
    Object.assign(this.find(".copy"), { disabled: !ready, textContent: "Copy TOML" });
  }

  async keepPictureFresh() {
    for (;; await pause(Math.max(100, 25 * cards.length))) {
      if (document.hidden || !this.inView || !this.online) continue;
      const picture = await get(`cameras/${this.index}/${this.view}.jpg`).then((r) => r.ok && r.blob()).catch(() => null);
      if (!picture) continue;
      const earlier = this.drawn;
      this.find("img").src = this.drawn = URL.createObjectURL(picture);
      URL.revokeObjectURL(earlier);
    }
  }
}

function eventRow(event) {
  const row = Object.assign(element("li"), { className: event.type, title: event.reason || "" });
  const when = event.time ? new Date(event.time).toLocaleTimeString() : `${event.time_s.toFixed(1)} s`;
  const details = [event.source, ...(event.zones || []), ...(event.duration_s ? [`${event.duration_s.toFixed(1)} s`] : [])];
  row.append(element("time", when), element("b", EVENT_NAMES[event.type]), element("span", details.join(" · ")));
  return row;
}

async function keepStatusFresh() {
  const summary = document.getElementById("summary");
  for (;; await pause(500)) {
    if (document.hidden) continue;
    const status = await get("status").then((reply) => reply.json()).catch(() => null);
    if (!status) {
      summary.textContent = "Cannot reach edgebgs. Retrying…";
      for (const card of cards) card.update({ state: "offline", fps: 0, frame_age_s: null, dropped: "?" });
      continue;
    }
    if (cards.some((card, index) => card.name !== status.cameras[index]?.name)) return location.reload();
    status.cameras.forEach((camera, index) => (cards[index] ??= new Card(camera, index)).update(camera));
    summary.textContent = `${status.cameras.filter((camera) => camera.online).length} of ${cards.length} cameras online`;
    document.getElementById("events").replaceChildren(...status.events.map(eventRow));
  }
}

keepStatusFresh();
