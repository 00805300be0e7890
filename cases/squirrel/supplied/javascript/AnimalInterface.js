// The grader uses its own copy of this file. The README lists the methods that each animal needs.

export const eMove = Object.freeze({
  NO_MOVE: "NO_MOVE",
  LEFT: "LEFT",
  UP_LEFT: "UP_LEFT",
  UP: "UP",
  UP_RIGHT: "UP_RIGHT",
  RIGHT: "RIGHT",
  DOWN_RIGHT: "DOWN_RIGHT",
  DOWN: "DOWN",
  DOWN_LEFT: "DOWN_LEFT",
});
