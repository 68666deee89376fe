// The reader changes a row; its path lights up, and the decision is read aloud.
// Python has answered every question for every value on offer, and written the sentences.
define("reasons", (root, data, state, save) => {
  const { classes, features, cuts, leaves, unasked } = data;
  const tree = readTree(data.tree);
  for (const { cut } of tree) if (cut) cut.branches = cuts[cut.order].branches;
  const offered = new Map(features.map(({ name, values }) => [name, values]));
  const given = new Map(Object.entries({ ...data.start, ...state.row })); // values as text, null for a gap
  const picture = diagram({ classes, whole: tree });
  const said = h("div", { class: "tl-reasons", "aria-live": "polite", "aria-atomic": "true" });

  for (const { name, values } of features) {
    const value = given.get(name);
    if (value !== null && !values.includes(value)) throw new RangeError(`${name} cannot be ${value}`);
  }

  function show() {
    const path = [tree[0]];
    for (let { cut } = tree[0]; cut; cut = path.at(-1).cut) {
      const { name, answers } = cuts[cut.order];
      const place = offered.get(name).indexOf(given.get(name)); // -1 for a gap, whose answer comes last
      path.push(tree[answers.at(place) === "1" ? cut.yes : cut.no]);
    }
    const leaf = path.at(-1);
    const { opening, reasons, closing } = leaves[leaf.id];
    const reason = ([name, after, gap]) =>
      h("li", {}, given.get(name) === null ? gap : [`${name} is `, strong(given.get(name)), after], ".");
    put(
      said,
      h("p", {}, classes ? classKey(leaf.says, strong(opening)) : strong(opening)),
      reasons.length > 0 && h("ul", {}, reasons.map(reason)),
      h("p", {}, closing),
    );
    picture.show(`The tree, with a path of ${plural(path.length - 1, "split")} lit up`, tree, {
      lit: path.map((node) => node.id), focus: leaf.id,
    });
    save({ row: Object.fromEntries(given) });
  }

  function control({ name, values, ordered }) {
    const change = (value) => {
      given.set(name, value);
      show();
    };
    if (!ordered && values.length <= 8) {
      return choice(name, [...values.map((value) => [value, value]), [null, "(missing)"]], given.get(name), change);
    }
    const missing = () => given.get(name) === null;
    let place = missing() ? values.length >> 1 : values.indexOf(given.get(name));
    const move = (value) => {
      change(value);
      track.set(place);
      gap.setAttribute("aria-pressed", String(missing()));
    };
    const track = slider({
      label: name, max: values.length - 1, value: place,
      text: (i) => (missing() ? "missing" : values[i]),
      onChange: (i) => move(values[(place = i)]),
    });
    const gap = button("missing", () => move(missing() ? values[place] : null), { label: `${name} missing` });
    gap.setAttribute("aria-pressed", String(missing()));
    return h("div", { class: "tl-gappy" }, track, gap);
  }

  card(
    root,
    features.length ? "Change the row, and watch the decision and its reasons." : "This tree is a single leaf, with no split.",
    panels(
      panel(null, features.map(control)),
      panel(null, said, unasked.length > 0 && note(`The tree never asks about: ${unasked.join(", ")}.`)),
    ),
    picture,
    classes && classLegend(classes),
  );
  show();
});
