// One cut, with its arithmetic written out as you would do it by hand.
define("arithmetic", (root, data, state, save) => {
  const { classes, dots } = data;
  const cut = movableCut(data, state, save, show);
  const sheet = panel(null);
  const said = readout();

  function show({ question, criterion, all, sides, impurity, weighted, fall, isBest }) {
    const step = (title, keys, ...sums) => h("div", { class: "tl-tile" }, legend(strong(title), keys), h("p", {}, sums));
    const result = (name, value) => term("= ", figure(name, decimals(value)), unitOf(criterion));
    const box = (title, name, counts) =>
      step(
        title, countKeys(classes, counts, name),
        `${MEASURES[criterion].name} = `, working(criterion, counts), result(name, impurity(counts)),
      );
    const weighed = (side) => `${sum(side)}/${dots.length} × ${decimals(impurity(side))}`;
    put(
      sheet,
      box("Before the cut", "all", all),
      box("The no side", "no", sides[0]),
      box("The yes side", "yes", sides[1]),
      step("Weight each side by its size", [], term(weighed(sides[0])), term(`+ ${weighed(sides[1])}`), result("weighted", weighted)),
      step(`Subtract to get the ${fallName(criterion)}`, [], term(`${decimals(impurity(all))} − ${decimals(weighted)}`), result("fall", fall)),
    );
    said.say(
      strong(question), ` The ${fallName(criterion)} is `, strong(decimals(fall)), `${unitOf(criterion)}.`,
      isBest && " No cut does better.",
    );
  }

  card(
    root,
    "Drag the cut, or move it with the arrow keys, and watch each step of the arithmetic change.",
    cut.controls,
    panels(panel(null, cut.view, said), sheet),
    note("Each result comes from unrounded figures, so its last digit can differ from your calculator's."),
  );
  cut.start();
});
