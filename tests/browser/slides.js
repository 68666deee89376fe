// Checks that run inside a deck. Sizes are the screen's pixels, at 1280 x 720.
const nextFrame = () => new Promise(requestAnimationFrame);

window.turnTo = async (slide) => {
  Reveal.slide(Reveal.getSlides().indexOf(slide));
  if (slide.dataset.kind === "explorer") for (let frames = 0; frames < 4; frames++) await nextFrame(); // plots redraw
};

window.inspectSlide = (slide, smallestScale = 0.6) => {
  fitSlide(slide);
  const faults = [];
  const within = (element, { left, top, right, bottom }) => {
    const box = element.getBoundingClientRect();
    return box.left > left - 2 && box.top > top - 2 && box.right < right + 2 && box.bottom < bottom + 2;
  };
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const room = slide.querySelector(".room")?.getBoundingClientRect();
  const parts = [...slide.querySelectorAll(".content, .content :is(img, table, pre, mjx-math, button, .tl-area)")];
  const spills = (part) => part.checkVisibility() && !within(part, room);
  if (parts.some(spills) || [...slide.querySelectorAll(".sheet > *")].some((part) => !within(part, screen))) faults.push("overflows");
  const scale = Number(slide.querySelector(".content")?.style.scale ?? 1);
  if (scale < smallestScale) faults.push(`is too small, at ${scale.toFixed(2)} of its size`);
  return faults;
};

function inspectPlots(slide) {
  const areas = [...slide.querySelectorAll(".tl-area")];
  if (!areas.length) return [];
  const { width, height } = areas[0].getBoundingClientRect();
  const drawn = areas[0].querySelector(".tl-frame").getBoundingClientRect();
  return [
    (width < 370 || height < 250) && `has a small plot, ${Math.round(width)} x ${Math.round(height)}`,
    (drawn.width < 0.8 * width || drawn.width > width) && "has a plot drawn for another size",
  ].filter(Boolean);
}

window.inspectDeck = async () => {
  const faults = [];
  for (const [place, slide] of Reveal.getSlides().entries()) {
    await turnTo(slide);
    const found = [...inspectSlide(slide), ...inspectPlots(slide)];
    if (slide.querySelector(".sheet :is(details[open], [data-verdict])")) found.push("shows an answer");
    if (slide.dataset.kind === "question") {
      slide.querySelector(".tl-q-option")?.click();
      slide.querySelector(".sheet .tl-q-solution")?.setAttribute("open", "");
      found.push(...inspectSlide(slide).map((fault) => `${fault}, once answered`));
    }
    faults.push(...found.map((fault) => `slide ${place + 1} ${fault}`));
  }
  return faults;
};
