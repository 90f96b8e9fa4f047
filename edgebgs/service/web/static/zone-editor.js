"use strict";
// Shows zones over a picture, and edits one at a time. It needs dom.js and parts.css, and no server.
//
//   new ZoneEditor(frame, panel, { save, remove, describe, onToggle }).show(zones, whyNotSaved)
//
// frame: a positioned element that is exactly the picture's size. panel: where the legend and the form go.
// A zone is { name, points, ignore, own }; one whose `own` is false cannot be changed.
// save(zone, earlier) and remove(zone) may be async, and throw an Error to refuse.
// With `whyNotSaved`, or with no `save`, the text from describe(zone) is offered for copying instead.

class ZoneEditor {
  constructor(frame, panel, actions) {
    Object.assign(this, { frame, actions, zones: [], draft: null });
    const button = (className, text, onclick) => element("button", { type: "button", className, onclick }, text);
    this.drawn = element("div", { className: "zones" });
    this.outline = shape("polygon");
    this.canvas = element("div", { className: "draft", hidden: true, tabIndex: -1 }, sheet(this.outline));
    this.legend = element("div", { className: "legend" });
    this.add = button("draw", "Draw zone", () => this.open(null));
    this.name = element("input", { className: "name", maxLength: 100, ariaLabel: "Zone name" });
    this.ignore = element("input", { className: "ignore", type: "checkbox" });
    this.text = element("textarea", { readOnly: true, rows: 3, ariaLabel: "This zone as text" });
    this.message = element("p", { className: "hint message", role: "status" });
    this.buttons = {
      corner: button("add-corner", "Add corner", () => this.addCorner(this.freePlace())),
      undo: button("undo", "Undo", () => this.step(this.past, this.future)),
      remove: button("remove", "Delete zone", () => this.attempt(() => actions.remove(this.earlier))),
      cancel: button("cancel", "Cancel", () => this.close()),
      copy: button("copy primary", "Copy", () => this.copy()),
      save: element("button", { className: "save primary" }, "Save"),
    };
    this.form = element("form", { className: "editor", hidden: true },
      element("div", { className: "bar" }, this.name, element("label", {}, this.ignore, " Ignore motion here")),
      this.message, this.text, element("div", { className: "bar" }, ...Object.values(this.buttons)));
    this.form.oninput = () => this.render();
    this.form.onsubmit = (submit) => {
      submit.preventDefault();
      if (!this.buttons.save.disabled) this.attempt(() => actions.save(this.zone(), this.earlier));
    };
    this.canvas.onclick = (click) => click.target.closest(".corner") || this.addCorner(this.pointOf(click));
    frame.append(this.drawn, this.canvas);
    panel.append(this.legend, this.form);
    document.addEventListener("keydown", (press) => ZoneEditor.active === this && this.onKey(press));
    this.show([]);
  }

  show(zones, whyNotSaved = null) {
    const state = JSON.stringify([zones.map(({ name, points, ignore, own }) => [name, points, ignore, own]), whyNotSaved]);
    if (state === this.shown) return;
    Object.assign(this, { zones, whyNotSaved, shown: state, saves: Boolean(this.actions.save) && !whyNotSaved });
    this.legend.replaceChildren(...zones.map((zone) => element("button", {
      type: "button", className: `chip${zone.ignore ? " ignore" : ""}`, disabled: zone.own === false,
      title: zone.own === false ? "Shared by all cameras" : "Change this zone", onclick: () => this.open(zone),
    }, element("span", {}, zone.name), element("small", {}, zone.ignore ? "ignored" : "counts"))), this.add);
    this.render();
  }

  open(earlier) {
    ZoneEditor.active?.close();
    ZoneEditor.active = Object.assign(this, { earlier, draft: earlier?.points ?? [], past: [], future: [] });
    let number = 1;
    while (this.zones.some((zone) => zone.name === `zone_${number}`)) number++;
    this.name.value = earlier?.name ?? `zone_${number}`;
    this.ignore.checked = Boolean(earlier?.ignore);
    this.render();
    this.actions.onToggle?.(true);
    this.buttons.corner.focus({ preventScroll: true });
  }

  close() {
    ZoneEditor.active = this.draft = this.earlier = null;
    this.render();
    this.actions.onToggle?.(false);
    this.add.focus({ preventScroll: true });
  }

  zone() { return { name: this.name.value.trim(), points: this.draft, ignore: this.ignore.checked }; }

  flaw() {
    const { name, points } = this.zone();
    if (points.length < 3) return "Click three or more corners on the picture, or use Add corner and the arrow keys.";
    const twiceArea = points.reduce((sum, [x, y], index) => {
      const [[firstX, firstY], [nextX, nextY]] = [points[0], points[(index + 1) % points.length]];
      return sum + Math.abs((x - firstX) * (nextY - firstY) - (nextX - firstX) * (y - firstY));
    }, 0);
    if (twiceArea < 1e-4) return "This zone has no area. Move a corner off the line.";
    if (!name) return "Give the zone a name.";
    if (name !== this.earlier?.name && this.zones.some((zone) => zone.name === name)) return "Another zone has this name.";
    return null;
  }

