// Lists what is too small, covered or out of reach on the screen.
() => {
  const faults = [];
  const top = [...document.querySelectorAll("[role=dialog]")].pop();
  const isTable = !top && document.querySelector(".board");
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (isTable && root.scrollHeight > innerHeight) faults.push("the table scrolls");
  const name = (element) => element.getAttribute("aria-label") || element.textContent || element.className;
  const isOnTop = (element) => {
    const owner = element.closest(".zone")?.querySelector(".zone-opener") ?? element;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const corners = [[left + 5, top + 5], [right - 5, top + 5], [left + 5, bottom - 5], [right - 5, bottom - 5]];
    return corners.every(([x, y]) => owner.contains(document.elementFromPoint(x, y)));
  };
  for (const control of (top ?? document).querySelectorAll("button, a, input, select, summary")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (!width) continue;
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${width} by ${height}`);
    if (isTable && !isOnTop(control)) faults.push(`${name(control)} is covered`);
  }
  for (const part of isTable ? document.querySelectorAll(".meld, .prompt span, .seat, .notes li") : []) {
    if (part.getClientRects().length && !isOnTop(part)) faults.push(`${name(part)} is covered`);
  }
  for (const card of isTable && Math.min(innerWidth, innerHeight) >= 768 ? document.querySelectorAll(".slot .card") : []) {
    const index = card.querySelector("text:not(.small)");
    const size = index && (parseFloat(getComputedStyle(index).fontSize) * card.getBoundingClientRect().width) / 100;
    if (index && size < 20) faults.push(`an index is ${size} px`);
  }
  return faults;
};
