"use strict";
// Names come from users, so they are only ever set as text. These are plain scripts, since a page opened
// from a disk cannot load modules.

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// A drawing over a picture, in fractions of it.
const sheet = (...shapes) => shape("svg", { class: "sheet", viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...shapes);

function placed(item, [x, y]) {
  Object.assign(item.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  return item;
}

// Leaves unchanged text alone, so that a selection survives and screen readers do not repeat it.
function setText(item, text) {
  if (item.textContent !== text) item.textContent = text;
}
