// A diagram as an SVG file that needs nothing from this page: it carries its styles, background, title and key.
function standalonePicture(drawn, caption, classes) {
  const styles = ["fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-linejoin", "paint-order"];
  const textStyles = [...styles, "font-family", "font-size", "text-anchor"];
  const copy = drawn.cloneNode(true);
  const copies = copy.querySelectorAll("rect, path, text");
  drawn.querySelectorAll("rect, path, text").forEach((shape, i) => {
    const look = getComputedStyle(shape);
    const names = shape.tagName === "text" ? textStyles : styles;
    fill(copies[i], { class: null, ...Object.fromEntries(names.map((name) => [name, look.getPropertyValue(name)])) });
  });

  const [margin, line] = [30, 18];
  const { color, backgroundColor } = getComputedStyle(drawn.closest(".tl"));
  const words = (text, x, i) => svg("text", { x, y: margin + line * i, fill: color, style: `font: ${DIAGRAM.font}` }, text);
  const key = (name, label) => [
    svg("rect", { x: margin, y: margin + line * (label + 1) - 9, width: 10, height: 10, fill: classColour(label) }),
    words(name, margin + 16, label + 1),
  ];
  const top = margin + line * (classes.length + 1);
  const width = Math.max(Number(drawn.getAttribute("width")), nodeSize([caption, ...classes]).width + 16) + 2 * margin;
  const height = top + Number(drawn.getAttribute("height")) + margin;
  const whole = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    svg("title", {}, caption),
    svg("rect", { width, height, fill: backgroundColor }),
    words(caption, margin, 0),
    classes.map(key),
    svg("g", { transform: `translate(${margin} ${top})` }, [...copy.children]),
  );
  // XML cannot hold control characters, even escaped.
  return new XMLSerializer().serializeToString(whole).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, "\uFFFD");
}
