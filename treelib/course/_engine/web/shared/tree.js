// Trees as Python sends them (see exploring/parts.py): cut k, [node, feature, threshold], makes nodes
// 2k + 1 (no) and 2k + 2 (yes). `says` is each node's prediction. `counts`, `rows` and `questions` are optional.

// Each node has an id, parent, depth and box, and a cut unless it is a leaf. A box is each feature's [low, high].
function readTree({ cuts, says = [], counts = [], rows = [], questions = [] }) {
  const nodes = [];
  const add = (parent, box) => {
    const id = nodes.length;
    const depth = parent ? parent.depth + 1 : 0;
    nodes.push({ id, parent: parent?.id, depth, box, says: says[id], counts: counts[id], rows: rows[id] });
    return id;
  };
  add(null, [[-Infinity, Infinity], [-Infinity, Infinity]]);
  cuts.forEach(([id, feature, threshold], k) => {
    const { box } = nodes[id];
    const no = add(nodes[id], box.map((side, f) => (f === feature ? [side[0], threshold] : side)));
    const yes = add(nodes[id], box.map((side, f) => (f === feature ? [threshold, side[1]] : side)));
    nodes[id].cut = { order: k, feature, threshold, no, yes, question: questions[k] };
  });
  return nodes;
}

// The tree with only the cuts of the nodes that pass keep(node). Ids stay; what is snipped off is `hidden`.
function trimTree(nodes, keep) {
  const trimmed = [];
  for (const node of nodes) {
    const hidden = node.id > 0 && !trimmed[node.parent].cut;
    trimmed.push({ ...node, hidden, cut: !hidden && node.cut && keep(node) ? node.cut : undefined });
  }
  return trimmed;
}

const leavesOf = (nodes) => nodes.filter((node) => !node.cut && !node.hidden);

// The nodes that a dot passes, from the root to its leaf. A value on the threshold answers no.
function pathOf(nodes, dot) {
  const path = [nodes[0]];
  for (let { cut } = nodes[0]; cut; cut = path.at(-1).cut) {
    path.push(nodes[dot[cut.feature] > cut.threshold ? cut.yes : cut.no]);
  }
  return path;
}

const leafOf = (nodes, dot) => pathOf(nodes, dot).at(-1);
const mistakesOf = (nodes, dots) => dots.filter((dot) => leafOf(nodes, dot).says !== dot[2]);

// The edges where the prediction changes, each as a box of no width or no height.
function boundaryOf(nodes) {
  const leaves = leavesOf(nodes);
  const edges = [];
  for (const a of leaves) {
    for (const b of leaves) {
      if (a.id >= b.id || a.says === b.says) continue;
      const shared = a.box.map(([low, high], f) => [Math.max(low, b.box[f][0]), Math.min(high, b.box[f][1])]);
      if (shared.every(([low, high]) => low <= high)) edges.push(shared);
    }
  }
  return edges;
}
