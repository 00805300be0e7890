import type { Evidence, Finding, Invocation, Reply, Session } from "gradehound";
import type { Field } from "./field.ts";
import { answerFor } from "./verdict.ts";

/**
 * Runs a program for one case. A bug at the newline that ends a file would stop every case before it prints anything.
 * So a program that stops is run again without that newline, and is judged on the second run if it gets further.
 */
export class SecondChance {
  /** The run that failed because of the last newline. */
  newlineFailure?: Reply;
  private readonly field: Field;
  private readonly student: Session;

  constructor(field: Field, student: Session) {
    this.field = field;
    this.student = student;
  }

  async run(invocation: Invocation): Promise<Reply> {
    const first = await this.student.run(invocation);
    // A program may catch its own exception, and print only an error message.
    const gaveUp = invocation.args.includes("-h") && !/\d/.test(first.text);
    const stopped = first.fault ? answerFor(first.fault) === "crash" : gaveUp;
    if (!stopped || this.field.topic === "spacing") return first;

    const trimmed = Object.entries(invocation.files ?? {}).map(([name, text]) => [name, text.trimEnd()]);
    const second = await this.student.run({ ...invocation, files: Object.fromEntries(trimmed) });
    const goesFurther = (first.fault && !second.fault) || digitsIn(second) > digitsIn(first);
    if (!goesFurther) return first;
    this.newlineFailure = first;
    return second;
  }
}

const digitsIn = ({ text }: Reply): number => text.replace(/\D/g, "").length;

export function judgeLastNewline(field: Field, newlineFailure: Reply | undefined): Finding {
  if (!newlineFailure) return { kind: "right", groups: [] };
  const explain = (): Evidence => ({
    where: field.name,
    summary: "Your program stops early, but gets further when the newline at the end of each file is removed.",
    fault: newlineFailure.fault,
  });
  return { kind: "wrong", answer: "last newline", groups: ["spacing"], size: 0, explain };
}
