// Making and finding elements. A kit's text only ever becomes a text node or an attribute's value.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} '${id}'`);
  return element;
}

/** @param {string} id */
export function box(id) {
  return byId(id, HTMLElement);
}

/** @type {WeakMap<object, unknown[]>} */
const drawnFrom = new WeakMap();

/**
 * Whether something was last made from other things than these. Making it again would lose its focus and scroll.
 * @param {object} thing
 * @param {unknown[]} inputs
 */
export function isOutdated(thing, ...inputs) {
  const before = drawnFrom.get(thing);
  drawnFrom.set(thing, inputs);
  return before?.length !== inputs.length || inputs.some((input, place) => input !== before[place]);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLSelectElement} select
 * @param {[string, string][]} options Each value with its label.
 * @param {string} value
 */
export function setOptions(select, options, value) {
  if (isOutdated(select, JSON.stringify(options))) {
    select.replaceChildren(...options.map(([each, label]) => make("option", { value: each }, label)));
  }
  if (select.value !== value) select.value = value;
}

/**
 * @param {HTMLElement} element
 * @param {number[]} shares Left, top, width and height, from 0 to 1.
 */
export function placeAt(element, shares) {
  const [left, top, width, height] = shares.map((share) => `${100 * share}%`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
