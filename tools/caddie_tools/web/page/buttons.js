// Touch, mouse and keyboard become contacts. Repeating a held one is the firmware's business.
const KEYS = { ArrowUp: 0, ArrowDown: 1, ArrowLeft: 2, ArrowRight: 3, Enter: 4, Backspace: 5, Escape: 5 };

export function watchButtons(onContact) {
  const caps = [...document.querySelectorAll("[data-button]")];

  function set(button, closed) {
    if (caps[button].classList.contains("down") === closed) return;
    caps[button].classList.toggle("down", closed);
    onContact(button, closed);
  }

  caps.forEach((cap, button) => {
    cap.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      cap.setPointerCapture(event.pointerId);
      set(button, true);
    });
    for (const type of ["pointerup", "pointercancel"]) {
      cap.addEventListener(type, () => set(button, false));
    }
    cap.addEventListener("mousedown", (event) => event.preventDefault()); // Enter stays OK
    cap.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader, or Enter on a focused button, sends a click alone.
    cap.addEventListener("click", (event) => {
      if (event.detail !== 0 || event.pointerType) return;
      set(button, true);
      set(button, false);
    });
  });

  for (const type of ["keydown", "keyup"]) {
    addEventListener(type, (event) => {
      if (!(event.key in KEYS)) return;
      if (type === "keyup") return set(KEYS[event.key], false);
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" && event.target.closest("button")) return;
      event.preventDefault();
      document.activeElement.blur(); // they are playing now, so the next Enter is OK
      if (!event.repeat) set(KEYS[event.key], true);
    });
  }
  // The page's own buttons give up the focus once used, so that the next Enter is OK.
  addEventListener("click", ({ target }) => target.closest("button:not([data-button])")?.blur());
  addEventListener("blur", () => caps.forEach((_, button) => set(button, false)));
}
