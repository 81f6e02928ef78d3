import { expect, test } from "vitest";
import { MAX_LINES } from "./rows.js";
import { testThrowsFile } from "./testThrowsFile.js";

const read = (text) => testThrowsFile(text, "f.csv").test;

test.each([
  ["commas", "3,3,2\n1,6,4\n"],
  ["semicolons and CRLF", "3;3;2\r\n1;6;4"],
  ["tabs and CR", "3\t3\t2\r1\t6\t4\r"],
  ["spaces", " 3  3 2 \n1 6 4"],
  ["no separator", "332\n164"],
  ["a mix", "332\n1-6-4"],
  ["quotes and decimals", '"3","3.0","2"\n1.00,6,4'],
  ["full-width digits", "３，３，２\n１６４"],
  ["a title and a header", "Class 7b, table 2\n2026-12-25\n\nDie 1,Die 2,Die 3\n3,3,2\n1,6,4"],
  ["empty rows and cells, and a comment", ",,,\n,3,3,2,\n\n# after lunch\n,1,6,4,\n;;"],
  ["row numbers", "#,a,b,c\n1,3,3,2\n2,1,6,4"],
  ["row numbers past 6", "99. 3 3 2\n100) 1 6 4"],
  ["row numbers before packed dice", "100,332\n101,164"],
  ["row numbers that the header leaves out", "first,second,third\n1,3,3,2\n2,1,6,4"],
  ["named dice among other columns", 'Name,Die 3,Die 1,Die 2,Total\n"Lee, Ann",2,3,3,8\nBob,4,1,6,11'],
  ["two files joined", "a,b,c\n3,3,2\na,b,c\n1,6,4"],
  ["a row of totals", "n,a,b,c\n1,3,3,2\n2,1,6,4\nTotal,14,19,16"],
  ["a note at the end", "3,3,2\n1,6,4\n\nThrown by class 7b"],
  ["a shared table's history", "round,name,first,second,third,net\n1,A,3,3,2,5\n2,A,1,6,4,5\n1,B,3,3,2,0"],
  ["a duel's history", 'round,name,toss,throws,computerThrows\n1,"A, B",5,,3 3 2 / 1 6 4'],
])("reads 3-3-2 and 1-6-4 with %s", (_, text) => {
  expect(read(text).counts).toEqual([1, 1, 2, 1, 0, 1]);
  expect(read(text).dice[0].counts).toEqual([1, 0, 1, 0, 0, 0]);
});

test.each([["face\n3\n3\n6"], ["1,3\n2,3\n3,6"], ["11 3\n12 3\n13 6"]])("%j is one face a row", (text) => {
  expect(read(text)).toEqual({
    counts: [0, 0, 2, 0, 0, 1],
    chiSquare: 7,
    pValue: expect.closeTo(0.22064, 5),
  });
});

test("three numbers are three faces, even if the first counts up", () => {
  expect(read("1,3,2\n2,3,2").counts).toEqual([1, 3, 2, 0, 0, 0]);
});

test("the same dice count again in another round, or in another game's history", () => {
  const history = "round,first,second,third,net\n1,3,3,2,5\n2,3,3,2,5\n";
  expect(read(history + history).counts).toEqual([0, 4, 8, 0, 0, 0]);
});

test.each([
  ["a,b,c\n\n3,3,2\n1,7,4", 'f.csv, line 4 ("1,7,4"): 7 is not a face'],
  ["332\n170", 'line 2 ("170"): 7 is not a face'],
  ["3,3,2\n1,-6,4", '"-6" is not a face'],
  ["3\n2.5\n1", '"2.5" is not a face'],
  ["3,3,2\n1,6\n2,2,2", 'line 2 ("1,6"): It has 2 numbers, and the other rows have three faces.'],
  ["1,6\n3,3,2", "line 1"],
  ["1,3,3,2\n2,1,6\n3,2,2,2", "the other rows have a row number and three faces"],
  ["332\n16\n222", "line 2"],
  ["3,3,x\n1,6,4", 'line 1 ("3,3,x"): "x" is not a face'],
  ["n,face\n1,n/a\n2,4", "line 2"],
  ["#N/A,3,2\n1,6,4", "line 1"],
  ["3\nsix\n4", "line 2"],
  ["3\n4\nsix", "line 3"],
  ["name,first,second,third\nAnn,3,,2", "A throw has 3 faces, and this has 2."],
  ["3 1 4 1 5 2 6", "Write one face or three on each row."],
  ["3,1\n1,4\n5,2\n2,6\n6,3\n4,4\n5,1\n1,2", "the first is no row number"],
  ["1,8\n2,12\n3,9\n4,11\n5,6\n6,14", "give them with --counts"],
  ["Die 1,Die 2,Die 3\n", "f.csv has no throws"],
  ["", "f.csv has no throws"],
])("refuses %j", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("a file over the limit of lines is refused", () => {
  expect(() => read("3\n".repeat(MAX_LINES + 1))).toThrow("over the limit of 5,000,000 lines");
});
