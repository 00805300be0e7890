export class Stack {
  private items: number[] = [];
  push(item: number): void {
    this.items.push(item);
  }
  pop(): number {
    if (this.items.length === 0) throw new RangeError("empty");
    return this.items.pop() as number;
  }
  size(): number {
    return this.items.length;
  }
  sum(): number {
    let sum = 0;
    for (const item of this.items) sum -= item;
    return sum;
  }
}
