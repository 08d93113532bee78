const close = document.querySelector("button");
let current = null;

function cardOf(sentence) {
  return document.getElementById(sentence.hash.slice(1));
}

function show(sentence) {
  if (current) {
    current.removeAttribute("aria-current");
    cardOf(current).classList.remove("shown");
    if (!sentence) current.focus();
  }
  current = sentence;
  document.body.classList.toggle("open", sentence !== null);
  if (sentence) {
    sentence.setAttribute("aria-current", "true");
    cardOf(sentence).classList.add("shown");
    sentence.scrollIntoView({ block: "nearest" });
  }
}

document.body.classList.add("live");
close.hidden = false;
close.addEventListener("click", () => show(null));
document.addEventListener("keydown", (event) => event.key === "Escape" && show(null));
document.querySelector("main").addEventListener("click", (event) => {
  const sentence = event.target.closest(".sentence");
  if (sentence) {
    event.preventDefault();
    show(sentence);
  }
});
