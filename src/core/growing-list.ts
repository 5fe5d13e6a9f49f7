/** An append-only list that is cheap to clone: a clone shares the earlier items, and copies them only when it is read. */
export class GrowingList<Item> {
  /** The first `length` of another list's items, which come before this one's own. */
  #inherited: { readonly items: readonly Item[]; readonly length: number } | undefined;
  #own: Item[] = [];
  #isShared = false;

  /** Always the same array, which grows as items are added. */
  get items(): readonly Item[] {
    if (this.#inherited) {
      this.#own = this.#inherited.items.slice(0, this.#inherited.length).concat(this.#own);
      this.#inherited = undefined;
    }
    return this.#own;
  }

  push(item: Item): void {
    this.#own.push(item);
  }

  truncate(length: number): void {
    const { items } = this;
    if (this.#isShared) this.#own = items.slice(0, length);
    else this.#own.length = length;
    this.#isShared = false;
  }

  clone(): GrowingList<Item> {
    const copy = new GrowingList<Item>();
    if (this.#inherited) copy.#own = this.#own.slice();
    else this.#isShared = true;
    copy.#inherited = this.#inherited ?? { items: this.#own, length: this.#own.length };
    return copy;
  }
}
