"use strict";
// One camera: its live picture, health, zones and tuning. `call` and `pause` are page.js's.

class CameraCard {
  constructor(camera) {
    this.root = document.getElementById("camera").content.firstElementChild.cloneNode(true);
    Object.assign(this, { camera, path: `api/cameras/${camera.key}`, pressed: {} });
    this.find("h2").textContent = this.find("h2").title = camera.name;
    const zonePath = (zone) => `${this.path}/zones/${zone.key}`;
    this.editor = new ZoneEditor(this.find(".frame"), this.find(".zone-panel"), {
      save: (zone, earlier) => (earlier ? this.send("PUT", zonePath(earlier), zone) : this.send("POST", `${this.path}/zones`, zone)),
      remove: (zone) => this.send("DELETE", zonePath(zone)),
      describe: (zone) => this.asToml(zone),
      onToggle: (on) => this.press("draw", on),
    });
    for (const name of ["background", "tune"]) this.find(`button.${name}`).onclick = () => this.press(name, !this.pressed[name]);
    this.sliders = { threshold: this.find("[name=threshold]"), min_area: this.find("[name=min_area]") };
    for (const [name, slider] of Object.entries(this.sliders)) {
      slider.oninput = () => { this.sliding = true; this.showTuning(); };
      slider.onchange = () => this.tune({ [name]: this.tuning()[name] });
      slider.onblur = () => { this.sliding = false; };
    }
    this.find(".reset").onclick = () => this.tune({ threshold: null, min_area: null });
    this.find("img").onload = ({ target }) => this.root.style.setProperty("--aspect", target.naturalWidth / target.naturalHeight);
    new IntersectionObserver((seen) => { this.inView = seen.at(-1).isIntersecting; }).observe(this.root);
    this.keepPictureFresh();
  }

  find(selector) { return this.root.querySelector(selector); }

  press(name, on) {
    this.pressed[name] = on;
    this.find(`button.${name}[aria-pressed]`)?.setAttribute("aria-pressed", on);
    this.find(".tuning").hidden = this.find(".smallest").hidden = !this.pressed.tune;
    const wide = Boolean(this.pressed.tune || this.pressed.draw);
    this.root.classList.toggle("wide", wide);
    if (wide && on) this.root.scrollIntoView({ block: "nearest" });
  }

  update(camera, cannotSave) {
    Object.assign(this, { camera, cannotSave });
    if (camera.size) this.root.style.setProperty("--aspect", camera.size[0] / camera.size[1]);
    this.showState(camera.online && camera.reason ? "stale" : camera.state, camera.reason);
    if (!camera.reason && camera.online) {
      const flicker = camera.restless >= 0.05 ? `\n${Math.round(camera.restless * 100)}% is cluttered` : "";
      setText(this.find(".figures"), `${camera.fps.toFixed(1)} fps · ${camera.dropped} dropped${flicker}`);
    }
    const troubles = camera.outputs.filter((output) => output.fault).map((output) => `${output.name}: ${output.fault}`);
    setText(this.find(".trouble"), troubles.join("\n"));
    this.editor.show(camera.zones, cannotSave);
    for (const control of [...Object.values(this.sliders), this.find(".reset")]) control.disabled = Boolean(cannotSave);
    if (cannotSave) setText(this.find(".saved"), cannotSave);
    if (!this.sliding) {
      this.sliders.threshold.value = camera.threshold;
      this.sliders.min_area.value = Math.log10(camera.min_area || camera.least_area || 1e-5);
      this.showTuning(camera);
    }
  }

  showState(state, reason) {
    this.root.dataset.state = state;
    this.root.classList.toggle("dim", Boolean(reason));
    setText(this.find(".state"), state);
    setText(this.find(".why"), reason ?? "");
    this.find(".why").hidden = !reason;
    if (reason || !this.camera.online) setText(this.find(".figures"), "No pictures");
  }

  tuning() {
    return { threshold: Number(this.sliders.threshold.value), min_area: Number((10 ** this.sliders.min_area.value).toPrecision(2)) };
  }

  showTuning(values = this.tuning()) {
    const area = values.min_area ?? values.least_area ?? 0;
    setText(this.sliders.threshold.nextElementSibling, values.threshold.toFixed(2));
    setText(this.sliders.min_area.nextElementSibling, `${Number((100 * area).toPrecision(2))}%`);
    this.root.style.setProperty("--smallest", Math.sqrt(area / (this.root.style.getPropertyValue("--aspect") || 1)));
  }

  async tune(values) {
    const outcome = await this.send("PATCH", this.path, values).then(() => "Saved, and in force.", (error) => error.message);
    this.sliding = false;
    setText(this.find(".saved"), outcome);
  }

  async send(method, path, body) {
    this.update(await (await call(path, { method, body, seconds: 30 })).json(), this.cannotSave);
  }

  asToml(zone) {
    const key = (name) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name));
    const points = zone.points.map((point) => `[${point.join(", ")}]`).join(", ");
    return `[cameras.${key(this.camera.name)}.zones.${key(zone.name)}]\npoints = [${points}]\n${zone.ignore ? "ignore = true\n" : ""}`;
  }

  async keepPictureFresh() {
    for (; !this.gone; await pause(Math.max(100, 25 * this.root.parentNode?.childElementCount || 0))) {
      const [image, stale] = [this.find("img"), this.root.classList.contains("dim") || !this.camera.online];
      if (document.hidden || !this.inView || !this.camera.size || (stale && image.src)) continue;
      const view = this.pressed.background ? "background" : this.pressed.tune ? "tuning" : "overlay";
      const picture = await call(`${this.path}/${view}.jpg`).then((reply) => reply.blob()).catch(() => null);
      if (!picture) continue;
      const earlier = image.src;
      image.src = URL.createObjectURL(picture);
      URL.revokeObjectURL(earlier);
    }
  }
}
