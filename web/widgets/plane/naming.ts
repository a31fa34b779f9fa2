import type { Cluster } from "../../engine/scene";
import { common as commonEn } from "../../text/en/common";
import { plane as en } from "../../text/en/plane";
import { common as commonKo } from "../../text/ko/common";
import { plane as ko } from "../../text/ko/plane";
import type { Language } from "../../text/language";
import { inOwnWords } from "../base/prompts";

/** The words of a plot of points, for one language and toy. */
export class Naming {
  readonly text: typeof en;
  readonly common: typeof commonEn;
  readonly isCastle: boolean;

  constructor(language: Language, toy: unknown) {
    this.text = { ko, en }[language];
    this.common = { ko: commonKo, en: commonEn }[language];
    this.isCastle = (toy ?? "castle") === "castle";
  }

  readonly prompt = (words: string): string => (this.isCastle ? inOwnWords(words, this.common) : words);

  cluster({ tags = [] }: Cluster, index: number): string {
    if (this.isCastle) return this.text.castleClusters[index] ?? "";
    const own = new Set(tags.map((tag) => inOwnWords(tag, this.common)));
    return [...own].slice(0, 3).join(", ") || this.text.cluster(index + 1);
  }
}
