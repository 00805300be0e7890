import { type FileName, fileName } from "../file-names.ts";

export const JAVASCRIPT = [".js", ".mjs", ".cjs"];
export const TYPESCRIPT = [".ts", ".mts", ".cts"];
export const EXTENSION = /\.[cm]?[jt]s$/i;

export const scriptName = (path: string): FileName | undefined => fileName(path, [...JAVASCRIPT, ...TYPESCRIPT]);

export const isTypeScriptFile = (path: string): boolean => fileName(path, TYPESCRIPT) !== undefined;
