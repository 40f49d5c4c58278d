const PREFIX = 3;

/** Takes one more character into a 15-bit hash of the last three. */
const roll = (slot: number, code: number): number => ((slot << 5) ^ code) & 0x7fff;

/** Finds any number of texts, of three characters or more, in one pass. */
export class Needles {
  readonly #bySlot = new Map<number, Set<string>>();
  /** A bit for each slot. */
  readonly #used = new Int32Array(0x8000 / 32);
  longest = 0;

  add(needle: string): void {
    const slot = [0, 1, 2].map((at) => needle.charCodeAt(at)).reduce(roll, 0);
    this.#used[slot >> 5] = (this.#used[slot >> 5] ?? 0) | (1 << slot);
    this.#bySlot.set(slot, (this.#bySlot.get(slot) ?? new Set<string>()).add(needle));
    this.longest = Math.max(this.longest, needle.length);
  }

  /** Each match, and each start of one that the text's end cuts short. */
  find(text: string): { start: number; end: number; isWhole: boolean }[] {
    const found = [];
    const used = this.#used;
    const lastStart = this.longest > 0 ? text.length - PREFIX : -1;
    for (let start = 0, slot = roll(text.charCodeAt(0), text.charCodeAt(1)); start <= lastStart; start++) {
      slot = roll(slot, text.charCodeAt(start + PREFIX - 1));
      if (((used[slot >> 5] ?? 0) & (1 << slot)) === 0) continue;
      for (const needle of this.#bySlot.get(slot) ?? []) {
        if (text.startsWith(needle, start)) found.push({ start, end: start + needle.length, isWhole: true });
        else if (text.length - start < needle.length && needle.startsWith(text.slice(start))) {
          found.push({ start, end: text.length, isWhole: false });
        }
      }
    }
    return found;
  }
}
