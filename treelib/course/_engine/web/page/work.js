// A reader's work as a whole: progress by chapter, the notebook to take away, and forgetting it all.

// A button that asks before it forgets.
function forgetButton(text, question, forget) {
  const element = h("span", { class: "tl-buttons" });
  const offer = button(text, () => {
    put(element, h("span", { role: "alert" }, question), keep, button("Yes, erase", () => (settle(), forget())));
    keep.focus();
  });
  const settle = () => {
    put(element, offer);
    offer.focus();
  };
  const keep = button("No, keep", settle);
  return fill(element, {}, [offer]);
}

const storageNote = (what) =>
  store.works()
    ? `${what} kept in this browser, and sent nowhere.`
    : "This browser's storage is blocked or full, so new work lasts only until you leave a page.";

function showProgress(root) {
  const done = (count, total) =>
    h("span", { class: count && count === total ? "tl-done" : null }, h("progress", { value: count, max: total || 1, "aria-hidden": "true" }), `${count} of ${total}`);
  const line = ({ title, address, questions, exercises }) => [
    h("a", { href: siteAddress(address) }, title),
    done(questions.filter((key) => store.read("question", key).solved === true).length, questions.length),
    ...(python.available ? [done(exercises.filter((key) => typeof store.read("exercise", key).passed === "string").length, exercises.length)] : []),
  ];
  const chapters = h("div");
  const draw = () =>
    put(chapters, table(["Chapter", "Questions right", ...(python.available ? ["Exercises passed"] : [])], ...PAGE.chapters.map(line)));
  const erase = forgetButton("Erase all my work", "Erase every answer and all your code?", () => (store.forget(), draw()));
  root.className = "tl tl-work";
  put(root, h("p", { class: "tl-title" }, "Your progress"), chapters, h("p", { class: "tl-aside" }, storageNote("Your answers and code are")), erase);
  draw();
  // Work done in another tab, or before pressing Back.
  for (const event of ["storage", "pageshow"]) addEventListener(event, draw);
}

// The chapter's own notebook, not yet run, with the reader's code in its exercises.
async function downloadNotebook() {
  const response = await fetch(siteAddress(PAGE.notebook));
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  const notebook = await response.json();
  const cells = notebook.cells.filter((cell) => cell.cell_type === "code");
  for (const cell of cells) Object.assign(cell, { outputs: [], execution_count: null });
  for (const [place, editor] of editors) cells[place].source = withCheck(place, editor);
  offerFile(PAGE.notebook.split("/").at(-1), JSON.stringify(notebook, null, 1), "application/x-ipynb+json");
}

const withCheck = (place, editor) => `${editor.code.trimEnd()}\n\n\n${PAGE.cells[place].exercise.call}`;

// Needs no network, so that code which cannot be stored can always be taken away.
function downloadCodeAlone() {
  const cell = (source, i) => ({ cell_type: "code", id: `cell-${i}`, metadata: {}, source, outputs: [], execution_count: null });
  const sources = ["from treelib.course import check", ...[...editors].map(([place, editor]) => withCheck(place, editor))];
  const notebook = { cells: sources.map(cell), metadata: {}, nbformat: 4, nbformat_minor: 5 };
  offerFile("my-code.ipynb", JSON.stringify(notebook, null, 1), "application/x-ipynb+json");
}

function chapterFooter() {
  const said = h("p", { class: "tl-aside", role: "status" });
  const download = () =>
    downloadNotebook().catch((error) => {
      downloadCodeAlone();
      said.textContent = `The chapter's notebook could not be fetched (${error.message}), so this one has only your code.`;
    });
  const erase = forgetButton("Erase my work on this chapter", "Erase this chapter's answers and code?", () => {
    const asked = [...document.querySelectorAll("[data-question][data-key]")].map((root) => root.getAttribute("data-key"));
    store.forget([...asked, ...PAGE.cells.map((cell) => cell.exercise?.key)]);
    location.reload();
  });
  const licences = h("a", { href: siteAddress("_static/python/licences.txt") }, "Licences");
  return h(
    "div",
    { class: "tl tl-work" },
    h("p", { class: "tl-title" }, "Your work"),
    h("p", { class: "tl-aside" }, storageNote(editors.size ? "Your answers and code are" : "Your answers are")),
    h("div", { class: "tl-buttons" }, editors.size > 0 && button("Download as a notebook", download), erase),
    said,
    editors.size > 0 && h("p", { class: "tl-aside" }, "Code runs here with Pyodide and NumPy, in a CodeMirror editor. ", licences, "."),
  );
}
