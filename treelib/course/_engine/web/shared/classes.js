// How a class looks, and sums over class counts.

const classColour = (label) => PALETTE.colours[label % PALETTE.colours.length];

// The corners of a marker of radius 1. Every second corner is drawn in to `inner`, which makes stars.
function corners(count, turn, inner = 1) {
  return Array.from({ length: count }, (_, i) => {
    const angle = 2 * Math.PI * (i / count + turn);
    const reach = i % 2 ? inner : 1;
    return [1.25 * reach * Math.sin(angle), -1.25 * reach * Math.cos(angle)];
  });
}

// By matplotlib's marker codes, so that a class has the same shape here as in the book's pictures.
const MARKER_CORNERS = {
  "^": corners(3, 0), v: corners(3, 1 / 2), "<": corners(3, 3 / 4), s: corners(4, 1 / 8), D: corners(4, 0),
  p: corners(5, 0), h: corners(6, 0), P: corners(8, 0, 0.45), X: corners(8, 1 / 8, 0.45), "*": corners(10, 0, 0.5),
};

const circlePath = (x, y, r) => `M${x - r},${y}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
const linePath = (points) => points.map(([x, y], i) => `${i ? "L" : "M"}${x.toFixed(1)},${y.toFixed(1)}`).join("");

function markerPath(label, x, y, r) {
  const shape = MARKER_CORNERS[PALETTE.markers[label % PALETTE.markers.length]];
  return shape ? `${linePath(shape.map(([dx, dy]) => [x + r * dx, y + r * dy]))}Z` : circlePath(x, y, r);
}

const swatch = (width, ...shapes) => svg("svg", { width, height: 14, "aria-hidden": "true" }, shapes);
const keyed = (picture, ...text) => h("span", { class: "tl-key" }, picture, h("span", {}, text));

// A class's marker, followed by some text.
const classKey = (label, ...text) =>
  keyed(swatch(14, svg("path", { d: markerPath(label, 7, 7.5, 5), fill: classColour(label) })), text);
const ringKey = () => keyed(swatch(14, svg("path", { d: circlePath(7, 7, 6), class: "tl-rings" })), "mistake");
const lineKey = (look, text) => keyed(swatch(24, svg("path", { d: "M1,7H23", class: `tl-line tl-${look}` })), text);
const legend = (...keys) => h("div", { class: "tl-legend" }, keys);
const classLegend = (classes, ...more) => legend(classes.map((name, label) => classKey(label, name)), more);

function shareBar(counts) {
  const part = (count, label) => h("span", { style: `flex: ${count}; background: ${classColour(label)}` });
  return h("span", { class: "tl-shares" }, counts.map(part));
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const majority = (counts) => counts.indexOf(Math.max(...counts));
const sharesOf = (counts) => counts.filter(Boolean).map((count) => count / sum(counts));

// A dot is [first feature, second feature, class].
function countClasses(dots, classes) {
  const counts = classes.map(() => 0);
  for (const dot of dots) counts[dot[2]] += 1;
  return counts;
}

const MEASURES = {
  gini: { name: "Gini", of: (counts) => 1 - sum(sharesOf(counts).map((p) => p * p)) },
  entropy: { name: "Entropy", of: (counts) => sum(sharesOf(counts).map((p) => -p * Math.log2(p))) },
  error: { name: "Error rate", of: (counts) => 1 - Math.max(...sharesOf(counts)) },
};

// Four decimals. No impurity or fall is below zero, though rounding error can say so.
const decimals = (value) => Math.max(value, 0).toFixed(4);

// A measure's arithmetic with the counts filled in, as pieces that a line may break between.
function working(measure, counts) {
  const share = (count) => `${count}/${sum(counts)}`;
  const seen = counts.filter(Boolean);
  const terms = {
    gini: ["1", ...seen.map((count) => `− (${share(count)})²`)],
    entropy: seen.map((count) => `− ${share(count)} × log₂(${share(count)})`),
    error: ["1", `− ${share(Math.max(...counts))}`],
  };
  return terms[measure].map((text) => term(text));
}

const term = (...parts) => [h("span", { class: "tl-term" }, parts), " "];
