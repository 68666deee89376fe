// One cut that the reader drags across a plane, stopping at each candidate threshold (see explore/_cuts.py).
// Returns {controls, view, moveNear, start}. onMove is given the cut and its scores; start() shows the first.
function movableCut(data, state, save, onMove) {
  const { dots, classes, features, thresholds } = data;
  let { feature, criterion } = state;
  let index;
  const view = plane(data, 1.08);
  const grip = handle(view, { role: "slider", "aria-label": "Threshold of the cut" }, (across, up) =>
    moveTo(index + across + up),
  );
  const usable = features.map((name, f) => [f, name]).filter(([f]) => thresholds[f].length);
  const featureChoice = choice("Ask about", usable, feature, (next) => {
    feature = next;
    moveTo(Math.floor(thresholds[feature].length * 0.75));
  });
  const criteria = ["gini", "entropy"].map((key) => [key, MEASURES[key].name]);
  const criterionChoice = choice("Measure", criteria, criterion, (next) => {
    criterion = next;
    moveTo(index);
  });
  const showBest = () => {
    [feature, index] = data.best[criterion][0];
    featureChoice.set(feature);
    moveTo(index);
  };

  function moveNear(value) {
    const distances = thresholds[feature].map((threshold) => Math.abs(threshold / 2 - value / 2));
    moveTo(distances.indexOf(Math.min(...distances)));
  }

  function moveTo(next) {
    const options = thresholds[feature];
    index = clamp(next, 0, options.length - 1);
    const threshold = options[index];
    const question = `${features[feature]} > ${threshold}?`;
    const sides = [false, true].map((yes) => countClasses(dots.filter((dot) => dot[feature] > threshold === yes), classes));
    const all = countClasses(dots, classes);
    const impurity = MEASURES[criterion].of;
    const weighted = sum(sides.map((side) => sum(side) * impurity(side))) / dots.length;
    const isBest = data.best[criterion].some(([f, i]) => f === feature && i === index);

    const tree = readTree({ cuts: [[0, feature, threshold]], says: [all, ...sides].map(majority) });
    grip.at = partWay(data.limits, 0.96, 0.04).map((value, f) => (f === feature ? threshold : value));
    fill(grip, {
      "aria-orientation": feature ? "vertical" : "horizontal", "aria-valuetext": question,
      "aria-valuenow": threshold, "aria-valuemin": options[0], "aria-valuemax": options.at(-1),
    });
    view.show(`${plural(dots.length, "dot")}, cut by the question ${question}`, {
      tree, dots, cut: { box: tree[0].box, feature, threshold }, over: (at) => sideTags(at, feature, threshold),
    });
    const fall = impurity(all) - weighted;
    onMove({ feature, index, threshold, question, criterion, all, sides, impurity, weighted, fall, isBest });
    save({ feature, threshold, criterion, no: sides[0], yes: sides[1], impurity: weighted, fall });
  }

  pointing(view, (point) => moveNear(point[feature]));
  const controls = row(featureChoice, criterionChoice, button("Show the best cut", showBest));
  return { controls, view, moveNear, start: () => moveNear(state.threshold) };
}

function sideTags({ px, py, left, top }, feature, threshold) {
  const tag = (text, x, y, anchor) => svg("text", { class: "tl-tag", x, y, "text-anchor": anchor }, text);
  return feature
    ? [tag("no", left + 6, py(threshold) + 16, "start"), tag("yes", left + 6, py(threshold) - 8, "start")]
    : [tag("no", px(threshold) - 7, top + 15, "end"), tag("yes", px(threshold) + 7, top + 15, "start")];
}

// "4 healthy, 2 faulty", each with its marker.
function countKeys(classes, counts, name) {
  return counts.map((count, label) => classKey(label, figure(`${name}-${label}`, count), ` ${classes[label]}`));
}

const fallName = (criterion) => (criterion === "entropy" ? "information gain" : "fall");
const unitOf = (criterion) => (criterion === "entropy" ? " bits" : "");
