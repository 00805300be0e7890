export class Stack {
  private values: number[] = [];
  push(item: number): void {
    this.values.push(item);
  }
  pop(): number {
    if (this.values.length === 0) throw new RangeError("empty");
    return this.values.pop() as number;
  }
  size(): number {
    return this.values.length;
  }
  sum(): number {
    let sum = 0;
    for (const item of this.values) sum += item;
    return sum;
  }
}
