import { report as en } from "../../text/en/report";
import { report as ko } from "../../text/ko/report";
import { languageOf } from "../../text/language";

/** In the page's language, which changes in place. */
export function words(): typeof en {
  return { ko, en }[languageOf(document.documentElement.lang)];
}
