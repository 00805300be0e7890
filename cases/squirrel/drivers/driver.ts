/** Takes one turn for each request, as requests.ts describes. */
import type { Driver } from "gradehound";
import type { AnimalInterface } from "../supplied/typescript/AnimalInterface.ts";

type AnimalClass = new (row: number, col: number, field: string[][]) => AnimalInterface;

const METHODS = [
  "findClosest",
  "moveAnimal",
  ...["Closest", "Current", "Previous"].flatMap((what) => [`get${what}Row`, `get${what}Col`]),
];

const square = (row: unknown, col: unknown): string =>
  Number.isInteger(row) && Number.isInteger(col) ? `${row},${col};` : "?;";

const driver: Driver = (student, part) => {
  const Animal = student.exportedClass<AnimalClass>(part === "squirrel" ? "Squirrel" : "Terrier", METHODS);
  const animals = new Map<string, AnimalInterface>();
  let field: string[][] = [];
  // Kept apart from the field, in which the student's code may swap whole rows.
  let rows: string[][] = [];

  function restoreField(width: number, cells: string): void {
    const height = cells.length / width;
    if (field.length > height) field.length = height;
    for (let row = 0; row < height; row++) {
      const line = rows[row] ?? [];
      if (line.length > width) line.length = width;
      for (let col = 0; col < width; col++) line[col] = cells.charAt(row * width + col);
      rows[row] = line;
      field[row] = line;
    }
  }

  return (request, reply) => {
    const [id = "", isNew, row, col, width, cells = ""] = request.split(" ");
    if (id === "-1") {
      field = [];
      rows = [];
    }
    restoreField(Number(width), cells);

    const animal = (isNew === "0" && animals.get(id)) || new Animal(Number(row), Number(col), field);
    animals.set(id, animal);
    animal.findClosest();
    reply(square(animal.getClosestRow(), animal.getClosestCol()));
    animal.moveAnimal();
    reply(square(animal.getCurrentRow(), animal.getCurrentCol()));
    reply(square(animal.getPreviousRow(), animal.getPreviousCol()));
  };
};

export default driver;
