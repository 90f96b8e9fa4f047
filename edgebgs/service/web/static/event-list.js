"use strict";
// Events under day headings. A click shows one's picture, box and clip. It needs dom.js and parts.css, and no server.
//
//   new EventList(root).show(events)
//
// An event is { id, camera, type, time, time_s, duration_s, open, zones, reason, boxes, objects, thumbnail, snapshot, clip }.
// Only id and camera are required. The last three are URLs, `boxes` are drawn on the snapshot,
// and with no `time` an event goes under its camera's name.

class EventList {
  static TITLES = {
    motion: "Motion", scene_change: "Scene change", offline: "Offline", online: "Online", fault: "Fault", recovered: "Recovered",
  };

  constructor(root) {
    Object.assign(this, { rows: new Map(), list: element("ol", { className: "events" }), dialog: element("dialog") });
    this.dialog.onclick = (click) => click.target === this.dialog && this.dialog.close();
    this.dialog.onclose = () => this.dialog.open || this.dialog.replaceChildren();
    root.append(this.list, this.dialog);
  }

  // Rows that have not changed stay in place, with their pictures and the focus.
  show(events) {
    const rows = new Map();
    const keep = (key, state, make) => rows.set(key, this.rows.get(key)?.state === state ? this.rows.get(key) : { state, item: make() });
    for (const event of events) {
      const day = event.time ? new Date(event.time).toLocaleDateString([], { dateStyle: "full" }) : event.camera;
      if (!rows.has(`day ${day}`)) keep(`day ${day}`, "", () => element("li", { className: "day" }, day));
      const key = `event ${event.camera} ${event.id}`;
      keep(key, JSON.stringify([event.open, event.thumbnail, EventList.summary(event)]), () => this.row(event, key));
      rows.get(key).event = event;
    }
    for (const [key, { item }] of this.rows) if (rows.get(key)?.item !== item) item.remove();
    let next = this.list.firstChild;
    for (const { item } of rows.values()) {
      if (item === next) next = next.nextSibling;
      else this.list.insertBefore(item, next);
    }
    this.rows = rows;
  }

  row(event, key) {
    // The best picture replaces the first when the event ends, and a browser would keep showing the old one.
    const source = event.thumbnail + (event.open ? "?open" : "");
    const picture = event.thumbnail ? [element("img", { src: source, alt: "", loading: "lazy" })] : [];
    const words = element("div", {}, element("b", {}, event.camera), element("time", {}, EventList.when(event)),
      element("span", {}, EventList.summary(event)));
    return element("li", { className: event.type ?? "motion" },
      element("button", { type: "button", onclick: () => this.open(this.rows.get(key).event) }, ...picture, words));
  }

  open(event) {
    const objects = event.objects ?? [], media = [];
    if (event.snapshot) {
      const paths = sheet(...objects.map((one) => shape("polyline", { points: one.path.join(" ") })),
        ...(event.boxes ?? []).map(([x, y, width, height]) => shape("rect", { x, y, width, height })));
      const picture = element("img", { src: event.snapshot + (event.open ? "?open" : ""), alt: "The event's best moment" });
      media.push(element("a", { className: "still", href: event.snapshot, target: "_blank" }, picture, paths));
    }
    if (event.clip) {
      media.push(element("video", { src: event.clip, controls: true, autoplay: true, muted: true, playsInline: true }));
    }
    const percent = (share, digits) => `${Number((100 * share).toPrecision(digits))}%`;
    const reasons = objects.map((one) => element("li", {},
      `Object ${one.id}: up to ${percent(one.area, 2)} of the frame, with a confidence of ${percent(one.confidence, 2)}.`));
    const date = event.time ? `${new Date(event.time).toLocaleDateString([], { dateStyle: "medium" })}, ` : "";
    this.dialog.replaceChildren(element("div", { className: "details" },
      element("div", { className: "title" }, element("h2", {}, `${event.camera} · ${date}${EventList.when(event)}`),
        element("button", { type: "button", className: "close", onclick: () => this.dialog.close() }, "Close")),
      element("div", { className: "media" }, ...media),
      element("p", {}, EventList.summary(event)),
      element("ul", { className: "hint" }, ...reasons)));
    this.dialog.showModal();
  }

  static when(event) {
    if (event.time) return new Date(event.time).toLocaleTimeString();
    const whole = Math.floor(event.time_s ?? 0), two = (number) => String(number).padStart(2, "0");
    return `${Math.floor(whole / 3600)}:${two(Math.floor(whole / 60) % 60)}:${two(whole % 60)}`;
  }

  static summary(event) {
    const lasted = event.open ? "going on" : event.duration_s == null ? null : `${event.duration_s.toFixed(1)} s`;
    return [EventList.TITLES[event.type ?? "motion"], lasted, event.zones?.join(", "), event.reason].filter(Boolean).join(" · ");
  }
}