  render() {
    const others = this.zones.filter((zone) => zone.name !== this.earlier?.name);
    const kind = (zone) => (zone.ignore ? "ignore" : "");
    this.drawn.replaceChildren(
      sheet(...others.map((zone) => shape("polygon", { points: zone.points.join(" "), class: kind(zone) }))),
      ...others.map((zone) => placed(element("span", { className: `label ${kind(zone)}` }, zone.name),
        zone.points.reduce((best, point) => (point[0] + point[1] < best[0] + best[1] ? point : best)))));
    this.canvas.hidden = this.form.hidden = !this.draft;
    this.legend.hidden = Boolean(this.draft);
    if (!this.draft) return;

    this.outline.setAttribute("points", this.draft.join(" "));
    this.outline.setAttribute("class", kind(this.zone()));
    const handles = this.handles();
    for (const spare of handles.splice(this.draft.length)) spare.remove();
    this.draft.forEach((point, index) => placed(handles[index] ?? this.canvas.appendChild(this.handle(index)), point));

    const flaw = this.flaw(), { save, copy, undo, remove } = this.buttons;
    this.message.classList.remove("refused");
    setText(this.message, flaw ?? this.whyNotSaved ?? "Drag a corner to move it. Delete removes it, Ctrl-Z undoes, Escape cancels.");
    Object.assign(save, { hidden: !this.saves, disabled: !this.saves || Boolean(flaw) });
    Object.assign(copy, { hidden: this.saves, disabled: Boolean(flaw), textContent: "Copy" });
    Object.assign(this.text, { hidden: this.saves, value: flaw || this.saves ? "" : this.actions.describe(this.zone()) });
    undo.disabled = !this.past.length;
    remove.hidden = !this.earlier || !this.saves;
  }

  handles() { return [...this.canvas.querySelectorAll(".corner")]; }

  handle(index) {
    const handle = element("button", { type: "button", className: "corner", ariaLabel: `Corner ${index + 1}` });
    const moved = (point) => this.draft.map((other, place) => (place === index ? point : other));
    let before = null;
    handle.onpointerdown = (down) => {
      handle.setPointerCapture(down.pointerId);
      before = this.draft;
    };
    handle.onpointermove = (move) => {
      if (!this.draft || !handle.hasPointerCapture(move.pointerId)) return;
      this.change(moved(this.pointOf(move)), this.draft === before);
    };
    handle.onkeydown = (press) => {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[press.key];
      const pace = press.shiftKey ? 0.05 : 0.01;
      if (way) this.change(moved(this.draft[index].map((part, axis) => ZoneEditor.fraction(part + way[axis] * pace))));
      else if (press.key === "Delete" || press.key === "Backspace") {
        this.change(this.draft.filter((_, place) => place !== index));
        (this.handles()[Math.max(0, index - 1)] ?? this.buttons.corner).focus();
      } else if (press.key === "Enter") this.addCorner(this.freePlace());
      else return;
      press.preventDefault();
    };
    return handle;
  }

  // Where a corner starts when there is no pointer: first a square, then the middle of the closing edge.
  freePlace() {
    const square = [[0.3, 0.3], [0.7, 0.3], [0.7, 0.7], [0.3, 0.7]];
    return square[this.draft.length] ?? this.draft[0].map((part, axis) => ZoneEditor.fraction((part + this.draft.at(-1)[axis]) / 2));
  }

  pointOf(pointer) {
    const box = this.frame.getBoundingClientRect();
    return [(pointer.clientX - box.left) / box.width, (pointer.clientY - box.top) / box.height].map(ZoneEditor.fraction);
  }

  addCorner(point) {
    this.change([...this.draft, point]);
    this.handles().at(-1).focus({ preventScroll: true });
  }

  change(points, undoable = true) {
    if (undoable) this.past.push(this.draft);
    Object.assign(this, { draft: points, future: [] });
    this.render();
  }

  step(from, to) {
    if (!from.length) return;
    to.push(this.draft);
    this.draft = from.pop();
    this.render();
  }

  onKey(press) {
    if (document.querySelector("dialog[open]")) return;
    const key = press.key.toLowerCase(), command = (press.ctrlKey || press.metaKey) && press.target !== this.name;
    if (key === "escape") this.close();
    else if (command && (key === "y" || (key === "z" && press.shiftKey))) this.step(this.future, this.past);
    else if (command && key === "z") this.step(this.past, this.future);
    else return;
    press.preventDefault();
  }

  copy() {
    // The newer clipboard interface is withheld from plain HTTP on other machines.
    this.text.select();
    if (document.execCommand("copy")) this.buttons.copy.textContent = "Copied";
  }

  async attempt(action) {
    try {
      await action();
      this.close();
    } catch (error) {
      this.message.textContent = error.message;
      this.message.classList.add("refused");
    }
  }

  static fraction(part) { return Math.round(Math.min(1, Math.max(0, part)) * 1000) / 1000; }
}
