import { LANGUAGES } from "../../languages/languages.ts";
import { decodeText } from "../../text/decode.ts";
import type { HandedFile } from "../files/gather.ts";
import { MEGABYTE } from "../files/limits.ts";

const PLAIN_NAME = /\.txt$|(^|\/)[^./]+$/i;

const readsLikeCode = (text: string): boolean => LANGUAGES.some(({ syntax }) => syntax.lineOfCode.test(text));

/** The plain-text files that look like code, not prose, although they have no source extension. */
export async function codeInText<File extends HandedFile>(files: readonly File[]): Promise<File[]> {
  const found: File[] = [];
  for (const file of files.filter(({ content, path }) => content.kind === "unopened" && PLAIN_NAME.test(path))) {
    const bytes = file.bytes && file.bytes.size <= MEGABYTE ? await file.bytes.read() : undefined;
    if (bytes && readsLikeCode(decodeText(bytes))) found.push(file);
  }
  return found;
}
