/** An element that the server always puts on the answer page. */
export function part(selector: string): HTMLElement {
  return document.querySelector(selector) as HTMLElement;
}
