// The same dots at each angle, divided by a tree's staircase and by logistic regression's line.
define("rotation", (root, data, state, save) => {
  const { classes, frames, limits } = data;
  const [treeView, lineView] = [plane(data, 1.04), plane(data, 1.04)];
  const said = readout();
  const leafCounts = frames.map(({ angle, tree }) => [angle, tree.cuts.length + 1]);
  const [step, end] = [frames[1].angle, frames.at(-1).angle];
  const turning = player({ label: "Angle", count: frames.length, text: (i) => `${frames[i].angle}°`, interval: 260, onFrame: show });
  const curve = chart({
    x: { name: "angle", limits: [0, end], ticks: frames.filter(({ angle }) => angle % 15 === 0).map(({ angle }) => [angle, `${angle}°`]) },
    y: countAxis("leaves that the tree needs", Math.max(...leafCounts.map(([, count]) => count)), 1.25),
    height: 120,
    onPick: (angle) => turning.go(angle / step),
  });

  // The part of the plane where one class outscores each other: trim a polygon by one straight line at a time.
  function regionOf(weights, label) {
    const [[left, right], [bottom, top]] = limits;
    return weights.reduce((polygon, rival) => {
      const lead = ([x, y]) => sum([x, y, 1].map((value, i) => value * (weights[label][i] - rival[i])));
      return polygon.flatMap((from, i) => {
        const to = polygon[(i + 1) % polygon.length];
        const [a, b] = [lead(from), lead(to)];
        const crossing = from.map((value, f) => value + ((to[f] - value) * a) / (a - b));
        return [...(a >= 0 ? [from] : []), ...(a >= 0 !== b >= 0 ? [crossing] : [])];
      });
    }, [[left, bottom], [right, bottom], [right, top], [left, top]]);
  }

  function regionShapes({ px, py }, weights) {
    const onFrame = (from, to) => [0, 1].some((f) => from[f] === to[f] && limits[f].includes(from[f]));
    const pathThrough = (points) => linePath(points.map(([x, y]) => [px(x), py(y)]));
    return weights.map((_, label) => {
      const polygon = regionOf(weights, label);
      const edges = polygon.map((from, i) => [from, polygon[(i + 1) % polygon.length]]).filter((edge) => !onFrame(...edge));
      return [
        svg("path", { class: "tl-tint", fill: classColour(label), d: pathThrough(polygon) }),
        svg("path", { class: "tl-cut", "stroke-width": 2, d: edges.map(pathThrough).join("") }),
      ];
    });
  }

  function show(i) {
    const { angle, weights, tree_wrong: treeWrong, line_wrong: lineWrong } = frames[i];
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180));
    const dots = data.dots.map(([x, y, label]) => [x * cos - y * sin, x * sin + y * cos, label]);
    const leaves = leafCounts[i][1];
    const lines = classes.length === 2 ? "one straight line" : "straight lines";
    treeView.show(`The tree's ${plural(leaves, "box", "boxes")} at ${angle} degrees`, {
      tree: readTree(frames[i].tree), dots, rings: treeWrong.map((row) => dots[row]),
    });
    lineView.show(`The same dots, divided by ${lines}`, {
      dots, rings: lineWrong.map((row) => dots[row]), under: (at) => regionShapes(at, weights),
    });
    curve.show(`Leaves at each angle from 0 to ${end} degrees: ${leafCounts.map(([, count]) => count).join(", ")}`, {
      lines: [{ points: leafCounts, look: "ink" }], marks: [{ at: leafCounts[i], look: "accent", text: String(leaves) }], rule: angle,
    });
    said.say(
      `At ${angle}° the tree needs `, figure("leaves", leaves), ` ${leaves === 1 ? "leaf" : "leaves"}. Logistic regression draws ${lines}.`,
      h("br"), "Training mistakes: the tree ", figure("tree", treeWrong.length), ", logistic regression ", figure("line", lineWrong.length), ".",
    );
    save({ angle, leaves, tree_mistakes: treeWrong.length, line_mistakes: lineWrong.length });
  }

  card(
    root,
    "Turn the dots with the slider, or press Play. At which angles does the tree need the most leaves?",
    turning,
    panels(panel("A tree", treeView), panel("Logistic regression", lineView)),
    classLegend(classes, ringKey()),
    said,
    curve,
    note(data.note),
  );
  turning.go(state.angle / step);
});
