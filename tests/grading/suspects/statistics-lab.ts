import { lab } from "../grading.ts";

/** One program in three languages, line for line the same: the sum, the largest and the signs of some numbers. */
export const JAVA = `import java.util.*;
public class Main {
  static final int[] WEIGHTS = {1, 2, 3};
  enum Sign { MINUS, ZERO, PLUS }
  static Sign signOf(int n) { return n < 0 ? Sign.MINUS : n > 0 ? Sign.PLUS : Sign.ZERO; }
  static int gap(int low, int high) { return high - low; }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int sum = 0, count = 0, low = 1000, high = -1000;
    String signs = "";
    while (in.hasNextInt()) {
      int n = in.nextInt();
      sum += n * WEIGHTS[count % 3];
      count++;
      if (n < low) low = n;
      if (n > high) high = n;
      switch (signOf(n)) {
        case MINUS: signs += "m"; break;
        case PLUS: signs += "p"; break;
        default: signs += "z";
      }
    }
    System.out.println("Weighted sum: " + sum);
    System.out.println("Gap: " + gap(low, high));
    System.out.println("Last: " + (count - 1) + " " + signs);
  }
}`;

export const JAVASCRIPT = `const fs = require("fs");
// No semicolon ends the next line.
const WEIGHTS = [1, 2, 3]
const Sign = { MINUS: -1, ZERO: 0, PLUS: 1 };
function signOf(n) { return n < 0 ? Sign.MINUS : n > 0 ? Sign.PLUS : Sign.ZERO; }
function gap(low, high) { return high - low; }
function main() {
  const words = fs.readFileSync(0, "utf8").trim().split(" ");
  let sum = 0, count = 0, low = 1000, high = -1000;
  let signs = "";
  for (const word of words) {
    const n = Number(word);
    sum += n * WEIGHTS[count % 3];
    count++;
    if (n < low) low = n;
    if (n > high) high = n;
    switch (signOf(n)) {
      case Sign.MINUS: signs += "m"; break;
      case Sign.PLUS: signs += "p"; break;
      default: signs += "z";
    }
  }
  console.log("Weighted sum: " + sum);
  console.log("Gap: " + gap(low, high));
  console.log("Last: " + (count - 1) + " " + signs);
}
main();`;

export const TYPESCRIPT = JAVASCRIPT.replace('const fs = require("fs");', 'import * as fs from "node:fs";')
  .replace("const Sign = { MINUS: -1, ZERO: 0, PLUS: 1 };", "enum Sign { MINUS, ZERO, PLUS }")
  .replace("signOf(n) {", "signOf(n: number): Sign {")
  .replace("gap(low, high) {", "gap(low: number, high: number) {");

const INPUTS = ["5", "1 2", "-4 0 9", "7 7 -7 3", "0 -1 -2 -30 12 8 1", "900 -900 4", "-2 6"];

const casesIn = (ending) => ({
  ...Object.fromEntries(INPUTS.map((text, i) => [`public/all-${i}.${ending}`, `${text}\n`])),
  [`hidden/all-9.${ending}`]: "3 -8 61 0\n",
});

export const statisticsLab = (settings = {}) => lab(JAVASCRIPT, casesIn("in"), { generatedCases: true, ...settings });

/** The same program, with its numbers on the command line. A failed case is then not run once more with typed input. */
export const withArguments = (program) =>
  program
    .replace("new Scanner(System.in)", 'new Scanner(String.join(" ", args))')
    .replace('fs.readFileSync(0, "utf8").trim().split(" ")', "process.argv.slice(2)");

export const labWithArguments = () => lab(withArguments(JAVASCRIPT), casesIn("args"), { generatedCases: true });
