// A one-file edition holds every language, since it is often handed out alone, and each image once.
const spares = [...document.querySelectorAll<HTMLTemplateElement>("body > template")];
const ATTRIBUTES = ["href", "src", "poster"];

function usersOf(root: ParentNode, attribute: string): [user: Element, file: string | null][] {
  return Array.from(root.querySelectorAll(`[data-${attribute}-of]`), (user) => [
    user,
    user.getAttribute(`data-${attribute}-of`),
  ]);
}

const files = new Map<string | null, string>();
for (const attribute of ATTRIBUTES) {
  for (const [user, file] of [document, ...spares.map(({ content }) => content)].flatMap((root) =>
    usersOf(root, attribute),
  ))
    if (user.hasAttribute(attribute)) files.set(file, user.getAttribute(attribute) as string);
}

const wanted = spares.find(({ lang }) => lang === new URLSearchParams(location.search).get("lang"));
if (wanted) {
  document.documentElement.lang = wanted.lang;
  document.title = wanted.title;
  document.body.replaceChildren(wanted.content);
}

for (const attribute of ATTRIBUTES) {
  for (const [user, file] of usersOf(document, attribute))
    if (!user.hasAttribute(attribute)) user.setAttribute(attribute, files.get(file) ?? "");
}

export {};
