// Each stopping setting on a slider, with the boxes and both mistake curves, over several samples.
define("stopping", (root, data, state, save) => {
  const { classes, samples } = data;
  const settings = Object.fromEntries(data.settings.map((each) => [each.key, each]));
  let { setting, sample } = state;
  let index = Math.max(settings[setting].values.indexOf(state.value), 0);
  let drawn = sample + 1; // how many samples the reader has seen
  let shown = "training";
  let track;
  const view = plane(data);
  const curves = chart({ onPick: (at) => show(Math.round(at)) });
  const trackRow = h("div", { style: "flex: 1 1 190px" });
  const said = readout();
  const source = note();
  const earlierKey = lineKey("faint", "other samples");

  const names = data.settings.map(({ key, name }) => [key, name]);
  const whichSetting = choice("Stop by", names, setting, (next) => {
    setting = next;
    makeSlider();
    show(2);
  });
  const whichDots = choice("Show", [["training", "Training dots"], ["new", "New dots"]], shown, (next) => {
    shown = next;
    show(index);
  });
  const another = button("Draw another sample", () => {
    sample = (sample + 1) % samples.length;
    drawn = Math.max(drawn, sample + 1);
    show(index);
  });

  function makeSlider() {
    const { values } = settings[setting];
    track = slider({ label: `${setting} =`, max: values.length - 1, text: (i) => String(values[i]), onChange: show });
    put(trackRow, track);
  }

  const dotsOf = (each) => ({ training: each.dots, new: each.new ?? data.new });
  const curveOf = (each, kind) => each.fits[setting].map((fit, i) => [i, (100 * fit[kind]) / dotsOf(each)[kind].length]);

  function show(next) {
    const { name, values } = settings[setting];
    index = clamp(next, 0, values.length - 1);
    track.set(index);
    const current = samples[sample];
    const others = samples.slice(0, drawn).filter((each) => each !== current);
    const tree = readTree(current.fits[setting][index]);
    const dots = dotsOf(current);
    const wrong = { training: mistakesOf(tree, dots.training), new: mistakesOf(tree, dots.new) };
    const leaves = leavesOf(tree).length;
    view.show(`${plural(leaves, "box", "boxes")}, with ${plural(wrong[shown].length, "mistake")} ringed among the ${shown} dots`, {
      tree, dots: dots[shown], rings: wrong[shown], ghosts: others.map((each) => readTree(each.fits[setting][index])),
    });
    const kinds = ["training", "new"];
    const highest = Math.max(...samples.flatMap((each) => kinds.flatMap((kind) => curveOf(each, kind).map(([, y]) => y))));
    const listed = (kind) => current.fits[setting].map((fit) => fit[kind]).join(", ");
    curves.show(`Mistakes for ${setting} ${values.join(", ")}. Training dots: ${listed("training")}. New dots: ${listed("new")}.`, {
      x: { name: name.toLowerCase(), limits: [-0.4, values.length - 0.6], ticks: values.map((value, i) => [i, String(value)]) },
      y: countAxis("mistakes per 100 dots", highest),
      lines: [
        ...others.map((each) => ({ points: curveOf(each, "new"), look: "faint" })),
        ...kinds.map((look) => ({ points: curveOf(current, look), look })),
      ],
      marks: kinds.map((look) => ({ at: curveOf(current, look)[index], look })),
      rule: index,
    });
    earlierKey.hidden = !others.length;
    another.textContent = sample === samples.length - 1 ? "Back to the first sample" : "Draw another sample";
    source.textContent = `Sample ${sample + 1} of ${samples.length}: ${current.note}`;
    if (others.length) source.append(" Grey lines show the other samples' boundaries, and their mistakes on new dots.");
    said.say(
      `With ${setting} = ${values[index]}, the tree has `, figure("leaves", leaves), leaves === 1 ? " leaf." : " leaves.", h("br"),
      "Mistakes: ", figure("training", wrong.training.length), ` of ${dots.training.length} training dots, and `,
      figure("new", wrong.new.length), ` of ${dots.new.length} new dots. With few new dots, a jump in their curve can be luck.`,
    );
    save({ setting, value: values[index], sample, training_mistakes: wrong.training.length, new_mistakes: wrong.new.length });
  }

  card(
    root,
    "Move the slider to stop the tree sooner or later. Then draw another sample, and see what changes.",
    row(whichSetting),
    row(whichDots, another, trackRow),
    panels(
      panel(null, view, classLegend(classes, ringKey())),
      panel(null, curves, legend(lineKey("training", "training dots"), lineKey("new", "new dots"), earlierKey)),
    ),
    said,
    source,
  );
  makeSlider();
  show(index);
});
