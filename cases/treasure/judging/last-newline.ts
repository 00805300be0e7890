import type { Evidence, Finding, Invocation, Reply, Session } from "gradehound";
import type { Field } from "./field.ts";
import { answerFor } from "./verdict.ts";

/**
 * Runs a program for one case. A slip at the newline that ends a file would stop every case before it shows anything.
 * So a program that stops gets the files again without it, and is judged on that run if it then goes further.
 */
export class SecondChance {
  /** The run that the last newline spoiled. */
  stumble?: Reply;
  private readonly field: Field;
  private readonly student: Session;

  constructor(field: Field, student: Session) {
    this.field = field;
    this.student = student;
  }

  async run(invocation: Invocation): Promise<Reply> {
    const first = await this.student.run(invocation);
    // A program may catch its own exception, and end with an apology.
    const gaveUp = invocation.args.includes("-h") && !/\d/.test(first.text);
    const stopped = first.fault ? answerFor(first.fault) === "crash" : gaveUp;
    if (!stopped || this.field.topic === "spacing") return first;

    const trimmed = Object.entries(invocation.files ?? {}).map(([name, text]) => [name, text.trimEnd()]);
    const second = await this.student.run({ ...invocation, files: Object.fromEntries(trimmed) });
    const goesFurther = (first.fault && !second.fault) || digitsIn(second) > digitsIn(first);
    if (!goesFurther) return first;
    this.stumble = first;
    return second;
  }
}

const digitsIn = ({ text }: Reply): number => text.replace(/\D/g, "").length;

export function judgeLastNewline(field: Field, stumble: Reply | undefined): Finding {
  if (!stumble) return { kind: "right", groups: [] };
  const explain = (): Evidence => ({
    where: field.name,
    summary: "Your program stops early, but goes on when the newline at the end of each file is taken away.",
    fault: stumble.fault,
  });
  return { kind: "wrong", answer: "last newline", groups: ["spacing"], size: 0, explain };
}
