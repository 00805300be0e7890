import { transform } from "sucrase";

/** esbuild writes no CommonJS around a top-level await. Sucrase does, and moves no line. */
export const requiring = (code: string): string =>
  transform(code, { transforms: ["imports"], disableESTransforms: true }).code;
