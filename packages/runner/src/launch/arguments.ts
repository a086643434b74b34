/** An option with its values, or, with no `flag`, one positional argument. `words` are as they were given. */
export type Argument = { flag?: string; values: string[]; words: string[] };

/** The options that take a value, and those that take every word up to the next option. Any other takes none. */
export type Flags = {
  valued: readonly string[];
  variadic?: readonly string[];
  /** What follows `--` is for another program, and is kept as the values of the flag `--`. */
  passesOn?: true;
};

/** Runners take both --test-name-pattern and --testNamePattern. */
function sameFlag(a: string, b: string): boolean {
  const plain = (flag: string): string => (flag.length > 2 ? flag.replaceAll('-', '').toLowerCase() : flag);
  return plain(a) === plain(b);
}

export function isOneOf(argument: Pick<Argument, 'flag'>, flags: readonly string[]): boolean {
  const { flag } = argument;
  return flag !== undefined && flags.some((each) => sameFlag(each, flag));
}

export function parseArguments(words: readonly string[], flags: Flags): Argument[] {
  const end = flags.passesOn ? words.indexOf('--') : -1;
  if (end >= 0) {
    const passed = { flag: '--', values: words.slice(end + 1), words: words.slice(end) };
    return [...parseArguments(words.slice(0, end), flags), passed];
  }
  const parsed: Argument[] = [];
  const rest = words.filter((word) => word !== '--');
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (!word.startsWith('-')) {
      parsed.push({ values: [word], words: [word] });
      continue;
    }
    const [, name = word, inline] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    const isGlued =
      word.length > 2 && flags.valued.includes(word.slice(0, 2)) && !isOneOf({ flag: name }, flags.valued);
    const [flag, value] = isGlued ? [word.slice(0, 2), word.slice(2).replace(/^=/, '')] : [name, inline];
    const nextOption = rest.findIndex((each) => each.startsWith('-'));
    const available = nextOption < 0 ? rest.length : nextOption;
    const takesOne = value === undefined && (isOneOf({ flag }, flags.valued) || /^(true|false)$/.test(rest[0] ?? ''));
    const taken = rest.splice(0, isOneOf({ flag }, flags.variadic ?? []) ? available : Math.min(available, +takesOne));
    parsed.push({ flag, values: value === undefined ? taken : [value, ...taken], words: [word, ...taken] });
  }
  return parsed;
}

export function valuesOf(args: readonly Argument[], ...flags: string[]): string[] {
  return args.filter((argument) => isOneOf(argument, flags)).flatMap((argument) => argument.values);
}

export function positionals(args: readonly Argument[]): string[] {
  return args.filter((argument) => argument.flag === undefined).flatMap((argument) => argument.values);
}

/** The words of the options that are left without these flags. */
export function optionsWithout(args: readonly Argument[], flags: readonly string[]): string[] {
  return args.filter((argument) => argument.flag && !isOneOf(argument, flags)).flatMap((argument) => argument.words);
}

/** `--` and what follows it. */
export function passedOn(args: readonly Argument[]): string[] {
  return args.find(({ flag }) => flag === '--')?.words ?? [];
}

/** A list of flags, written as in a shell. */
export function flagList(text: string): string[] {
  return text.trim().split(/\s+/);
}
