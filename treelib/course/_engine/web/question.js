// A self-check question. Python writes all the text and works out every answer; this adds the controls
// and looks up the reply. Only that text is ever used as markup, never what a reader types.

const VERDICTS = {
  right: ["✓", "Right."],
  wrong: ["✗", "Not quite."],
  close: ["≈", "Very close."],
  guess: ["→", "Your guess is in."],
  unread: ["?", ""],
};
const DECIMAL = String.raw`[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?`;
const NUMBER = new RegExp(String.raw`^(${DECIMAL})(?:\s*[/÷]\s*(${DECIMAL}))?\s*(%)?$`);
const SLACK = 1e-9; // so that an answer on the very edge of the tolerance is inside it

function authored(tag, attributes, html) {
  return Object.assign(h(tag, attributes), { innerHTML: html });
}

// 0.2133, .213, 0,2133, 16/75 or 21.33%, with or without the unit. Null for anything else.
function readNumber(typed, unit) {
  let text = typed.trim().toLowerCase().replaceAll("−", "-");
  const ending = [unit, unit.replace(/s$/, ""), unit.replace("°", "")].find((end) => text.endsWith(end.toLowerCase()));
  if (ending) text = text.slice(0, -ending.length).trim();
  const [, top, bottom, percent] = text.match(NUMBER) ?? [];
  if (top === undefined) return null;
  const number = (digits) => Number(digits.replace(",", "."));
  const value = number(top) / number(bottom ?? "1") / (percent ? 100 : 1);
  const places = (top.match(/[.,](\d*)/)?.[1].length ?? 0) + (percent ? 2 : 0);
  return Number.isFinite(value) ? { value, percent: Boolean(percent), places: bottom ? Infinity : places } : null;
}

// The verdict on what was typed, the reply, and whether we could only say that it is wrong.
function judge(problem, typed) {
  const { answer, slips, tolerance } = problem;
  const examples = tolerance ? "0.125, 0,125 or 1/8" : "12";
  if (!typed.trim()) return ["unread", `Type a number first, such as ${examples}.`];
  if (problem.nanReply && /^(nan|undefined|(math )?error|-?inf(inity)?)$/i.test(typed.trim())) return ["wrong", problem.nanReply];
  const number = readNumber(typed, problem.unit);
  if (!number) return ["unread", `Sorry, that does not read as a number. Type just the result, such as ${examples}.`];
  if (number.percent && !problem.percent) return ["unread", "This answer is not a percentage. Type it without the % sign."];

  const { value, places } = number;
  const meets = (target, given = value) => Math.abs(given - target) <= tolerance + SLACK;
  const roundsTo = (target) => tolerance > 0 && places >= 2 && Math.abs(value - target) <= 0.5 * 10 ** -places + SLACK;
  if (meets(answer)) return ["right", problem.reply];
  const close = ["close", `Keep more decimal places as you work: the answer must be within ${tolerance}.`];
  // Before the slips, so that a right answer, rounded too far, is never blamed on a wrong method.
  if (roundsTo(answer)) return close;
  const slip = slips.find((known) => meets(known.value));
  if (slip) return ["wrong", slip.reply];
  const rounded = slips.filter((known) => roundsTo(known.value));
  if (rounded.length === 1) return ["wrong", rounded[0].reply];
  if (Math.abs(value - answer) <= 3 * tolerance) return close;
  if (problem.percent && !number.percent && value > 1 && meets(answer, value / 100)) {
    return ["close", "If you mean a percentage, add the % sign."];
  }
  if (!tolerance && !Number.isInteger(value)) return ["unread", "The answer is a whole number."];
  return ["wrong", `That is too ${value > answer ? "high" : "low"}.`, true];
}

