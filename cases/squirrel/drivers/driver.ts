/** Takes one turn for each request, as requests.ts describes. */
import type { Driver } from "gradehound";
import type { AnimalInterface } from "../supplied/typescript/AnimalInterface.ts";

type AnimalClass = new (row: number, col: number, field: string[][]) => AnimalInterface;

const METHODS = [
  "findClosest",
  "moveAnimal",
  ...["Closest", "Current", "Previous"].flatMap((what) => [`get${what}Row`, `get${what}Col`]),
];

const MOST_RUNAWAYS = 8;

const spelt = (value: unknown): string =>
  (typeof value === "string" ? JSON.stringify(value) : typeof value === "object" && value ? "an object" : String(value))
    .slice(0, 20)
    .replace(/[;\n]/g, " ");

const square = (row: unknown, col: unknown): string =>
  Number.isInteger(row) && Number.isInteger(col) ? `${row},${col};` : `${spelt(row)} and ${spelt(col)};`;

interface Request {
  id: number;
  isNew: boolean;
  row: number;
  col: number;
  width: number;
  cells: string;
}

/** By hand, since `split` and `Number` are slow beside a turn that takes microseconds. */
function readRequest(request: string): Request {
  let at = 0;
  const next = (): number => {
    const sign = request[at] === "-" ? -1 : 1;
    let value = 0;
    for (at += sign < 0 ? 1 : 0; request[at] !== " "; at++) value = 10 * value + request.charCodeAt(at) - 48;
    at++;
    return sign * value;
  };
  return { id: next(), isNew: next() === 1, row: next(), col: next(), width: next(), cells: request.slice(at) };
}

const driver: Driver = (student, part) => {
  const Animal = student.exportedClass<AnimalClass>(part === "squirrel" ? "Squirrel" : "Terrier", METHODS);
  const animals = new Map<number, AnimalInterface>();
  let field: string[][] = [];
  // Kept apart from the field, in which the student's code may swap whole rows.
  let rows: string[][] = [];

  function restoreField(width: number, cells: string): void {
    const height = cells.length / width;
    if (field.length > height) field.length = height;
    for (let row = 0, at = 0; row < height; row++) {
      const line = rows[row] ?? new Array<string>(width);
      if (line.length > width) line.length = width;
      for (let col = 0; col < width; col++) line[col] = cells.charAt(at++);
      rows[row] = line;
      field[row] = line;
    }
  }

  const runaways = { finding: 0, moving: 0 };

  return (request, reply) => {
    if (runaways.finding === MOST_RUNAWAYS) return;
    const { id, isNew, row, col, width, cells } = readRequest(request);
    if (id < 0) {
      field = [];
      rows = [];
    }
    restoreField(width, cells);

    let doing: keyof typeof runaways = "finding";
    try {
      const animal = (!isNew && animals.get(id)) || new Animal(row, col, field);
      if (id >= 0) animals.set(id, animal);
      animal.findClosest();
      reply(square(animal.getClosestRow(), animal.getClosestCol()));
      if (runaways.moving === MOST_RUNAWAYS) return;
      doing = "moving";
      animal.moveAnimal();
      reply(square(animal.getCurrentRow(), animal.getCurrentCol()));
      reply(square(animal.getPreviousRow(), animal.getPreviousCol()));
    } catch (thrown) {
      // The grader stops code by throwing a value that is not an Error.
      if (!(thrown instanceof Error) || /call stack/.test(thrown.message)) runaways[doing]++;
      throw thrown;
    }
  };
};

export default driver;
