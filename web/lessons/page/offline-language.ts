// A one-file edition holds both languages, since it is often handed out alone. This shows the one in its address.
const other = document.querySelector("template") as HTMLTemplateElement;
if (new URLSearchParams(location.search).get("lang") === other.lang) {
  document.documentElement.lang = other.lang;
  document.title = other.title;
  document.body.replaceChildren(other.content);
}

export {};
