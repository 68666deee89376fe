// Boosting, round by round: the prediction so far, what it still gets wrong, and the tree that is fitted to that.
define("boosting", (root, data, state, save) => {
  const kinds = ["training", "new"];
  const [x, y] = data.names.map((name, f) => ({ name, limits: data.limits[f] }));
  const mean = (numbers) => sum(numbers) / numbers.length;
  const short = (value) => String(Number(value.toPrecision(3)));
  const start = mean(data.training.map(([, label]) => label));
  const last = Object.values(data.trees)[0].length - 1;
  let { round, learning_rate: rate, max_depth: depth } = state;
  const runs = {};

  // The residuals keep one scale, so that they can be seen to shrink.
  const reach = 1.1 * Math.max(...data.training.map(([, label]) => Math.abs(label - start))) || 1;
  const [fitView, residualView] = [chart({ x, y }), chart({ x, y: { name: "residual", limits: [-reach, reach] } })];
  const [fitTitle, residualTitle] = [h("span"), h("span")];
  const addedKey = h("div");
  const said = readout();
  const rounds = player({ label: "Rounds", count: last + 1, text: (i) => `${i} of ${last}`, interval: 600, onFrame: show });
  const curves = chart({ x: countAxis("rounds", last, 1.01), height: 150, onPick: rounds.go });
  const options = (values) => values.map((value) => [value, String(value)]);
  const whichRate = choice("Learning rate", options(data.rates), rate, (next) => {
    rate = next;
    show(round);
  });
  const whichDepth = choice("Depth of each tree", options(data.depths), depth, (next) => {
    depth = next;
    show(round);
  });

  // The trees, and each kind of dot's residuals and their mean square before each tree is added.
  function readRun(sent) {
    const trees = sent.map(readTree);
    const residuals = kinds.map((kind) => {
      let left = data[kind].map(([, label]) => label - start);
      return trees.map((tree) => {
        const before = left;
        left = before.map((residual, i) => residual - rate * leafOf(tree, data[kind][i]).says);
        return before;
      });
    });
    const errors = residuals.map((own) => own.map((left) => mean(left.map((residual) => residual ** 2))));
    return { trees, residuals: residuals[0], errors };
  }

  // The corners of the steps that base + share × (the sum of these trees) makes.
  function stepsOf(trees, share, base = 0) {
    const thresholds = new Set(trees.flat().flatMap(({ cut }) => (cut ? [cut.threshold] : [])));
    const edges = [-Infinity, ...[...thresholds].sort((a, b) => a - b), Infinity];
    return edges.slice(1).flatMap((end, i) => {
      const height = base + share * sum(trees.map((tree) => leafOf(tree, [end]).says));
      return [[edges[i], height], [end, height]];
    });
  }

  // Upright sticks, each [x, from, to].
  const sticks = (ends) => ({ px, py }) =>
    svg("path", { class: "tl-line tl-faint", d: ends.map(([at, ...ys]) => linePath(ys.map((end) => [px(at), py(end)]))).join("") });

  function show(next) {
    round = next;
    const key = `${rate} ${depth}`;
    const { trees, residuals, errors } = (runs[key] ??= readRun(data.trees[key]));
    const left = data.training.map(([at], i) => [at, residuals[round][i]]);
    fitTitle.textContent = round ? `The prediction after ${plural(round, "round")}` : "The first prediction: the mean";
    residualTitle.textContent = `Its residuals, and tree ${round + 1} fitted to them`;
    fitView.show(fitTitle.textContent, {
      dots: data.training,
      lines: [{ points: stepsOf(trees.slice(0, round), rate, start), look: "accent" }],
      over: sticks(data.training.map(([at, label], i) => [at, label, label - left[i][1]])),
    });
    const says = leavesOf(trees[round]).map((leaf) => short(leaf.says));
    residualView.show(`${residualTitle.textContent}. Its leaves say ${says.join(", ")}.`, {
      dots: left,
      lines: [{ points: stepsOf([trees[round]], 1), look: "ink" }, { points: stepsOf([trees[round]], rate), look: "accent" }],
      over: sticks(left.map((dot) => [...dot, 0])),
    });
    const added = lineKey("accent", rate < 1 ? "the part to be added" : "the tree, to be added in full");
    put(addedKey, legend(rate < 1 && lineKey("ink", "the tree"), added));
    const [onTraining, onNew] = errors.map((own) => own.slice(0, round + 1));
    const best = onNew.indexOf(Math.min(...onNew));
    curves.show(`The test error starts at ${short(onNew[0])}, and is lowest so far after ${plural(best, "round")}`, {
      y: { name: "mean squared error", limits: [0, 1.1 * Math.max(...errors.flat()) || 1] },
      lines: [onTraining, onNew].map((own, k) => ({ points: own.map((error, i) => [i, error]), look: kinds[k] })),
      marks: kinds.map((look, k) => ({ at: [round, errors[k][round]], look })),
    });
    said.say(
      "Mean squared error: ", figure("training", short(onTraining[round])), " on the training set, and ",
      figure("new", short(onNew[round])), " on the test set.", h("br"),
      "Lowest test error so far: ", figure("lowest", short(onNew[best])), ", after ", figure("best", best), best === 1 ? " round." : " rounds.",
    );
    save({ round, learning_rate: rate, max_depth: depth, training_error: onTraining[round], new_error: onNew[round] });
  }

  card(
    root,
    "Press Step to add the next tree. Then try a lower learning rate, or deeper trees.",
    row(whichRate, whichDepth),
    rounds,
    panels(
      panel(fitTitle, fitView, legend(lineKey("accent", "prediction"), lineKey("faint", "residual"))),
      panel(residualTitle, residualView, addedKey),
    ),
    said,
    panel(null, curves, legend(lineKey("training", "training error"), lineKey("new", "test error"))),
    note(data.note),
  );
  rounds.go(round);
});
