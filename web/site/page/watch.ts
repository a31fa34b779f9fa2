// Runs after a page's main script, and so can tell that it never came. A CSP would forbid an inline `onerror`.
const { classList } = document.documentElement;
if (!classList.contains("started")) classList.add("unloaded");

// Unlike following the link, a reload keeps the reader's place.
addEventListener("click", (event) => {
  if (!(event.target as Element).matches?.(".waiting a")) return;
  event.preventDefault();
  location.reload();
});

export {};
