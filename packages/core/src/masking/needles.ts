const PREFIX = 3;

function slot(text: string, at: number): number {
  return ((text.charCodeAt(at) * 961 + text.charCodeAt(at + 1) * 31 + text.charCodeAt(at + 2)) * 7919) & 0xffff;
}

/** Finds any number of texts, of three characters or more, in one pass. */
export class Needles {
  readonly #bySlot = new Map<number, Set<string>>();
  readonly #isUsed = new Uint8Array(0x10000);
  longest = 0;

  add(needle: string): void {
    const at = slot(needle, 0);
    this.#isUsed[at] = 1;
    this.#bySlot.set(at, (this.#bySlot.get(at) ?? new Set<string>()).add(needle));
    this.longest = Math.max(this.longest, needle.length);
  }

  /** Each match, and each start of one that the text's end cuts short. */
  find(text: string): { start: number; end: number; isWhole: boolean }[] {
    const found = [];
    for (let start = 0; this.longest > 0 && start + PREFIX <= text.length; start++) {
      const at = slot(text, start);
      if (this.#isUsed[at] === 0) continue;
      for (const needle of this.#bySlot.get(at) ?? []) {
        if (text.startsWith(needle, start)) found.push({ start, end: start + needle.length, isWhole: true });
        else if (text.length - start < needle.length && needle.startsWith(text.slice(start))) {
          found.push({ start, end: text.length, isWhole: false });
        }
      }
    }
    return found;
  }
}
