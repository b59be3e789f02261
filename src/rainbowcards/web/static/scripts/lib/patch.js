// Make the page equal to newer markup, keeping the elements that stay, so that focus and animations carry on.

const keyOf = (node) => node.dataset?.key;

/** Make the node `old` equal to the node `fresh`, whose children may move into it. */
export function patch(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh)) return;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);

  const spare = [...old.childNodes];
  const children = [...fresh.childNodes].map((child) => {
    const index = spare.findIndex((node) => node.nodeName === child.nodeName && keyOf(node) === keyOf(child));
    if (index < 0) return child;
    const [kept] = spare.splice(index, 1);
    patch(kept, child);
    return kept;
  });
  for (const node of spare) node.remove();
  children.forEach((child, index) => {
    if (old.childNodes[index] !== child) old.insertBefore(child, old.childNodes[index] ?? null);
  });
}

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.querySelector("*");
}
