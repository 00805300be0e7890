import { cellOf, cellsOf, type LayoutReader } from "../gradebook/gradebook.ts";

/** A worksheet's headings follow the teacher's language: English, German, Spanish and French are known. */
const HEADINGS = {
  id: ["Identifier", "ID", "Identificador", "Identifiant"],
  name: ["Full name", "Vollständiger Name", "Nombre completo", "Nom complet"],
  email: ["Email address", "E-Mail-Adresse", "Dirección de correo", "Adresse de courriel"],
  login: ["Username", "Anmeldename", "Nombre de usuario", "Nom d'utilisateur"],
  group: ["Group", "Gruppe", "Grupo", "Groupe"],
  status: ["Status", "Estado", "Estatus", "Statut"],
  grade: ["Grade", "Bewertung", "Calificación", "Note"],
  maximum: ["Maximum grade", "Bestwertung", "Calificación máxima", "Note maximale"],
  changeable: [
    "Grade can be changed",
    "Bewertung kann geändert werden",
    "La calificación puede ser cambiada",
    "La note peut être modifiée",
  ],
  submitted: [
    "Last modified (submission)",
    "Zuletzt geändert (Abgabe)",
    "Última modificación (entrega)",
    "Dernière modification (travail remis)",
  ],
  graded: [
    "Last modified (grade)",
    "Zuletzt geändert (Bewertung)",
    "Última modificación (calificación)",
    "Dernière modification (note)",
  ],
  comment: [
    "Feedback comments",
    "Feedback als Kommentar",
    "Comentarios de retroalimentación",
    "Feedback par commentaires",
    "Commentaires de feedback",
  ],
};

const EXTENSION = /extensi|verläng|erweiter|amplia|prórroga|prolong/i;

/** A status cell has several parts, joined by dashes. Only the part about an extension has a date. */
function extensionIn(status: string): string | undefined {
  return status
    .split(" - ")
    .map((piece) => /^([^:]*):\s(.*)/.exec(piece) ?? [])
    .find(([, label = "", date = ""]) => EXTENSION.test(label) || /\d{4}|\d:\d\d/.test(date))?.[2];
}

export const readMoodle: LayoutReader = (header, below) => {
  const at = (key: keyof typeof HEADINGS): number => header.find(...HEADINGS[key]);
  if (at("id") < 0 || at("grade") < 0 || at("graded") < 0) return undefined;
  const isEnglish = header.find("Last modified (grade)") >= 0;
  const people = below.flatMap((row) => {
    const id = /(?<!\d)\d+$/.exec(cellOf(row, at("id")) ?? "")?.[0];
    if (!id) return [];
    const submitted = cellOf(row, at("submitted"));
    const status = cellOf(row, at("status")) ?? "";
    return {
      row,
      id,
      aliases: cellsOf(row, [at("login"), header.find("ID number")]),
      name: cellOf(row, at("name")),
      email: cellOf(row, at("email")),
      login: cellOf(row, at("login")),
      group: cellOf(row, at("group")),
      submitted: submitted === "-" ? undefined : submitted,
      extendedUntil: extensionIn(status),
      markedLate: /\blate\b/i.test(status) || undefined,
      draft: /^(draft|entwurf|borrador|brouillon)\b/i.test(status) || undefined,
      unreadableDate: (!isEnglish && /\d/.test(cellOf(row, at("graded")) ?? "")) || undefined,
      locked: /^(no|nein|non)$/i.test(cellOf(row, at("changeable")) ?? "") ? "Moodle has locked the grade" : undefined,
    };
  });
  const heading = header.headings[at("grade")] ?? "";
  const column = {
    index: at("grade"),
    heading,
    title: heading,
    maximum: people.map(({ row }) => cellOf(row, at("maximum"))).find(Boolean),
    unfit: header.find("Scale") < 0 ? undefined : "it is marked on a scale",
    comment: at("comment") < 0 ? undefined : { index: at("comment") },
  };
  return { platform: "moodle", people, columns: [column] };
};
