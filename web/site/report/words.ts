import { reportIn } from "text:report";
import type { report } from "../../text/en/report";

/** In the page's language, which changes in place. */
export function words(): typeof report {
  return reportIn(document.documentElement.lang);
}
