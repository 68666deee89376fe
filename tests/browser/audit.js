// Checks that run inside a page. Each returns a list of faults, in words.
window.audit = (() => {
  const quote = (element) => element.outerHTML.slice(0, 160);
  const visible = (element) => element.checkVisibility({ visibilityProperty: true });
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(visible);

  async function serious(context, options) {
    const { violations } = await axe.run(context, { resultTypes: ["violations"], preload: false, ...options });
    return violations
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
  }

  // Contrast is most of axe's work, so of all the text with the same ink, size and backing it gets one sample.
  function oneOfEachLook() {
    const [backings, samples] = [new Map(), new Map()];
    for (const element of document.querySelectorAll("body, body *")) {
      const style = getComputedStyle(element);
      const own = [style.backgroundColor, style.backgroundImage, style.opacity, style.filter].join();
      const backing = (backings.get(element.parentElement) ?? "") + (own === "rgba(0, 0, 0, 0),none,1,none" ? "" : own);
      backings.set(element, backing);
      const words = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
      if (!words.join("").trim() || !visible(element)) continue;
      // The longest, because axe gives no verdict on one character or on punctuation.
      const length = words.join("").replace(/\W/g, "").length;
      const look = [element.tagName, element.classList, style.color, style.fontSize, style.fontWeight, backing].join();
      if (!(samples.get(look)?.length >= length)) samples.set(look, { element, length });
    }
    return [...samples.values()].map(({ element }) => element);
  }

  const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
  const structure = () =>
    serious(document, { rules: Object.fromEntries(COLOUR_RULES.map((rule) => [rule, { enabled: false }])) });

  async function colours(theme) {
    document.documentElement.dataset.theme = theme;
    for (const fade of document.getAnimations()) fade.finish();
    const faults = await serious(oneOfEachLook(), { runOnly: COLOUR_RULES });
    return faults.map((fault) => `${theme}: ${fault}`);
  }

  function sideways() {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [`sideways: the page is ${scrollWidth} px wide in ${clientWidth}`] : [];
  }

  const inPixels = (length) => `${length.toFixed(1)} px`;

  // Code wraps. Anything else that is cut off says that it scrolls.
  function cutOff() {
    const warns = (each) => getComputedStyle(each, "::before").content.includes("Scroll");
    return shown("article :is(div, pre, table)")
      .filter((each) => each.scrollWidth > each.clientWidth + 2 && getComputedStyle(each).overflowX !== "visible")
      .filter((each) => each.clientWidth > 1 && !warns(each))
      .map((each) => `cut off: ${quote(each)}`);
  }

  function smallText() {
    return shown('article img[src^="data:image/svg"]').flatMap((image) => {
      const drawing = atob(image.currentSrc.split(",")[1]);
      const sizes = [...drawing.matchAll(/font(?:-size)?: [^;}]*?([\d.]+)px/g)].map(([, size]) => Number(size));
      const smallest = (Math.min(...sizes) * image.width) / Number(drawing.match(/viewBox="0 0 ([\d.]+)/)[1]);
      return smallest < 10.95 ? [`small text: ${inPixels(smallest)} in ${image.outerHTML.replace(image.src, "").slice(0, 160)}`] : [];
    });
  }

  // What the hand moves, the first picture and the readout must fit under the page's header together.
  function outOfSight() {
    const room = innerHeight - document.querySelector(".bd-header-article").offsetHeight;
    return shown(".tl-live[data-explorer]").flatMap((root) => {
      const control = root.querySelector(".tl-handle, input") ?? root.querySelector("button");
      const parts = [control, root.querySelector(".tl-area"), root.querySelector(".tl-readout, .tl-reasons")];
      const boxes = parts.filter(Boolean).map((part) => part.getBoundingClientRect());
      const span = Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
      return span > room ? [`out of sight: ${quote(root)} needs ${inPixels(span)}, and has ${inPixels(room)}`] : [];
    });
  }

  // axe accepts alt="" and a file's name. Neither says what a picture shows.
  function pictures() {
    const drawings = shown("article svg").filter((each) => !each.closest('[aria-hidden="true"], button, svg svg'));
    return [...document.querySelectorAll("article img"), ...drawings]
      .filter((each) => {
        const words = each.alt ?? each.closest('[role="img"]')?.ariaLabel ?? "";
        return words.trim().split(/\s+/).length < 3 || each.naturalWidth === 0;
      })
      .map((each) => `picture: not loaded, or not described: ${quote(each)}`);
  }

  // Whatever the mouse is invited to use must take the focus, and show that it has.
  function keyboard() {
    const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";
    const invites = (element) => ["pointer", "grab"].includes(getComputedStyle(element).cursor);
    const faults = shown("article *")
      .filter((each) => invites(each) && !each.closest("label") && !(each.closest(CONTROLS)?.tabIndex >= 0))
      .map((each) => `keyboard: only a mouse reaches ${quote(each)}`);
    for (const control of shown(`article :is(${CONTROLS})`).filter((each) => each.tabIndex >= 0 && !each.disabled)) {
      control.focus({ preventScroll: true, focusVisible: true });
      for (const fade of control.getAnimations()) fade.finish();
      const style = getComputedStyle(control);
      const ring = style.outlineStyle !== "none" || style.boxShadow !== "none";
      if (document.activeElement !== control || !ring || style.opacity === "0") {
        faults.push(`keyboard: no visible focus on ${quote(control)}`);
      }
    }
    document.activeElement.blur();
    return faults;
  }

  // So that feedback is checked too, and some questions are still seen untouched.
  function answerEveryOtherQuestion() {
    for (const question of shown("[data-question]").filter((_, i) => i % 2)) {
      for (const box of question.querySelectorAll("input")) box.value = "987";
      for (const button of question.querySelectorAll(".tl-q-option, .tl-q-entry button")) button.click();
    }
  }

  const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));

  return async () => {
    answerEveryOtherQuestion();
    for (const fold of document.querySelectorAll("article details")) fold.open = true;
    await nextFrame(); // the folds are laid out
    await nextFrame(); // and what scrolls in them is marked
    const onAPhone = [sideways(), cutOff(), smallText(), outOfSight()];
    const found = [...onAPhone, pictures(), await structure(), await colours("light"), await colours("dark"), keyboard()];
    return found.flat();
  };
})();
