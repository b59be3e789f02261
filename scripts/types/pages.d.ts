// What the DOM's own types leave too wide for plain JavaScript, which has no short cast.

/** What a selector finds. Name the tag to get its members: "dialog#gate" is an HTMLDialogElement. */
type Selected<S extends string> = S extends `${infer First}, ${infer Rest}`
  ? Selected<First> | Selected<Rest>
  : S extends `${string} ${infer Last}`
    ? Selected<Last>
    : Tagged<Before<Before<Before<Before<S, "#">, ".">, "[">, ":">>;
type Before<S extends string, Mark extends string> = S extends `${infer Head}${Mark}${string}` ? Head : S;
type Tagged<Tag> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement;

interface ParentNode {
  querySelector<S extends string>(selector: S): Selected<S>;
  querySelectorAll<S extends string>(selector: S): NodeListOf<Selected<S>>;
}

interface Element {
  closest<S extends string>(selector: S): Selected<S>;
  cloneNode(deep?: boolean): this;
}

interface Document {
  readonly activeElement: HTMLElement;
}

interface UIEvent {
  readonly target: HTMLElement;
}

interface SubmitEvent {
  readonly target: HTMLFormElement;
}

interface Navigator {
  /** Safari's: whether this was opened from the Home Screen or the Dock. */
  readonly standalone?: boolean;
}

interface Window {
  /** Set by the offline app's shell, for the pages in its frame. */
  adoptPage?: (page: Window & typeof globalThis) => void;
}

interface GlobalEventHandlersEventMap {
  /** From pointer.js. */
  miss: MouseEvent;
}
