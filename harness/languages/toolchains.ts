import type { Assignment } from "../assignment/assignment.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";
import type { Language } from "./language.ts";
import { languageOf } from "./languages.ts";
import type { Toolchain } from "./toolchain.ts";

interface Toolchains {
  of(language: LanguageName): Promise<Toolchain>;
  close(): Promise<void>;
}

/** Each is started when first needed, so that a class with no Java needs no JDK. */
export function toolchainsFor(assignment: Assignment): Toolchains {
  const opened = new Map<Language["open"], Promise<Toolchain>>();
  return {
    of(language) {
      const { open } = languageOf(language);
      const toolchain = opened.get(open) ?? open(assignment);
      opened.set(open, toolchain);
      return toolchain;
    },
    async close() {
      for (const result of await Promise.allSettled(opened.values())) {
        if (result.status === "fulfilled") result.value.close?.();
      }
    },
  };
}
