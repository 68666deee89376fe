// One cut, with both sides' counts and the weighted impurity of every threshold.
define("cut", (root, data, state, save) => {
  const { classes, features, thresholds, curves } = data;
  const cut = movableCut(data, state, save, show);
  const curve = chart({ height: 170, onPick: cut.moveNear });
  const tiles = h("div", { class: "tl-pair" });
  const said = readout();

  function show({ feature, index, threshold, question, criterion, all, sides, impurity, weighted, fall, isBest }) {
    const measure = MEASURES[criterion].name;
    const scores = curves[criterion][feature];
    const before = impurity(all);
    const limits = data.limits[feature];
    curve.show(`Weighted impurity for each threshold on ${features[feature]}. Its lowest is ${decimals(Math.min(...scores))}.`, {
      x: { name: `threshold on ${features[feature]}`, limits },
      y: { name: "weighted impurity (lower is better)", limits: [0, (before || 1) * 1.15] },
      lines: [
        { points: limits.map((end) => [end, before]), look: "dotted" },
        { points: thresholds[feature].map((each, i) => [each, scores[i]]), look: "ink" },
      ],
      rule: threshold,
      marks: [{ at: [threshold, scores[index]], look: "accent" }],
      over: ({ px, py }) => svg("path", { class: "tl-chosen-cut", d: `M${px(threshold)},${py(before)}V${py(weighted)}` }),
    });
    const tile = (side, name) =>
      h(
        "div",
        { class: "tl-tile" },
        h("p", {}, strong(`The ${name} side`), `: ${plural(sum(side), "dot")}`),
        shareBar(side),
        legend(countKeys(classes, side, name)),
        h("p", {}, `${measure} `, strong(decimals(impurity(side)))),
      );
    put(tiles, tile(sides[0], "no"), tile(sides[1], "yes"));
    said.say(
      strong(question), isBest && " No cut does better.", h("br"),
      "Weighted impurity ", figure("weighted", decimals(weighted)), `, down from ${decimals(before)}. The ${fallName(criterion)} is `,
      figure("fall", decimals(fall)), `${unitOf(criterion)}.`,
    );
  }

  const keys = legend(lineKey("dotted", "before the cut"), lineKey("ink", "after it"), lineKey("accent", "the fall"));
  card(
    root,
    "Drag the cut, or move it with the arrow keys. How low can you get the weighted impurity?",
    cut.controls,
    panels(panel(null, cut.view), panel(null, tiles, curve, keys)),
    said,
  );
  cut.start();
});
