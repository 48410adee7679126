// Steps through each sample game. Without scripts, the whole log shows.
for (const game of document.querySelectorAll("details")) {
  const log = /** @type {HTMLElement} */ (game.querySelector("ol"));
  const counter = /** @type {HTMLOutputElement} */ (game.querySelector("output"));
  const steps = /** @type {HTMLElement[]} */ ([...log.children]);
  const buttons = game.querySelectorAll("button");
  let at = 0;
  /** @param {HTMLButtonElement} button */
  const goal = (button) =>
    ({ back: Math.max(at - 1, 0), next: Math.min(at + 1, steps.length - 1) })[button.value] ??
    steps.length - 1;
  /** @param {number} wanted */
  const show = (wanted) => {
    at = wanted;
    steps.forEach((step, number) => {
      step.hidden = number > at;
      step.ariaCurrent = number === at ? "step" : null;
    });
    for (const button of buttons) button.ariaDisabled = String(goal(button) === at);
    counter.value = `Step ${at + 1} of ${steps.length}`;
    log.scrollTop = log.scrollHeight;
  };
  for (const button of buttons) button.onclick = () => show(goal(button));
  show(0);
}
