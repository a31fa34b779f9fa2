// What `serve` adds to each page: it reloads once the course has been built again.
const { build } = (document.currentScript as HTMLScriptElement).dataset;
let events: EventSource | undefined;

// A browser has only six connections to a host, so a tab that is out of sight holds none.
function listen(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/.preview/builds");
  events.onmessage = ({ data }) => data !== build && location.reload();
}

listen();
document.addEventListener("visibilitychange", listen);

export {};
