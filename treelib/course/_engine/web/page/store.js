// A reader's work, in the browser's own storage. docs/python-on-the-page.md describes the format.

const STORE = "treelib-course:";
const STORE_FORMAT = 1; // part of every key, so that no edition can overwrite what it cannot read
const storedAs = (kind, key) => `${STORE}${STORE_FORMAT}:${kind}:${key}`;

// Storage may be blocked, full, or hold something else, and none of that may break the page.
const store = {
  read(kind, key) {
    try {
      return (isServed && JSON.parse(localStorage.getItem(storedAs(kind, key)))) || {};
    } catch {
      return {};
    }
  },

  // Whether it was kept.
  write(kind, key, record) {
    try {
      localStorage.setItem(storedAs(kind, key), JSON.stringify(record));
      return true;
    } catch {
      return false;
    }
  },

  // Call onChange(record) when another tab writes it.
  watch(kind, key, onChange) {
    addEventListener("storage", (event) => event.key === storedAs(kind, key) && onChange(store.read(kind, key)));
  },

  works() {
    try {
      localStorage.setItem(STORE, "");
      localStorage.removeItem(STORE);
      return true;
    } catch {
      return false;
    }
  },

  // Forget these keys, or everything, in every format.
  forget(keys = null) {
    try {
      for (const name of Object.keys(localStorage)) {
        if (name.startsWith(STORE) && (!keys || keys.includes(name.split(":").at(-1)))) localStorage.removeItem(name);
      }
    } catch {
      // Blocked storage holds nothing.
    }
  },
};

// For mountPage. An option is stored by its words, so that it is still the same option if they are reordered.
function questionMemory(name, { key, problems }) {
  if (name !== "question" || !key || !isServed) return undefined;
  const optionsOf = (problem) => {
    const { body } = new DOMParser().parseFromString(problems[problem].html, "text/html");
    return [...body.querySelectorAll(".tl-q-options > li")].map((option) => option.textContent);
  };
  const kept = store.read("question", key);
  const problem = Number.isInteger(kept.problem) && problems[kept.problem] ? kept.problem : 0;
  let answer = problem === kept.problem && typeof kept.answer === "string" ? kept.answer : null;
  if (answer !== null && problems[problem].options) {
    const place = optionsOf(problem).indexOf(answer);
    answer = place < 0 ? null : place;
  }
  return {
    state: { problem, answer },
    onSave({ problem, answer, verdict }) {
      const solved = verdict === "right" || store.read("question", key).solved === true;
      store.write("question", key, { problem, answer: typeof answer === "number" ? optionsOf(problem)[answer] : answer, solved });
    },
  };
}
