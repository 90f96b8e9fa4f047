// A frame from each camera to draw zones on, and the text that gives them to a scan.

const cameras = JSON.parse(document.getElementById("data").textContent);

// Inside double quotes, each kind of shell gives these characters a meaning of its own.
const asOption = ({ name, points, ignore }) =>
  (ignore ? `--ignore ${points.flat()}` : `--zone "${name.replace(/["$`\\!%]/g, "_")}:${points.flat()}"`);
const asTable = (camera, { name, points, ignore }) =>
  `[cameras.${JSON.stringify(camera)}.zones.${JSON.stringify(name)}]\npoints = ${JSON.stringify(points)}\n${ignore ? "ignore = true\n" : ""}`;

function panelFor(camera) {
  const answer = (ariaLabel, rows) => element("textarea", { className: "answer", readOnly: true, rows, ariaLabel, onfocus() { this.select(); } });
  const [options, tables] = [answer("Options", 2), answer("Config", 4)];
  const frame = element("div", { className: "frame" }, element("img", { src: camera.picture, alt: "", draggable: false }));
  const tools = element("div");
  const keep = (zones) => {
    editor.show(camera.zones = zones);
    options.value = zones.map(asOption).join(" ");
    tables.value = zones.map((zone) => asTable(camera.name, zone)).join("\n");
  };
  const without = (gone) => camera.zones.filter((zone) => zone.name !== gone?.name);
  const editor = new ZoneEditor(frame, tools, {
    save: (zone, earlier) => keep([...without(earlier), zone]),
    remove: (zone) => keep(without(zone)),
  });
  keep(camera.zones);
  return element("section", { className: "panel" }, element("div", { className: "title" }, element("h2", {}, camera.name)), frame, tools,
    element("p", { className: "hint" }, "Scan again with these options in place of --draw-zones. They apply to every camera:"), options,
    element("p", { className: "hint" }, "Or, for this camera alone, put this in a file and give it as --config:"), tables);
}

document.body.append(element("h1", {}, "Draw zones"), ...cameras.map(panelFor));
