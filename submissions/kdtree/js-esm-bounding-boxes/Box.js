// A sample written for the gradehound project.

/** An axis-aligned box, edges included. */
export default class Box {
  constructor(low, high) {
    this.low = Array.from(low);
    this.high = Array.from(high);
  }

  stretchTo(point) {
    point.forEach((x, axis) => {
      if (x < this.low[axis]) this.low[axis] = x;
      if (x > this.high[axis]) this.high[axis] = x;
    });
  }

  contains(point) {
    return point.every((x, axis) => this.low[axis] <= x && x <= this.high[axis]);
  }

  touches({ low, high }) {
    return low.every((x, axis) => x <= this.high[axis] && this.low[axis] <= high[axis]);
  }
}
