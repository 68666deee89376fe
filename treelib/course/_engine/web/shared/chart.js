// A line chart. show(description, scene) draws any of:
//   lines   {points, look} each; a look is "training", "new", "ink", "accent", "dotted" or "faint"
//   dots    [x, y] each, drawn small and plain      rule    an x to mark with an upright line
//   marks   {at: [x, y], look, text} each           x, y    new axes
//   over    a function of {px, py} for anything else
// With onPick, the reader can click or drag along it. Offer a slider too, for the keyboard.
function chart({ x = NO_AXIS, y = NO_AXIS, shape = 1.2, height = 0, onPick = null }) {
  const view = plot({ x, y, shape, height });
  if (onPick) pointing(view, ([value]) => onPick(value));
  view.show = (description, { lines = [], marks = [], dots = [], rule, x, y, over }) => {
    view.axes = [x ?? view.axes[0], y ?? view.axes[1]];
    view.paint(description, (at) => {
      const { px, py, left, right, top, bottom } = at;
      const line = ({ points, look }) =>
        svg("path", { class: `tl-line tl-${look}`, d: linePath(points.map(([x, y]) => [px(x), py(y)])) });
      const mark = ({ at: [x, y], look, text }) => {
        const side = px(x) > right - 60 ? -1 : 1;
        const place = { x: px(x) + 8 * side, y: Math.max(py(y) - 8, top + 13), "text-anchor": side > 0 ? "start" : "end" };
        return [
          svg("circle", { class: `tl-mark tl-${look}`, cx: px(x), cy: py(y), r: 5 }),
          text && svg("text", { class: "tl-tag", ...place }, text),
        ];
      };
      return [
        svg("path", { class: "tl-grid", d: at.yTicks.map(([value]) => `M${left},${py(value)}H${right}`).join("") }),
        rule !== undefined && svg("path", { class: "tl-rule", d: `M${px(rule)},${top}V${bottom}` }),
        svg("path", { class: "tl-plain-dots", d: dots.map(([x, y]) => circlePath(px(x), py(y), 2.6)).join("") }),
        lines.map(line),
        marks.map(mark),
        over?.(at),
      ];
    });
  };
  return view;
}

// An axis for whole numbers from 0, with a little room above the largest.
function countAxis(name, largest, room = 1.1) {
  const limits = [0, Math.max(largest, 1) * room];
  return { name, limits, ticks: ticks(limits, 4, 1) };
}
