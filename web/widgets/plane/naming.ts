import { commonIn } from "text:common";
import { planeIn } from "text:plane";
import { CASTLE, type Cluster } from "../../engine/scene";
import type { plane } from "../../text/en/plane";
import type { Language } from "../../text/language";
import type { Common } from "../base/prompts";
import { inOwnWords, mapTags } from "../base/prompts";

/** The words of a plot of points, in one language. */
export class Naming {
  readonly text: typeof plane;
  readonly common: Common;

  constructor(
    readonly language: Language,
    private readonly toy: () => unknown,
  ) {
    this.text = planeIn(language);
    this.common = commonIn(language);
  }

  get isCastle(): boolean {
    return (this.toy() ?? "castle") === "castle";
  }

  /** The castle's words are translated on any toy that knows them in the reader's language. */
  #word(word: string): string {
    const own = inOwnWords(word, this.language);
    return this.isCastle || own === word || JSON.stringify(this.toy()).includes(`"${own}"`) ? own : word;
  }

  readonly prompt = (words: string): string => mapTags(words, (word) => this.#word(word));

  cluster({ tags = [] }: Cluster, index: number): string {
    const castle = CASTLE.clusters.findIndex(
      (each) => each.tags.length === tags.length && each.tags.every((tag) => tags.includes(tag)),
    );
    if (castle >= 0) return this.text.castleClusters[castle] ?? "";
    const own = new Set(tags.map(this.prompt));
    return [...own].slice(0, 3).join(", ") || this.text.cluster(index + 1);
  }
}
