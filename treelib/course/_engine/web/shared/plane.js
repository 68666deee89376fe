// Two features as a plane. show(description, scene) draws any of:
//   tree     nodes, as tinted boxes and cuts        dots    [x, y, class] each
//   lit      a box to outline                       rings   the dots that are mistakes
//   cut      {box, feature, threshold}, in accent   ghosts  other trees, as faint boundaries
//   shading  {columns, cells: [class, strength 0 to 1] each}, row by row from the bottom left
//   under, over   functions of {px, py} for anything else, below or above the dots
function plane({ features, limits }, shape = 1.2) {
  const [x, y] = features.map((name, f) => ({ name, limits: limits[f] }));
  const view = plot({ x, y, shape });
  view.show = (description, { tree, dots = [], rings = [], lit, cut, ghosts = [], shading, under, over }) =>
    view.paint(description, (at) => {
      const radius = dots.length <= 30 ? 6 : dots.length <= 150 ? 3.8 : 3;
      const ringPath = rings.map(([x, y]) => circlePath(at.px(x), at.py(y), radius + 3.5)).join("");
      const cutLine = (cut, look) => svg("path", { d: edgePath(at, edgeOf(cut)), ...look });
      const thinning = (depth) => ({ class: "tl-cut", "stroke-width": Math.max(2.4 * 0.75 ** depth, 0.7) });
      return [
        tree && leavesOf(tree).map((leaf) => boxShape(at, leaf.box, { class: "tl-tint", fill: classColour(leaf.says) })),
        shading && shadedCells(at, limits, shading),
        under?.(at),
        ghosts.map((ghost) => svg("path", { class: "tl-ghost", d: boundaryOf(ghost).map((e) => edgePath(at, e)).join("") })),
        tree?.map((node) => node.cut && cutLine({ ...node.cut, box: node.box }, thinning(node.depth))),
        lit && boxShape(at, lit, { class: "tl-lit-box" }),
        dotShapes(at, dots, radius),
        svg("path", { class: "tl-rings", d: ringPath }),
        cut && cutLine(cut, { class: `tl-chosen-cut${cut.sweep ? " tl-sweep" : ""}`, pathLength: 1 }),
        over?.(at),
      ];
    });
  return view;
}

const edgeOf = ({ box, feature, threshold }) => box.map((side, f) => (f === feature ? [threshold, threshold] : side));
const edgePath = ({ px, py }, [xs, ys]) => linePath([0, 1].map((end) => [px(xs[end]), py(ys[end])]));

function boxShape({ px, py }, [[left, right], [bottom, top]], look) {
  return svg("rect", { x: px(left), y: py(top), width: px(right) - px(left), height: py(bottom) - py(top), ...look });
}

// One path a class, which redraws far faster than one element a dot.
function dotShapes({ px, py }, dots, radius) {
  const paths = [];
  for (const [x, y, label] of dots) paths[label] = (paths[label] ?? "") + markerPath(label, px(x), py(y), radius);
  return paths.map((d, label) => svg("path", { class: "tl-dots", d, fill: classColour(label) }));
}

// One pixel a cell, stretched over the plane.
function shadedCells({ px, py }, [xs, ys], { columns, cells }) {
  const canvas = h("canvas", { width: columns, height: cells.length / columns });
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  const image = brush.createImageData(columns, canvas.height);
  const [pixels, rows] = [new DataView(image.data.buffer), canvas.height];
  const colours = PALETTE.colours.map((colour) => parseInt(colour.slice(1), 16) * 256);
  cells.forEach(([label, strength], i) => {
    const pixel = (rows - 1 - Math.floor(i / columns)) * columns + (i % columns);
    pixels.setUint32(4 * pixel, colours[label % colours.length] + Math.round(255 * 0.45 * strength));
  });
  brush.putImageData(image, 0, 0);
  const place = { x: px(xs[0]), y: py(ys[1]), width: px(xs[1]) - px(xs[0]), height: py(ys[0]) - py(ys[1]) };
  return svg("image", { href: canvas.toDataURL(), preserveAspectRatio: "none", ...place });
}
