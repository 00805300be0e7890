export class Stack {
  push(item: number): void {}
  pop(): number {
    return -1;
  }
  size(): number {
    return -1;
  }
  sum(): number {
    return -1;
  }
}
