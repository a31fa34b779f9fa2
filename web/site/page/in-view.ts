/** The kind of the first figure that the reader will see and that has not started, such as "plane". */
export function figureInView(): string {
  const waiting = [...document.querySelectorAll(".waiting")].map((sign) => sign.parentElement as Element);
  // The browser may not have gone there yet. A share link has more after the id.
  const named = document.querySelector(":target") ?? document.getElementById(location.hash.replace(/^#|\?.*/g, ""));
  const top = scrollY === 0 && named ? named.getBoundingClientRect().top : 0;
  const first = waiting.find((each) => each.getBoundingClientRect().bottom > top);
  return first?.localName.replace("guidance-", "") ?? "";
}
