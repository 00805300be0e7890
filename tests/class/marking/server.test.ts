import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { describe, expect, it } from "vitest";
import { DOE, gradedCourse, ROE } from "./course.ts";
import { marker, VIEW } from "./served.ts";

const statusOf = (address, options = {}, body = undefined) =>
  new Promise((resolve, reject) => {
    request(address, options, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end(body);
  });

const styleOf = ({ opened }) => opened.work.byHand?.find(({ id }) => id === "style").score;

describe("gradehound mark", () => {
  it("refuses a request with no secret, a foreign Host or Origin, or a bad body", async () => {
    const { address } = await (await gradedCourse()).serve("ana");
    const { origin, port } = new URL(address);
    const post = (headers, body = JSON.stringify({ viewpoint: VIEW })) =>
      statusOf(address, { method: "POST", headers }, body);

    expect([await statusOf(address), await post({ origin })]).toEqual([200, 200]);
    expect([
      await statusOf(`${origin}/`),
      await statusOf(`${origin}/${"0".repeat(32)}/`),
      await statusOf(address, { headers: { host: `example.test:${port}` } }),
      await post({ origin: "http://example.test" }),
      await post({ origin: "null" }),
    ]).toEqual([403, 403, 403, 403, 403]);
    expect([await post({}, "{"), await post({}, "{}"), await post({ "content-length": 2 ** 21 })]).toEqual([
      400, 400, 413,
    ]);
  });

  it.runIf(process.platform === "linux")("listens on loopback alone", async () => {
    const { address } = await (await gradedCourse()).serve("ana");
    const port = Number(new URL(address).port).toString(16).toUpperCase().padStart(4, "0");

    expect(readFileSync("/proc/net/tcp", "utf8")).toContain(`0100007F:${port} 00000000:0000 0A`);
  });

  it("names what is wrong with its options", async () => {
    const { run } = await gradedCourse();

    expect(await run("mark", "--as", "../ana")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--as") });
    expect(await run("mark", "--as", "ana", "--port", "x")).toMatchObject({ exitCode: 2, stdout: "" });
  });

  it("lets markers overrule each other in turn, and undo it, each in their own file", async () => {
    const course = await gradedCourse();
    const [ana, ben] = [marker(await course.serve("ana")), marker(await course.serve("ben"))];
    await ben.decide(DOE, "deduction,style/a,1,A", "deduction,style/b,2,B", "deduct,style/a");
    const bens = course.read("out/decisions/ben.csv");

    expect(styleOf(await ana.decide(DOE, "mark,style,10"))).toBe(10);
    expect(styleOf(await ana.decide(DOE, "deduct,style/b"))).toBe(8);
    expect((await ana.decide(DOE, "mark,,50,Oral")).opened.work.score).toBe(50);
    expect(styleOf(await ana.decide(DOE, "mark,,none"))).toBe(8);
    expect(course.read("out/decisions/ben.csv")).toBe(bens);
    expect(styleOf(await ben.decide(DOE, "deduct,style/a"))).toBe(7);
    expect(styleOf(await ben.undo(DOE))).toBe(8);
  });

  it("overrules nothing that the marker has not seen, and undoes no deduction that others have", async () => {
    const course = await gradedCourse();
    const [ana, ben] = [marker(await course.serve("ana")), marker(await course.serve("ben"))];
    const { stamp } = (await ana.ask(ROE)).opened;
    await ana.decide(DOE, "deduction,style/a,1,A", "deduct,style/a");
    await ben.decide(ROE, "deduct,style/a");

    const stale = await ana.decideAt(stamp, ROE, "mark,style,10");
    expect([stale.refusal, styleOf(stale)]).toEqual([
      expect.stringContaining('Since you looked, ben saved "−1 A".'),
      9,
    ]);
    expect((await ana.undo(DOE)).refusal).toContain("Other students have that deduction");
  });

  it("lets markers work on different items of one student, and undoes nothing that another has overruled", async () => {
    const course = await gradedCourse();
    const [ana, ben] = [marker(await course.serve("ana")), marker(await course.serve("ben"))];
    const { stamp } = (await ana.ask(DOE)).opened;
    await ben.decide(DOE, "mark,design,4,Long");

    const { seen, refusal } = await ana.decideAt(stamp, DOE, "mark,style,10");
    expect(refusal).toBeUndefined();
    expect((await ana.decideAt(seen, DOE, "mark,design,10")).refusal).toContain('ben saved "mark 4 for design"');
    await ben.decide(DOE, "mark,style,5,Untidy");
    expect((await ana.undo(DOE)).refusal).toContain("cannot be undone");
  });

  it("refuses a comment on a line that is not there, and names git's merge markers", async () => {
    const course = await gradedCourse();
    const ana = marker(await course.serve("ana"));

    for (const place of ["main.js:4", "main.js:two", "other.js", ":2"]) {
      expect((await ana.decide(DOE, `comment,${place},,Why?`)).refusal).toBe(
        `The work has no such file or line: ${place}.`,
      );
    }
    course.decide("<<<<<<< HEAD", `${DOE},release,,,Fine`, "=======", ">>>>>>> main");
    expect((await ana.decide(DOE, "comment,main.js:3,,Why?")).problems).toEqual([
      expect.stringContaining("ta.csv:2: git left a merge conflict here."),
    ]);
  });

  it.runIf(process.platform === "linux")("names a full disk", async () => {
    const course = await gradedCourse();
    const ana = marker(await course.serve("ana"));
    symlinkSync("/dev/full", course.path("out/decisions/.ana.csv.draft"));

    expect((await ana.decide(DOE, "mark,style,10")).refusal).toContain("The disk is full");
  });

  it("loses no row when one marker has two servers", async () => {
    const course = await gradedCourse();
    const both = [marker(await course.serve("ana")), marker(await course.serve("Ana"))];
    await Promise.all(
      both.map(async (one, i) => {
        for (let n = 0; n < 8; n++) await one.decide([DOE, ROE][i], `comment,,,Note ${n}`);
      }),
    );

    expect(course.table("out/decisions/ana.csv")).toHaveLength(16);
  });

  it("keeps a spreadsheet's title, columns, separator and bad rows", async () => {
    const course = await gradedCourse();
    const ana = marker(await course.serve("ana"));
    const rows = [
      "Lab 1;;;",
      "Student;Note;Decision;Value;Reason",
      `${ROE};mine;mark;90,5;Oral é`,
      "nobody;;release;;x",
    ];
    writeFileSync(course.path("out/decisions/Ana.csv"), Buffer.from(rows.join("\r\n"), "latin1"));

    const reply = await ana.decide(DOE, "mark,style,7.5,@home");

    expect(reply.problems).toEqual([expect.stringContaining('Ana.csv:4: "nobody" matches nobody')]);
    expect(course.read("out/decisions/Ana.csv").split("\r\n")).toEqual([
      `\ufeff${rows[0]}`,
      `${rows[1]};item;overrules;round;work`,
      ...rows.slice(2),
      expect.stringMatching(`^${DOE};;mark;7,5;'@home;style;;;w`),
      "",
    ]);
    expect((await marker(await course.serve("ben")).ask(DOE)).opened.work.byHand[0]).toMatchObject({
      score: 7.5,
      reason: "@home",
    });
  });

  it("says so when the file cannot be written, and shows nothing that is not on the disk", async () => {
    const course = await gradedCourse();
    const ana = marker(await course.serve("ana"));
    await ana.decide(DOE, "mark,style,10");
    mkdirSync(course.path("out/decisions/.ana.csv.draft"));

    const reply = await ana.decide(DOE, "mark,style,3,Untidy");

    expect([reply.refusal, styleOf(reply)]).toEqual([expect.stringContaining("ana.csv cannot be written"), 10]);
    rmSync(course.path("out/decisions/.ana.csv.draft"), { recursive: true });
    expect(styleOf(await ana.decide(DOE, "mark,style,3,Untidy"))).toBe(3);
  });
});
