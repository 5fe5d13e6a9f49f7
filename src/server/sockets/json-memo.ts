/** A shorter text is quicker to make afresh than from its parts. */
const WORTH_SPLITTING = 200;
/** A list this short is encoded item by item, as each of its items may be large: a view's oceans, for one. */
const SHORT_LIST = 4;

function startsWith(list: readonly unknown[], start: unknown): start is readonly unknown[] {
  if (!Array.isArray(start) || start.length === 0 || start.length >= list.length) return false;
  for (let index = 0; index < start.length; index++) if (start[index] !== list[index]) return false;
  return true;
}

/**
 * Encodes one seat's views as JSON, one after another. Rules never change a state in place, so any part that
 * is the same object as in the last view has the same text, and a list that has only grown keeps its start.
 */
export class JsonMemo {
  #value: unknown;
  #text = "null";
  #parts: Map<string | number, JsonMemo> | undefined;

  /** `shared` holds the parts that other seats' views of the same position have encoded. */
  encode(value: unknown, shared: Map<unknown, string>): string {
    if (value === this.#value) return this.#text;
    if (typeof value !== "object" || value === null) this.#text = JSON.stringify(value) ?? "null";
    else {
      this.#text = shared.get(value) ?? this.#encodeChanged(value, shared);
      shared.set(value, this.#text);
    }
    this.#value = value;
    return this.#text;
  }

  #encodeChanged(value: object, shared: Map<unknown, string>): string {
    if (this.#text.length < WORTH_SPLITTING) return JSON.stringify(value);
    let text = "";
    if (!Array.isArray(value)) {
      for (const key of Object.keys(value)) {
        const field = (value as Record<string, unknown>)[key];
        if (field !== undefined)
          text += `${text && ","}${JSON.stringify(key)}:${this.#part(key).encode(field, shared)}`;
      }
      return `{${text}}`;
    }
    const last = this.#value;
    if (startsWith(value, last))
      return `${this.#text.slice(0, -1)},${JSON.stringify(value.slice(last.length)).slice(1)}`;
    if (value.length > SHORT_LIST) return JSON.stringify(value);
    for (const [index, item] of value.entries())
      text += `${text && ","}${this.#part(index).encode(item, shared)}`;
    return `[${text}]`;
  }

  #part(key: string | number): JsonMemo {
    this.#parts ??= new Map();
    if (!this.#parts.has(key)) this.#parts.set(key, new JsonMemo());
    return this.#parts.get(key) as JsonMemo;
  }
}
