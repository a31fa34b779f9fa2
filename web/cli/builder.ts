import { existsSync } from "node:fs";
import { loadWardrobe } from "../engine/pretrained";
import { ContentReader, oversightsIn } from "../site/content";
import { Kit } from "../site/kit";
import { type Files, siteFiles } from "../site/site";
import { someOf } from "../text/some-of";
import type { Options } from "./arguments";
import { meteredExaminer } from "./checker";
import { doubtsIn } from "./failure";
import { meter } from "./meter";
import { DIST, sourcesOf } from "./paths";
import { wordsOf } from "./words";

export interface Built {
  files: Files;
  languages: string[];
  /** The names of the author's own. */
  exercises: string[];
  /** What the author may have overlooked, in their language. */
  notes: string[];
  /** Those of them that concern one line. */
  doubts: string[];
}

export async function loadReader(): Promise<ContentReader> {
  const [examiner, wardrobe] = await Promise.all([meteredExaminer(), loadWardrobe()]);
  return new ContentReader({ examiner, wardrobe }, (label) => meter.stage(label));
}

/** Gives the function that reads the course as it stands, or throws its problems. */
export async function loadBuilder(options: Options): Promise<() => Built> {
  const reader = await loadReader();
  const kit = new Kit(DIST);
  const { notes, builtInCourse } = wordsOf(options);
  return () => {
    const content = reader.read(sourcesOf(options));
    const { languages, exercises } = content.outline.course;
    const oversights = Object.entries(oversightsIn(content)).filter(([, names]) => names.length > 0);
    const doubts = doubtsIn(content.doubts, options);
    const isBesideOwn = options.course === undefined && existsSync("course.yaml");
    return {
      doubts,
      files: siteFiles(content, kit),
      languages,
      exercises: exercises.map(({ name }) => name),
      notes: [
        ...(isBesideOwn ? [builtInCourse] : []),
        ...oversights.map(([kind, names]) => notes[kind as keyof typeof notes](someOf(names))),
        ...doubts,
      ],
    };
  };
}
