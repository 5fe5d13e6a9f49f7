/** A list this short is encoded item by item, as each of its items may be large: a view's oceans, for one. */
const SHORT_LIST = 4;

function startsWith(list: readonly unknown[], start: unknown): start is readonly unknown[] {
  return (
    Array.isArray(start) &&
    start.length > 0 &&
    start.length < list.length &&
    start.every((item, index) => item === list[index])
  );
}

/**
 * Encodes one seat's views as JSON, one after another. Rules never change a state in place, so any part that
 * is the same object as in the last view has the same text, and a list that has only grown keeps its start.
 */
export class JsonMemo {
  #value: unknown;
  #text = "null";
  readonly #parts = new Map<string | number, JsonMemo>();

  encode(value: unknown): string {
    if (value !== this.#value) [this.#text, this.#value] = [this.#encodeChanged(value), value];
    return this.#text;
  }

  #encodeChanged(value: unknown): string {
    if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
    if (!Array.isArray(value)) {
      let text = "";
      for (const [key, field] of Object.entries(value))
        if (field !== undefined)
          text += `${text && ","}${JSON.stringify(key)}:${this.#encodePart(key, field)}`;
      return `{${text}}`;
    }
    const last = this.#value;
    if (startsWith(value, last))
      return `${this.#text.slice(0, -1)},${JSON.stringify(value.slice(last.length)).slice(1)}`;
    if (value.length > SHORT_LIST) return JSON.stringify(value);
    return `[${value.map((item, index) => this.#encodePart(index, item)).join()}]`;
  }

  #encodePart(key: string | number, value: unknown): string {
    const part = this.#parts.get(key) ?? new JsonMemo();
    this.#parts.set(key, part);
    return part.encode(value);
  }
}
