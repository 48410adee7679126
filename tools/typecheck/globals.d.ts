// The names used by the code that templates.js writes. The `$` keeps them apart from a module's own.

declare const $TEXT: TemplateStringsArray;
declare function $asText(...parts: unknown[]): string;
declare function $asKey(key: unknown): {};
declare function $asChildren<Child>(only: Child): Child;
declare function $asChildren(...children: unknown[]): import("preact").VNode[];
declare function $withoutProps(component: (props: {}) => unknown, key: {}): import("preact").VNode;
