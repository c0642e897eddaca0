// Shows each new edition of the cards where the reader was, and any error over them.
const problem = document.getElementById("problem");
let edition = "";

function showProblem(text) {
  problem.textContent = text;
  problem.hidden = !text;
}

function showCards() {
  document.querySelector("iframe.loading")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "loading";
  frame.title = "Cards";
  frame.sandbox = "allow-same-origin"; // a game's templates run no script
  frame.src = `cards?${edition}`;
  frame.onload = () => {
    const old = document.querySelector("iframe:not(.loading)");
    frame.contentWindow.scrollTo(0, old?.contentWindow.scrollY ?? 0);
    frame.className = "";
    old?.remove();
    document.title = `${frame.contentDocument.title} · preview`;
  };
  document.body.append(frame);
}

const news = new EventSource("news");
news.onmessage = (message) => {
  const status = JSON.parse(message.data);
  showProblem(status.problem);
  if (status.edition && status.edition !== edition) {
    edition = status.edition;
    showCards();
  }
};
news.onerror = () => showProblem("The preview has stopped. These cards may be out of date.");
