import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/range.ts';
import { readRoster } from '../../../shared/rosters/read.ts';

const NAMES = ['Ann Lee', 'Bob Ray', '王小明', "Dev O'Hara"];
const each = (row, eol = '\n') => NAMES.map(row).join(eol);
const lines = each((name) => name);

function problemOf(text) {
  try {
    return readRoster(text);
  } catch ({ problem, text: at }) {
    return `${problem} ${at}`.trim();
  }
}

describe('reads the same names from', () => {
  it.each(
    Object.entries({
      lines,
      'Windows lines with a byte-order mark': `\ufeff${each((name) => name, '\r\n')}\r\n`,
      'old Mac lines': each((name) => name, '\r'),
      'stray spaces and empty rows': `\n${each((name) => `  ${name.replace(' ', '  ')} `, '\n\n')}\n,,\n`,
      'a header': `NAME:\n${lines}`,
      'a Chinese title and header': `五年级二班名单\n姓名\n${lines}`,
      'a title': `Class 5B\n\n${lines}`,
      'any title above a header': `Thursdays on the third floor\nStudent name\n${lines}`,
      'a total at the foot': `${lines}\nTotal: 4`,
      'a numbered list': each((name, at) => `${at + 1}. ${name}`),
      'a block of code': ['```csv', lines, '```'].join('\n'),
      'a note of two lines beside each': `Name,Note\n${each((name) => `${name},"one\ntwo"`)}`,
      bullets: each((name) => `- ${name}`),
      quotes: each((name) => `"${name}"`),
      'mail addresses': each((name) => `${name} <a@example.com>`, ', '),
      'a comma after each': each((name) => `${name},`),
      'columns without a header': each(
        (name, at) => `${at}\t${name}\t${at}@example.com\t5B\t${'FM'[at % 2]}`,
      ),
      'columns lined up with spaces': `No   Name        Class\n${each((name, at) => `${at}    ${name.padEnd(12)}5B`)}`,
      'a header in another language': `Nr.;Schüler\n${each((name, at) => `${at};${name}`)}`,
      'a table in Markdown': `| Name | Age |\n| --- | --- |\n${each((name) => `| ${name} | 10 |`)}`,
      "Excel's hint at a separator": `sep=;\nName;Age\n${each((name) => `${name};10`)}`,
    }),
  )('%s', (_, text) => expect(problemOf(text)).toEqual(NAMES));

  describe.each(['\t', ',', ', ', ';', '|', '，', '；', '、'])('with %j between them', (mark) => {
    it('one line', () => expect(problemOf(NAMES.join(mark))).toEqual(NAMES));

    it('a sheet with a title, a header and other people in it', () => {
      const rows = [
        ['Autumn 2026', '', ''],
        [],
        ['No.', 'Parent name', 'Name'],
        ...NAMES.map((name, at) => [at, `Parent ${at}`, name]),
      ];
      expect(problemOf(rows.map((row) => row.join(mark)).join('\n'))).toEqual(NAMES);
    });
  });
});

it.each([
  ['Surname,First name\nLee,Ann\nRay,Bob', ['Ann Lee', 'Bob Ray']],
  ['姓,名\n王,小明\n李,华', ['王小明', '李华']],
  ['张三 李四 王小明', ['张三', '李四', '王小明']],
  ['Name\nLee, Ann\nRay, Bob', ['Lee, Ann', 'Ray, Bob']],
  ['"Lee, Ann"\n"Ray, Bob"', ['Lee, Ann', 'Ray, Bob']],
  ['Name\n"Jo ""JJ"" Fox"\n"=1+1"', ['Jo "JJ" Fox', '=1+1']],
  ['Team A\nTeam B\nTeam C', ['Team A', 'Team B', 'Team C']],
  ['Pupil 1\nPupil 2\nPupil 3', ['Pupil 1', 'Pupil 2', 'Pupil 3']],
  ['Jimmy Page\nAnn Lee\nBob Ray\nSum Wong', ['Jimmy Page', 'Ann Lee', 'Bob Ray', 'Sum Wong']],
  ['Name\n班超\nAnn Lee\nBob Ray\nJo Class', ['班超', 'Ann Lee', 'Bob Ray', 'Jo Class']],
  ['Mary Ann Lee', ['Mary Ann Lee']],
  ['Ann\nFriedrich List\n鲁班\nTom School', ['Ann', 'Friedrich List', '鲁班', 'Tom School']],
  ['Name (parent),Student\nMum,Ann\nDad,Bob', ['Ann', 'Bob']],
  ['Student full name\nAnn\nBob', ['Ann', 'Bob']],
  ['Preferred name\nAnn\nBob', ['Ann', 'Bob']],
  ["Ms Fox's class\nAnn Lee\nBob Ray", ['Ann Lee', 'Bob Ray']],
  ['Chess Thursdays\nAnn Lee\nBob Ray', ['Ann Lee', 'Bob Ray']],
  ['三班\n张三 李四 王五\n赵六 孙七', ['张三', '李四', '王五', '赵六', '孙七']],
  ['1 张三 男\n2 李四 女\n3 王五 男', ['张三', '李四', '王五']],
  ['20260101 Ann Lee\n20260102 Bob Ray', ['Ann Lee', 'Bob Ray']],
])('reads %j', (text, names) => expect(problemOf(text)).toEqual(names));

it.each([
  ['', 'empty'],
  ['Name\n', 'empty'],
  ['Ann\nBob\n ANN', 'twice ANN'],
  ['Lee, Ann\nRay, Bob', 'unclear_column Lee, Ann'],
  ['Lee, Ann', 'unclear_column Lee, Ann'],
  ['Ann,Bob\nCat', 'unclear_column Ann, Bob'],
  ['Name,Name\nAnn,Bob', 'unclear_column Name, Name'],
  ['Name,Surname\nAnn,Lee', 'unclear_column Name, Surname'],
  ['Up on the third floor\nAnn\nBob', 'unclear_title Up on the third floor'],
  ['Chess Club\nAnn Lee\nBob Ray', 'unclear_title Chess Club'],
  ['Ann\nBob\nChild\nDev', 'unclear_title Child'],
  ['n/a,Ann\n2,Bob\n3,Cat', 'unclear_title n/a, Ann'],
  ['5B\nAnn\nBob', 'unclear_title 5B'],
  ['Name,Mail\nAnn,a@example.com\n,b@example.com', 'bad_name b@example.com'],
  ['a@example.com\nb@example.com', 'bad_name a@example.com'],
  [`Ann\n${'x'.repeat(25)}`, `bad_name ${'x'.repeat(25)}`],
  ['Ann\n"Bob', 'bad_name "Bob'],
])('does not guess at %j', (text, problem) => expect(problemOf(text)).toBe(problem));

it.each(['\n', ','])('takes 200 names and no more, with %j between them', (mark) => {
  const names = range(201).map((nth) => `Pupil ${nth}`);
  expect(problemOf(names.slice(1).join(mark))).toHaveLength(200);
  expect(problemOf(names.join(mark))).toBe('too_many');
});
