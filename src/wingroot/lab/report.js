// Steps through each sample game. Without scripts, the whole log shows.
for (const game of document.querySelectorAll("details")) {
  const log = game.querySelector("ol");
  const steps = [...log.children];
  const buttons = game.querySelectorAll("button");
  let at = 0;
  const goal = (button) =>
    ({ back: Math.max(at - 1, 0), next: Math.min(at + 1, steps.length - 1), end: steps.length - 1 })[
      button.value
    ];
  const show = (wanted) => {
    at = wanted;
    steps.forEach((step, number) => {
      step.hidden = number > at;
      step.ariaCurrent = number === at ? "step" : null;
    });
    for (const button of buttons) button.ariaDisabled = String(goal(button) === at);
    game.querySelector("output").value = `Step ${at + 1} of ${steps.length}`;
    log.scrollTop = log.scrollHeight;
  };
  for (const button of buttons) button.onclick = () => show(goal(button));
  show(0);
}
