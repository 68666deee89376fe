// The choice of target, its kind, and the columns to leave out. show() takes what page.py's `look` returns.
function tableControls(onChange) {
  let columns = [];
  let ticks = [];
  const target = h("select", { onchange: () => onChange({ target: columns[target.selectedIndex], amounts: null }) });
  const kind = choice("Its labels are", [[false, "classes"], [true, "amounts"]], false, (amounts) => onChange({ amounts }));
  const list = h("div", { onchange: () => onChange({ drop: columns.filter((_, i) => ticks[i].checked) }) });
  const element = h(
    "div",
    { class: "tl-panel", hidden: true },
    row(h("label", { class: "tl-field" }, h("span", {}, "Column to predict"), target), kind),
    h("fieldset", { class: "tl-ticks" }, h("legend", {}, "Columns to leave out"), list),
  );

  element.show = (found) => {
    // Controls are rebuilt only for other columns, so that the one in use keeps the keyboard's focus.
    if (JSON.stringify(found.columns) !== JSON.stringify(columns)) {
      columns = found.columns;
      ticks = columns.map(() => h("input", { type: "checkbox" }));
      put(target, columns.map((name) => h("option", {}, name)));
      put(list, columns.map((name, i) => h("label", {}, ticks[i], name)));
    }
    target.selectedIndex = columns.indexOf(found.choices.target);
    ticks.forEach((tick, i) => {
      tick.checked = found.choices.drop.includes(columns[i]);
      tick.parentElement.hidden = i === target.selectedIndex;
    });
    kind.set(found.amounts);
    element.hidden = !columns.length;
  };
  return element;
}
