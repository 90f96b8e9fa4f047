// The page of a scan: what could not be read, a timeline for each camera, and the events.

const scan = JSON.parse(document.getElementById("data").textContent);
const PAGE = 300, LONGEST_LIST = 1000, TICKS = 4;
const TIMED_BY = { names: "times from names", metadata: "times from metadata", start: "times from the start given", nothing: "no dates" };
const count = (number, word) => `${number.toLocaleString()} ${word}${number === 1 ? "" : "s"}`;
const lasting = (seconds) => (seconds < 5400 ? `${(seconds / 60).toFixed(1)} min` : `${(seconds / 3600).toFixed(1)} h`);

// Times are shown as the cameras' own wall showed them, wherever the page is opened.
const wall = (time) => time.slice(0, 23);
const seconds = (place) => (typeof place === "string" ? Date.parse(`${wall(place)}Z`) / 1000 : place);
const dayOf = (time) => new Date(1000 * time).toISOString().slice(0, 10);

const events = scan.events.map((event) => ({
  ...event,
  time: event.start && wall(event.start),
  at: seconds(event.start ?? event.time_s),
}));
const days = new Set();
for (const camera of scan.cameras) {
  camera.dated = camera.timed_by !== "nothing";
  camera.covered = camera.covered.map(([place, length]) => [seconds(place), seconds(place) + length]);
  for (const [first, last] of camera.dated ? camera.covered : []) {
    for (let time = first - (first % 86400); time < last; time += 86400) days.add(dayOf(time));
  }
}

function listing(title, lines, properties = {}) {
  const shown = lines.length > LONGEST_LIST ? [...lines.slice(0, LONGEST_LIST), `And ${lines.length - LONGEST_LIST} more.`] : lines;
  return element("details", properties, element("summary", {}, title), element("ul", {}, ...shown.map((line) => element("li", {}, line))));
}

function choice(label, all, names) {
  const options = [...names].map((name) => element("option", { value: name }, name));
  const onchange = () => show(PAGE);
  return element("select", { ariaLabel: label, hidden: options.length < 2, onchange }, element("option", { value: "" }, all), ...options);
}

const cameraChoice = choice("Camera", "All cameras", scan.cameras.map((camera) => camera.name));
const dayChoice = choice("Day", "All days", [...days].sort());
const zoneChoice = choice("Zone", "All zones", new Set(events.flatMap((event) => event.zones)));
const lanes = element("div"), shelf = element("section", { className: "panel" });
const more = element("button", { className: "more" }, "Show more");
const list = new EventList(shelf);

function lane(camera, chosen, [first, last]) {
  const share = (time) => Math.min(1, Math.max(0, (time - first) / (last - first)));
  // Of things that fall on one spot only the first is drawn, so that a month costs no more than a day.
  const placed = (items, span, make) => {
    const taken = new Set();
    return items.flatMap((item) => {
      const [left, right] = span(item).map(share), spot = Math.floor(1000 * left);
      if (taken.has(spot) && right - left < 0.001) return [];
      taken.add(spot);
      const made = make(item);
      Object.assign(made.style, { left: `${100 * left}%`, width: `${100 * Math.max(right - left, 0.001)}%` });
      return [made];
    });
  };
  const covered = placed(camera.covered.filter(([from, to]) => to > first && from < last), (span) => span, () => element("span"));
  const marks = placed(chosen, (event) => [event.at, event.at + event.duration_s], (event) =>
    element("button", { title: `${EventList.when(event)} · ${EventList.summary(event)}`, onclick: () => open(event) }));
  const label = (time) => (camera.dated
    ? new Date(1000 * time).toISOString().slice(...(last - first > 86400 ? [5, 16] : [11, 19])).replace("T", " ")
    : EventList.when({ time_s: time }));
  const ticks = Array.from({ length: TICKS + 1 }, (_, tick) => element("span", {}, label(first + ((last - first) * tick) / TICKS)));
  const title = `${camera.name} · ${count(chosen.length, "event")} · ${count(camera.files, "file")}, ${TIMED_BY[camera.timed_by]}`;
  return element("div", { className: "lane" }, element("h2", { title }, title),
    element("div", { className: "track" }, ...covered, ...marks), element("div", { className: "axis" }, ...ticks),
    ...(camera.notes.length ? [listing(count(camera.notes.length, "note"), camera.notes)] : []));
}

function open(event) {
  EventList.prototype.open.call(list, event);
  list.dialog.querySelector(".details p").append(` · ${event.file} at ${EventList.when({ time_s: event.file_time_s })}`);
}
list.open = open;

function show(most) {
  const cameras = scan.cameras.filter((camera) => camera.covered.length && [camera.name, ""].includes(cameraChoice.value));
  const midnight = dayChoice.value && seconds(`${dayChoice.value}T00:00:00.000`);
  const chosen = events.filter((event) => [event.camera, ""].includes(cameraChoice.value)
    && (!zoneChoice.value || event.zones.includes(zoneChoice.value))
    && (!midnight || (event.at < midnight + 86400 && event.at + event.duration_s >= midnight)));
  const range = (dated) => {
    const spans = cameras.filter((camera) => camera.dated === dated).flatMap((camera) => camera.covered);
    const first = spans.reduce((least, [from]) => Math.min(least, from), Infinity);
    const last = spans.reduce((latest, [, to]) => Math.max(latest, to), -Infinity);
    return midnight && dated ? [Math.max(first, midnight), Math.min(last, midnight + 86400)] : [first, last];
  };
  const ranges = [range(false), range(true)];
  lanes.replaceChildren(...cameras.map((camera) =>
    lane(camera, chosen.filter((event) => event.camera === camera.name), ranges[Number(camera.dated)])));
  list.show(chosen.slice(0, most));
  Object.assign(more, { hidden: chosen.length <= most, onclick: () => show(most + PAGE) });
}

const total = (items, key) => items.reduce((sum, item) => sum + item[key], 0);
document.body.append(
  element("header", {}, element("h1", {}, `${count(events.length, "event")} in ${lasting(total(scan.cameras, "seconds"))} of video`),
    element("p", {}, `They last ${lasting(total(events, "duration_s"))} in all. Times are in ${scan.timezone}.`)),
  ...(scan.problems.length ? [listing(`Could not be read: ${scan.problems.length}`, scan.problems, { className: "panel problems", open: true })] : []),
  element("section", { className: "panel" }, element("div", { className: "bar" }, cameraChoice, dayChoice, zoneChoice), lanes,
    element("p", { className: "hint" }, "Green is motion, grey was scanned, and black has no video.")),
  shelf, more);
show(PAGE);
