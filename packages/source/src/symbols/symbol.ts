/** Something in a function's own code that a test should try. Expressions are quoted as written. */
export type Decision =
  | { kind: 'comparison'; line: number; left: string; operator: string; right: string }
  /** It throws, or returns an error, when all of `conditions` hold. */
  | { kind: 'rejection'; line: number; conditions: string[]; outcome: string }
  | { kind: 'result'; line: number; conditions: string[]; outcome: string }
  | { kind: 'loop'; line: number; over: string };

/** A function, class, method or value that a file declares at its top. */
export type DeclaredSymbol = {
  name: string;
  /** The class or type that a method belongs to. */
  owner?: string | undefined;
  kind: 'function' | 'class' | 'value';
  line: number;
  endLine: number;
  exported: boolean;
  /** It is called without its name: a default export, a decorated route, a constructor, an interface's method. */
  implicit: boolean;
  /** Other names that it is exported under. */
  aliases: string[];
  parameters: { name: string; fallback?: string | undefined }[];
  /** Every name in its code. */
  uses: Set<string>;
  decisions: Decision[];
};

export type Symbols = {
  declared: DeclaredSymbol[];
  /** The names in code that runs when the file is loaded, or for a test file, when it is run. Not those in imports. */
  looseUses: Set<string>;
  /** The text of each top-level number and string, by name. */
  constants: Map<string, string>;
};

export function declared(name: string, line: number, endLine: number, rest: Partial<DeclaredSymbol>): DeclaredSymbol {
  const empty = { aliases: [], parameters: [], uses: new Set<string>(), decisions: [] };
  return { name, kind: 'function', line, endLine, exported: false, implicit: false, ...empty, ...rest };
}

export function isComparison(operator: string): boolean {
  return /^([<>]=?|[=!]==?)$/.test(operator);
}
