// The words by which a list of names is told from what stands around it.

export type Heading = 'name' | 'person' | 'first' | 'last' | 'other';

const PERSON = '(student|pupil|learner|member|player|child|participant|attendee|employee|user)';
const HEADINGS: [Heading, RegExp][] = [
  [
    'name',
    new RegExp(
      `^((${PERSON}s?)?(full|display|preferred)?names?|nameof${PERSON}|(学生|学员|员工|成员)?(姓名|名字)|nom(bre|e)?|naam)$`,
    ),
  ],
  [
    'person',
    new RegExp(`^(${PERSON}s?|children|people|person|nick(name)?|学生|学员|员工|成员|玩家|昵称)$`),
  ],
  ['first', new RegExp(`^(${PERSON}s?)?((first|given|fore|vor)name|first|名)$`)],
  ['last', new RegExp(`^(${PERSON}s?)?((last|family|sur|nach)name|last|姓)$`)],
  [
    'other',
    /^(no|nr|number|(student|user)?id|e?mail(address)?|class|form|group|grade|year|age|gender|sex|phone|notes?|序号|编号|学号|班级|性别|年龄|邮箱|电话|备注)$/,
  ],
];

/** As in "Name (parent)". */
const SOMEONE_ELSE = /[(（].*(parent|guardian|teacher|家长|老师)/i;

export function headingOf(cell: string): Heading | undefined {
  const word = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{N}]/gu, '');
  const heading = HEADINGS.find(([, pattern]) => pattern.test(word))?.[0];
  return heading && SOMEONE_ELSE.test(cell) ? 'other' : heading;
}

const TITLE = [
  /^(class|year|grade|form|period|group|team)\b|['’]s class\b|^#\D|[:：]/i,
  /\b(roster|members|students|pupils|names|export(ed)?|(mon|tues|wednes|thurs|fri|satur|sun)days)\b/i,
  /[\d一二三四五六七八九十)）]班$|班级|年级|名单|名册|学校|社团/,
];
/** Each of these is also someone's name. */
const TITLE_OR_NAME = /\b(register|list|club|school|report|term)\b|班$/i;

export function soundsLikeTitle(cell: string): boolean {
  return TITLE.some((pattern) => pattern.test(cell)) || (mayBeTitle(cell) && /\d/.test(cell));
}

export function mayBeTitle(cell: string): boolean {
  return TITLE_OR_NAME.test(cell);
}

export function soundsLikeFooter(cell: string): boolean {
  return /^(total|count)\W*\d*$|^end of |^(合计|总计|共\s*\d)|^\d+ (names|students|pupils|members|rows)$/i.test(
    cell,
  );
}

/** As against a number, a date, an address, a gender or a mark such as "5B". */
export function couldBeName(cell: string): boolean {
  return (
    /\p{L}/u.test(cell) &&
    !/@|:\/\/|^([a-z男女]|(fe)?male|boy|girl)$|^\p{L}{0,3}[-_]?\d[\d\W]*\p{L}?$/iu.test(cell)
  );
}
