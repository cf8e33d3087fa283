/** A weighted sum of runs of one array. Best play spends most of its time here. */
export class Mix {
  count: number = 0;
  private readonly starts: Int32Array;
  private readonly weights: Float64Array;

  constructor(most: number) {
    this.starts = new Int32Array(most);
    this.weights = new Float64Array(most);
  }

  add(start: number, weight: number): void {
    this.starts[this.count] = start;
    this.weights[this.count++] = weight;
  }

  /** Writes `length` sums, each begun at `base`, into `target` from `at` on. */
  blend(source: Float64Array, base: number, target: Float64Array, at: number, length: number): void {
    const { count, starts, weights } = this;
    let done = 0;
    // Four at a time, so that the sums stay in registers and do not wait on each other.
    for (; done + 4 <= length; done += 4) {
      let a = base;
      let b = base;
      let c = base;
      let d = base;
      for (let i = 0; i < count; i++) {
        const from = starts[i]! + done;
        const weight = weights[i]!;
        a += weight * source[from]!;
        b += weight * source[from + 1]!;
        c += weight * source[from + 2]!;
        d += weight * source[from + 3]!;
      }
      target[at + done] = a;
      target[at + done + 1] = b;
      target[at + done + 2] = c;
      target[at + done + 3] = d;
    }
    for (; done < length; done++) {
      let sum = base;
      for (let i = 0; i < count; i++) sum += weights[i]! * source[starts[i]! + done]!;
      target[at + done] = sum;
    }
  }
}
