// The custom-elements manifest, read off the elements themselves.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.mjs";

export async function elementsManifest() {
  /** @type {Map<string, { observedAttributes: string[], definition: { attributes: Record<string, { initial?: unknown }> } }>} */
  const defined = new Map();
  Object.assign(globalThis, { customElements: { get: () => undefined, define: defined.set.bind(defined) } });
  await import(pathToFileURL(join(root, "dist/elements.js")).href);

  const declarations = [...defined].map(([tagName, { observedAttributes, definition }]) => {
    const fields = Object.entries(definition.attributes).map(([name, { initial }], i) => ({
      kind: "field",
      name,
      attribute: observedAttributes[i],
      reflects: true,
      default: JSON.stringify(initial),
    }));
    const event = tagName === "guidance-exercise" ? "guidance-answer" : "guidance-result";
    return {
      kind: "class",
      name: tagName.replace(/(^|-)(.)/g, (_, __, letter) => letter.toUpperCase()),
      tagName,
      customElement: true,
      members: fields,
      attributes: fields.map((field) => ({ name: field.attribute, fieldName: field.name, default: field.default })),
      events: [{ name: event, type: { text: "CustomEvent" } }],
    };
  });
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path: "dist/elements.js", declarations, exports }],
  };
}

/** @param {Awaited<ReturnType<typeof elementsManifest>>} manifest */
export function elementTypes({ modules }) {
  const tags = modules
    .flatMap(({ declarations }) => declarations)
    .map(({ tagName, members }) => `    "${tagName}": Widget<${members.map(({ name }) => `"${name}"`).join(" | ")}>;`);
  return `import type { Model, PretrainedModel, Scene } from "./index.js";

/** Each property mirrors an attribute; null removes it. */
type Widget<Name extends string> = HTMLElement & {
  [Key in Name]: Key extends "model"
    ? "castle" | PretrainedModel["kind"] | PretrainedModel | null
    : Key extends Exclude<keyof Scene, "negative"> ? Scene[Key] | null : unknown;
} & ("probe" extends Name ? { model: Model | undefined } : unknown);

declare global {
  interface HTMLElementTagNameMap {
${tags.join("\n")}
  }
}
`;
}
