/** Where distributions keep the sandbox's locale. Without it, a runtime may take all text, and every path, for ASCII. */
export const LOCALE = ["/usr/lib/locale/C.utf8", "/usr/lib/locale/C.UTF-8"];

/** For a runtime that has no time zones of its own. */
export const TIME_ZONES = "/usr/share/zoneinfo";
