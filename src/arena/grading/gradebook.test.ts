import { expect, test } from "vitest";
import { fillGradebook, readGradebook } from "./gradebook.ts";

/** `@` stands where the grade goes. */
const CANVAS = `Student,ID,SIS User ID,Section,"Übung, first (31)",Bot (32),Current Score
,,,,Manual Posting,,
    Points Possible,,,,10.00,25.00,(read only)
"Kim, Rá",71,0042,"A ""late""
group",8.50,@,85.00
"Odu, Ba",72,0043,A,7.00,EX,70.00
"Wu, Li",73,0044,B,,3.00,
`;
const SEMICOLONS = `sep=;\r\nStudent;ID;Essay (31);Bot (32)\r\nPoints Possible;;10;25\r\nKim, Rá;71,00;8,5;@\r\n;;;\r\n`;
const MOODLE = `\ufeffID,"Vollständiger Name",Matrikelnummer,Status,Bewertung,Bestwertung,"Bewertung kann geändert werden"
"Teilnehmer/in71","Rá Kim",5501,"Zur Bewertung abgegeben",@,"25,00",Ja
"Teilnehmer/in73","Li Wu",5502,"Keine Abgabe",,"25,00",Ja`;
const EXTENDED = `Identifier,Marker,Grade,Maximum Grade,Grade can be changed,Attendance,Out of
Participant 71,,@,25.00,Yes,8,10
Average,,,,,8,`;

const KIM = { name: "kimra", id: "71", grade: 62.5 };
const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll(";", "\t")}`, "utf16le");

function fill(bytes: Buffer, column: string | undefined, marks = [KIM]) {
  return fillGradebook(readGradebook(bytes, column).value, marks);
}

test.each([
  ["Canvas's export", CANVAS, "15.63", Buffer.from],
  ["one with a byte order mark and CRLF", `\ufeff${CANVAS.replaceAll("\n", "\r\n")}`, "15.63", Buffer.from],
  ["one with semicolons in Windows-1252", SEMICOLONS, "15,63", (text) => Buffer.from(text, "latin1")],
  ["one with tabs in UTF-16", SEMICOLONS, "15,63", utf16],
  ["Moodle's worksheet in German", MOODLE, '"15,63"', Buffer.from],
  ["one to which a teacher has added columns and a row", EXTENDED, "15.63", Buffer.from],
])("in %s, only the grade's cell changes", (_, text, points, save) => {
  expect(fill(save(text.replace("@", "")), "bot")).toMatchObject({
    bytes: save(text.replace("@", points)),
    problems: [],
  });
});

test("a row that stops short of its grade is filled up", () => {
  const text = "Student,ID,Essay (31),Bot (32)\nPoints Possible,,10,25\nKim,71@\n";
  expect(`${fill(Buffer.from(text.replace("@", "")), "bot").bytes}`).toBe(text.replace("@", ",,15.63"));
});

test("of two columns that could be Moodle's grade, --column must pick one", () => {
  const bytes = Buffer.from(EXTENDED.replace("@", "").replace(",Grade,", ",Note,"));
  expect(readGradebook(bytes, "Bot").message).toContain('Give --column "Note" or "Attendance"');
  expect(readGradebook(bytes, "note").value.maximum).toBe(25);
});

test.each([
  ["19.5", 1],
  ["3", 0],
])("an earlier grade of %s is named only if it goes down", (earlier, named) => {
  expect(fill(Buffer.from(CANVAS.replace("@", earlier)), "bot").lowered).toHaveLength(named);
});

test("a grade that cannot be entered is reported, and an excused student stays so", () => {
  const marks = [
    { name: "oduba", id: "72", grade: 100 },
    { name: "gone", id: "99", grade: 60 },
  ];
  const bytes = Buffer.from(CANVAS);
  expect(fill(bytes, "32", marks)).toEqual({
    bytes,
    entered: 0,
    replaced: 0,
    lowered: [],
    problems: [
      "oduba's grade of 100% was not entered: the gradebook says EX.",
      "gone's grade of 60% was not entered: the gradebook has no id 99.",
    ],
  });
});

test.each([
  [CANVAS, undefined, 'it has several assignments. Give --column "Übung, first (31)" or "Bot (32)"'],
  [CANVAS, "Robot", 'it has no assignment "Robot"'],
  [CANVAS.replace("25.00", "0.00"), "Bot", "it gives no Points Possible"],
  ["Identifier,Grade,Scale\nParticipant 1,,Pass", undefined, "one Maximum Grade in every row"],
  ["name,mark\nKim,3", undefined, "neither Canvas's"],
  ["", undefined, "neither Canvas's"],
])("a file that cannot be filled is refused (%#)", (text, column, cause) => {
  expect(readGradebook(Buffer.from(text), column).message).toContain(cause);
});
