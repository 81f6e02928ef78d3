import { expect, test } from "vitest";
import { readGuestList } from "./guestList.js";

const read = (text) => readGuestList(text, "guests.csv", "$");
const guestsOf = (text) =>
  read(text).guests.map(({ name, amount }) => (amount === undefined ? name : [name, amount]));

test.each([
  "Ann Lee\nBob Ng\n",
  "\r\n Ann Lee \r\n\r\nBob Ng",
  "Name\nAnn Lee\nBob Ng\n",
  "Guests\n\nNAME\nAnn Lee\nBob Ng\n",
  "Ann Lee, Bob Ng",
  "```\nAnn Lee\nBob Ng\n```\n",
  "First name,Last name\nAnn,Lee\nBob,Ng\n",
  "Surname;Given name;Email\nLee;Ann;a@example.org\nNg;Bob;\n",
  "Casino night,,\nTicket,Guest name,Diet\n1,Ann Lee,none\n2,Bob Ng,vegan\n",
  "Timestamp,What is your name?\n1/2/2026 3:04,Ann Lee\n1/2/2026 3:05,Bob Ng\n",
  "Your first name,Your last name\nAnn,Lee\nBob,Ng\n",
  "Who,Email\nAnn Lee,a@example.org\nBob Ng,b@example.org\n",
  "Nom,Table\nAnn Lee,3\nBob Ng,4\n",
  "1. Ann Lee\n2) Bob Ng\n",
  "- Ann Lee\n• Bob Ng\n",
])("%j is two names", (text) => expect(guestsOf(text)).toEqual(["Ann Lee", "Bob Ng"]));

test.each([
  "Ann,1250.50\nBob,0\nCy,\n",
  'Name,Amount\nAnn,"$1,250.50"\nBob,$0.00\nCy,\nTotal,1250.50\n',
  "Starting chips ($)\tPlayer\n1250.5\tAnn\n0\tBob\n\tCy\n",
  "Name;Amount\nAnn;1\u00a0250,50\nBob;0,00 $\nCy;\n",
  "# Exported: 2026-03-04\n\nAnn,１２５０.50\nBob,0\nCy\n",
  "Nom;Montant\nAnn;1250,50\nBob;0\nCy;\n",
])("%j has amounts", (text) => expect(guestsOf(text)).toEqual([["Ann", 1250.5], ["Bob", 0], "Cy"]));

test("a name with a comma stays whole in a list of one name a line", () => {
  expect(guestsOf("Lee, Ann\nNg, Bob\n")).toEqual(["Lee, Ann", "Ng, Bob"]);
});

test("the summary names the columns that were read and left out", () => {
  expect(read("Name,Paid,Chips\nAnn,20,500\nBob,40,1000\n").summary).toBe(
    'The guest list has 2 names in "Name", from "Ann" to "Bob". Their money is in "Chips". Left out: "Paid".',
  );
});

test.each([
  ["", "guests.csv: There are no names in it."],
  ["Ann\nBob\nann\n", 'Line 3: "ann" is on line 1 too.'],
  ["Name,Amount\nAnn,#DIV/0!\n", /Line 2: .*#DIV/],
  ["Name,Amount\nAnn,lots\n", /Line 2: .*"lots"/],
  ["Name,Amount\nAnn,1,000\nBob,5\nCy,5", "Line 2: It has more cells than expected."],
  ["Name,Amount,Chips\nAnn,5,500\n", '"Amount" and "Chips" could mean the same.'],
  ["1,Ann,50\n2,Bob,20\n", "Line 1: It is not clear which column has the names."],
  ["Vorname,Nachname\nAnn,Lee\n", "Line 1: It is not clear which column has the names."],
  ["Ann\nBob, bob@example.org\n", "Line 2: It is not clear which column has the names."],
  ["Ann,n/a\nBob,20\n", /Line 1: .*"n\/a"/],
  ["Ann,about 100\nBob,20\n", /Line 1: .*"about 100"/],
  ["Casino night\n\nAnn,50\n", 'Line 1: "Casino night" could be a title or a guest.'],
  ["Amount\n50\n20\n", "Line 1: It is not clear which column has the names."],
  [Array.from({ length: 501 }, (_, at) => `Guest ${at}`).join("\n"), "at most 500 guests"],
])("a list that cannot be read names the cause (%#)", (text, cause) =>
  expect(() => read(text)).toThrow(cause),
);
