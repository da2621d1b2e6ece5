// The one message above the box. It moves the box down, and so never covers a call.
const notice = document.querySelector("#notice");

export function notify(text, label = "Close", action = dismiss) {
  notice.querySelector("span").textContent = text;
  Object.assign(notice.querySelector("button"), { textContent: label, onclick: action });
  notice.hidden = false;
  scrollTo(0, 0);
}

export function dismiss() {
  notice.hidden = true;
}