// The options become buttons, and each keeps its mark once it has been tried.
function addOptions(card, problem, respond) {
  const list = card.querySelector(".tl-q-options");
  const buttons = [...list.children].map((item, index) => {
    const { right, reply } = problem.options[index];
    const verdict = problem.kind === "guess" ? "guess" : right ? "right" : "wrong";
    const mark = h("span", { class: "tl-q-mark", "aria-hidden": "true" });
    const spoken = h("span", { class: "tl-unseen" });
    const button = h("button", { type: "button", class: "tl-q-option", "aria-pressed": "false" });
    put(item, fill(button, {}, [mark, h("span", {}, [...item.childNodes]), spoken]));
    button.addEventListener("click", () => {
      for (const other of buttons) other.setAttribute("aria-pressed", other === button);
      if (verdict !== "guess") {
        button.dataset.verdict = verdict;
        mark.textContent = VERDICTS[verdict][0];
        spoken.textContent = ` (${verdict})`;
      }
      respond(index, verdict, reply);
    });
    return button;
  });
  return list;
}

function addNumberBox(card, problem, respond) {
  const note = card.querySelector(".tl-q-form");
  const box = h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "go" });
  box.setAttribute("aria-label", `Your answer. ${card.querySelector(".tl-q-prompt").textContent} ${note.textContent}`);
  const check = () => {
    const [verdict, ...reply] = judge(problem, box.value);
    box.setAttribute("aria-invalid", verdict !== "right");
    respond(box.value, verdict, ...reply);
  };
  box.addEventListener("keydown", (event) => event.key === "Enter" && check());
  const button = h("button", { type: "button", class: "tl-button tl-primary", onclick: check }, "Check");
  note.before(h("div", { class: "tl-q-entry" }, h("label", {}, "Your answer", box, problem.unit), button));
  return note;
}

function problemCard(problem, onAnswer) {
  const card = authored("div", { role: "group" }, problem.html);
  card.setAttribute("aria-label", card.querySelector(".tl-q-prompt").textContent);
  const feedback = h("div", { class: "tl-q-feedback", role: "status" });
  const [hint, solution] = [".tl-q-hint", ".tl-q-solution"].map((name) => card.querySelector(name));
  const wrongAnswers = new Set();
  let solved = false;

  // Help comes in steps: why that answer is wrong, then the hint, then a pointer to the solution.
  const furtherHelp = (unexplained) => {
    if (!hint.open && (unexplained || wrongAnswers.size > 1)) {
      hint.open = true;
      return "The hint below is now open.";
    }
    return hint.open && solution && !solution.open ? "Try again, or open the worked solution below." : "";
  };
  const respond = (answer, verdict, reply, unexplained = false) => {
    solved ||= verdict === "right";
    if (verdict === "wrong") wrongAnswers.add(answer);
    const help = verdict === "wrong" && !solved ? furtherHelp(unexplained) : "";
    const [symbol, words] = VERDICTS[verdict];
    feedback.dataset.verdict = verdict;
    put(feedback, h("span", { class: "tl-q-mark", "aria-hidden": "true" }, symbol), authored("p", {}, `<b>${words}</b> ${reply} ${help}`));
    onAnswer({ answer, verdict });
  };
  (problem.kind === "number" ? addNumberBox : addOptions)(card, problem, respond).after(feedback);
  return card;
}

define("question", (root, { key, problems }, state, save) => {
  root.dataset.key = key;
  let index = state.problem ?? 0;
  const stage = h("div", {}, problemCard(problems[index], save));
  root.append(stage);
  if (problems.length === 1) return;

  const place = h("span", {}, `Problem ${index + 1} of ${problems.length}`);
  const another = () => {
    index = (index + 1) % problems.length;
    put(stage, problemCard(problems[index], save));
    place.textContent = `Problem ${index + 1} of ${problems.length}`;
    save({ problem: index, answer: null, verdict: null });
    // Start the reader, and a screen reader, at the top of the new problem.
    fill(stage.querySelector(".tl-q-title + p"), { tabindex: "-1" }).focus();
  };
  root.append(h("div", { class: "tl-q-more" }, h("button", { type: "button", class: "tl-button", onclick: another }, "Another one"), place));
});
