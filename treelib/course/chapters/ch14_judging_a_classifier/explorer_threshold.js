// The reader drags the decision threshold through a histogram whose four corners are the confusion matrix.
// Python has counted the flagged rows of each class, the negative first, at every threshold on offer.
define("threshold", (root, data, state, save) => {
  const { classes, colours, totals, flagged } = data;
  const [STEPS, BINS] = [flagged[0].length - 1, 10];
  let [step, missCost] = [Math.round(state.threshold * STEPS), state.miss_cost];
  if (!(step >= 0 && step <= STEPS && missCost > 0)) throw new RangeError("No such threshold or cost");

  // The first bin also takes the scores of exactly 0, which no threshold flags.
  const above = (side, bin) => (bin ? flagged[side][(bin * STEPS) / BINS] : totals[side]);
  const bins = totals.map((_, side) => Array.from({ length: BINS }, (_, bin) => above(side, bin) - above(side, bin + 1)));
  const ratesAt = (at) => totals.map((total, side) => flagged[side][at] / total);
  const curve = [[1, 1], ...flagged[0].map((_, at) => ratesAt(at))];
  const costAt = (at) => flagged[0][at] + missCost * (totals[1] - flagged[1][at]);

  const fewTicks = [0, 0.5, 1].map((value) => [value, String(value)]);
  const [up, down] = bins.map((counts) => Math.max(...counts));
  const room = 0.27 * (up + down); // for the corners' names
  const heights = [-down, 0, up].filter((count) => count === 0 || Math.abs(count) > 0.6 * room); // ticks that fit
  const scores = plot({
    x: { name: `score for ${classes[1]}`, limits: [0, 1] },
    y: { name: "", limits: [-down - room, up + room], ticks: heights.map((count) => [count, String(Math.abs(count))]) },
    shape: 3,
  });
  scores.classList.add("tl-scores");
  const roc = chart({
    x: { name: "false positive rate", limits: [-0.04, 1.04], ticks: fewTicks },
    y: { name: "recall", limits: [-0.04, 1.04], ticks: fewTicks },
    shape: 1.15,
  });
  const grip = handle(
    scores,
    { role: "slider", "aria-label": "Decision threshold", "aria-orientation": "horizontal", "aria-valuemin": 0, "aria-valuemax": 1 },
    (across, up) => move(step + across + up),
  );
  pointing(scores, ([score]) => move(Math.round(score * STEPS)));
  const [matrix, said] = [h("div"), readout()];
  const costs = choice("Cost of a false negative (a false positive costs 1)", [1, 2, 4, 9].map((n) => [n, String(n)]), missCost, (n) => {
    missCost = n;
    show();
  });

  function move(to) {
    step = clamp(to, 0, STEPS);
    show();
  }

  function histogram({ px, py, left, right, top, bottom }) {
    const bar = (side) => (count, bin) => {
      const height = py(0) - py(count);
      const x = px(bin / BINS) + 1;
      return svg("rect", { x, width: px((bin + 1) / BINS) - 1 - x, y: py(0) - (side ? 0 : height), height, fill: classColour(colours[side]) });
    };
    const at = px(step / STEPS);
    const corner = (text, side, way) =>
      way * ((way > 0 ? right : left) - at) > 26 &&
      svg("text", { class: "tl-tag", x: at + 6 * way, y: side ? bottom - 6 : top + 15, "text-anchor": way > 0 ? "start" : "end" }, text);
    return [
      svg("rect", { x: at, y: top, width: right - at, height: bottom - top, class: "tl-flagged" }),
      bins.map((counts, side) => counts.map(bar(side))),
      svg("path", { class: "tl-cut", d: `M${left},${py(0)}H${right}` }),
      svg("path", { class: "tl-chosen-cut", d: `M${at},${top}V${bottom}` }),
      corner("TN", 0, -1), corner("FP", 0, 1), corner("FN", 1, -1), corner("TP", 1, 1),
    ];
  }

  function show() {
    const threshold = step / STEPS;
    const [fp, tp] = flagged.map((counts) => counts[step]);
    const [tn, fn] = [totals[0] - fp, totals[1] - tp];
    const share = (top, bottom) => (bottom ? (top / bottom).toFixed(2) : "undefined");
    const cell = (name, count) => [h("small", {}, name), figure(name, count)];
    grip.at = [threshold, 0];
    fill(grip, { "aria-valuenow": threshold });
    scores.paint(`Scores, with ${classes[0]} above the line and ${classes[1]} below it. Those above ${threshold} are flagged.`, histogram);
    roc.show(`The ROC curve, marked at a false positive rate of ${share(fp, totals[0])} and a recall of ${share(tp, totals[1])}`, {
      lines: [{ points: [[0, 0], [1, 1]], look: "faint" }, { points: curve, look: "ink" }],
      marks: [{ at: ratesAt(step), look: "accent" }],
    });
    put(matrix, table(
      ["", "passed", "flagged"],
      [classKey(colours[0], classes[0]), cell("TN", tn), cell("FP", fp)],
      [classKey(colours[1], classes[1]), cell("FN", fn), cell("TP", tp)],
    ));
    const lowest = Math.min(...flagged[0].map((_, at) => costAt(at)));
    said.say(
      "Flagging scores above ", figure("threshold", threshold.toFixed(2)), ": precision ", figure("precision", share(tp, tp + fp)),
      ", recall ", figure("recall", share(tp, totals[1])), ".", h("br"),
      `Cost: ${fp} + ${missCost} × ${fn} = `, figure("cost", costAt(step)), costAt(step) === lowest ? ", the lowest." : ".",
    );
    save({ threshold, miss_cost: missCost, cost: costAt(step) });
  }

  card(root, "Drag the decision threshold.", scores, h("div", { class: "tl-outcomes" }, matrix, roc), said, costs);
  show();
});
