import { CASTLE, type Cluster } from "../../engine/scene";
import { common as commonEn } from "../../text/en/common";
import { plane as en } from "../../text/en/plane";
import { common as commonKo } from "../../text/ko/common";
import { plane as ko } from "../../text/ko/plane";
import type { Language } from "../../text/language";
import { inOwnWords, mapTags } from "../base/prompts";

/** The words of a plot of points, in one language. */
export class Naming {
  readonly text: typeof en;
  readonly common: typeof commonEn;

  constructor(
    readonly language: Language,
    private readonly toy: () => unknown,
  ) {
    this.text = { ko, en }[language];
    this.common = { ko: commonKo, en: commonEn }[language];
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
