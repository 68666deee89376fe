// The frame of an explorer, and its controls. Each control is an element with a few methods added.

// Fill the root: a one-line instruction, then everything else.
function card(root, instruction, ...parts) {
  put(root, h("p", { class: "tl-instruction" }, instruction), parts);
}

const row = (...parts) => h("div", { class: "tl-row" }, parts);
const note = (...parts) => h("p", { class: "tl-note" }, parts);
const strong = (...parts) => h("b", {}, parts);
const plural = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

// Panels stand side by side where there is room, and stack on a phone.
const panels = (...parts) => h("div", { class: "tl-panels" }, parts);
const panel = (title, ...parts) =>
  h("div", { class: "tl-panel" }, title && h("p", { class: "tl-title" }, title), parts);

// aria-disabled, unlike disabled, lets a button keep the keyboard's focus.
function button(text, onPress, { primary = false, label = null } = {}) {
  const element = h("button", { type: "button", class: `tl-button${primary ? " tl-primary" : ""}` }, text);
  element.enable = (on) => element.setAttribute("aria-disabled", String(!on));
  const onclick = () => element.getAttribute("aria-disabled") !== "true" && onPress();
  return fill(element, { onclick, "aria-label": label });
}

// One of a few options, given as [value, text] pairs. set() does not call onChange.
function choice(label, options, value, onChange) {
  const buttons = options.map(([option, text]) =>
    button(text, () => {
      element.set(option);
      onChange(option);
    }),
  );
  const element = h(
    "div",
    { class: "tl-choice", role: "group", "aria-label": label },
    h("span", { "aria-hidden": "true" }, label),
    h("div", {}, buttons),
  );
  element.set = (chosen) =>
    buttons.forEach((each, i) => each.setAttribute("aria-pressed", String(options[i][0] === chosen)));
  element.set(value);
  return element;
}

// A slider over the whole numbers 0 to max; text(i) words a position. set() does not call onChange.
function slider({ label, max, value = 0, text = (i) => String(i), onChange }) {
  const oninput = () => {
    element.set(input.valueAsNumber);
    onChange(input.valueAsNumber);
  };
  const input = h("input", { type: "range", min: 0, max, oninput });
  const shown = h("b", { "aria-hidden": "true" });
  const element = h("label", { class: "tl-slider" }, h("span", {}, label, " ", shown), input);
  element.set = (position) => {
    input.value = position;
    input.setAttribute("aria-valuetext", text(position));
    input.style.setProperty("--filled", `${(100 * position) / (max || 1)}%`);
    shown.textContent = text(position);
  };
  element.set(value);
  return element;
}

// Frames 0 to count - 1 on a slider, with play, pause and step. Call go(i) to show the first one.
function player({ label, count, text = (i) => String(i), interval = 900, onFrame }) {
  let frame = 0;
  let timer = null;
  const pause = () => {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  };
  const show = (next) => {
    frame = clamp(Math.round(next), 0, count - 1);
    track.set(frame);
    back.enable(frame > 0);
    forward.enable(frame < count - 1);
    onFrame(frame);
  };
  const go = (next) => {
    pause();
    show(next);
  };
  const advance = () => {
    if (!element.isConnected) return pause();
    show(frame + 1);
    if (frame === count - 1) pause();
  };
  const toggle = () => {
    if (timer) return pause();
    play.textContent = "Pause";
    timer = setInterval(advance, interval);
    if (frame === count - 1) show(0);
    else advance();
  };
  const play = fill(button("Play", toggle, { primary: true }), { style: "min-width: 5em" });
  const back = button("Back", () => go(frame - 1));
  const forward = button("Step", () => go(frame + 1));
  const track = slider({ label, max: count - 1, text, onChange: go });
  const element = row(h("div", { class: "tl-buttons" }, play, back, forward), track);
  element.go = go;
  return element;
}

// A sentence that screen readers announce whenever say() changes it.
function readout() {
  const element = h("p", { class: "tl-readout", "aria-live": "polite", "aria-atomic": "true" });
  element.say = (...parts) => {
    const next = h("span", {}, parts);
    if (next.textContent !== element.textContent) put(element, next);
  };
  return element;
}

// A number in a readout or table, named so that a test can find it.
const figure = (name, value) => h("b", { "data-figure": name }, String(value));

// A table whose first row and first column are headings.
function table(head, ...rows) {
  const heading = (cell, scope) => (cell === "" ? h("td") : h("th", { scope }, cell));
  const line = ([first, ...cells]) => h("tr", {}, heading(first, "row"), cells.map((cell) => h("td", {}, cell)));
  return h(
    "table",
    { class: "tl-table" },
    h("thead", {}, h("tr", {}, head.map((cell) => heading(cell, "col")))),
    h("tbody", {}, rows.map(line)),
  );
}

function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
