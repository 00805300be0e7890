/** The points and visibility that other graders' annotations give a test. */
import type { MarkedTest } from "../../survey.ts";

export interface Annotation {
  /** Fully qualified. */
  name: string;
  values: Record<string, string | number>;
  /** The keys of the values that were written explicitly. */
  written: string[];
}

type Settings = Partial<Omit<MarkedTest, "label">>;

const ABOUT_MARKS = /point|score|grade|weight|mark|visib/i;
const HIDDEN = /^(hidden|secret)(tests?)?$/i;
const TAG = "org.junit.jupiter.api.Tag";

const simpleName = ({ name }: Annotation): string => name.slice(name.lastIndexOf(".") + 1);
const isPoints = (value: unknown): value is number => typeof value === "number" && value >= 0;

/** Undefined for an annotation that we do not recognise. */
function settingsIn(annotation: Annotation): Settings | undefined {
  const { value, max_score, points = max_score, name } = annotation.values;
  const title = (annotation.written.includes("name") && String(name).trim()) || undefined;
  switch (simpleName(annotation)) {
    // Gradescope's, of which courses have many copies.
    case "GradedTest":
      return isPoints(points) ? { points, title } : undefined;
    // Helsinki's.
    case "Points":
      if (typeof value === "string") return { group: value.trim() || undefined };
      return isPoints(value) ? { points: value } : undefined;
    // PrairieLearn's.
    case "Tag": {
      const tagged = Number(/^points=(.+)/.exec(String(value))?.[1]);
      return isPoints(tagged) ? { points: tagged } : undefined;
    }
    default:
      return undefined;
  }
}

/** Any visibility other than "visible" counts as hidden. */
function hides(annotation: Annotation): boolean {
  const { visibility = "visible", value } = annotation.values;
  const word = annotation.name === TAG ? String(value) : simpleName(annotation);
  const setting = simpleName(annotation) === "Visibility" ? value : visibility;
  return HIDDEN.test(word) || String(setting).toLowerCase() !== "visible";
}

function ifAboutMarks(annotation: Annotation): string[] {
  const { name, values } = annotation;
  if (name === TAG)
    return ABOUT_MARKS.test(String(values.value)) && /\d/.test(String(values.value)) ? [`@Tag("${values.value}")`] : [];
  const isAbout =
    !name.startsWith("org.junit.") &&
    [simpleName(annotation), ...Object.keys(values)].some((word) => ABOUT_MARKS.test(word));
  return isAbout && simpleName(annotation) !== "Visibility" ? [`@${simpleName(annotation)}`] : [];
}

/** `annotations` are ordered from the method outwards, and the nearest wins. */
export function readAnnotations(
  annotations: readonly Annotation[],
): Omit<MarkedTest, "label"> & { notUnderstood: string[] } {
  const settings = annotations.flatMap((annotation) => settingsIn(annotation) ?? []);
  const nearest = <Key extends keyof Settings>(key: Key): Settings[Key] =>
    settings.find((one) => one[key] !== undefined)?.[key];
  return {
    title: nearest("title"),
    points: nearest("points"),
    group: nearest("group"),
    isHidden: annotations.some(hides),
    notUnderstood: annotations.filter((annotation) => !settingsIn(annotation)).flatMap(ifAboutMarks),
  };
}
