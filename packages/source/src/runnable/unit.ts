/** The smallest piece of code that either runs or does not. Declarations, imports and types are not units. */
export type RunnableUnit = {
  /**
   * `function-body` is the expression of a named arrow function: its line does nothing else but define it.
   * `callback-body` is that of any other arrow function, and `arm` is a side of a conditional expression.
   */
  kind: 'statement' | 'function-body' | 'callback-body' | 'arm';
  line: number;
  /** Starts at 0. */
  column: number;
  endLine: number;
  /** The lines with code of this unit itself, and not of a unit inside it. */
  ownLines: number[];
  /** Its own code without layout, comments and types, to recognise it after it has moved or been reformatted. */
  signature: string;
  /** The named function around it. */
  within?: string | undefined;
  /** Why few would ask for a test of it. */
  minor?: Minor | undefined;
};

export type Minor = 'logs' | 'passes-error-on' | 'entry-point' | 'unreachable' | 'other-platform';

/** What a language's reader gives. */
export type Outline = {
  units: RunnableUnit[];
  comments: { line: number; endLine: number; text: string }[];
  /** For each line, where the longest piece of syntax that starts on it ends. */
  reach: Map<number, number>;
};

export function emptyOutline(): Outline {
  return { units: [], comments: [], reach: new Map() };
}

export function noteReach(outline: Outline, line: number, endLine: number): void {
  outline.reach.set(line, Math.max(endLine, outline.reach.get(line) ?? 0));
}

export function addToken(unit: RunnableUnit | undefined, token: string, line?: number, endLine = line): void {
  if (!unit) return;
  unit.signature += `${token} `;
  for (let each = line ?? 1; each <= (endLine ?? 0); each++)
    if (unit.ownLines.at(-1) !== each) unit.ownLines.push(each);
}

const LOGGER = /^_*(console|log|logs|logger|logging|slog|klog|glog|logrus|zap|consola|warnings|\w+Logger|\w+_logger)$/i;
const LOG_FUNCTION = /^_*(debug|log|warn|print|println|log[A-Z_]\w*)$/;

/** `callee` is the dotted name that is called, such as `this.logger.info`. */
export function isLogCall(callee: string): boolean {
  const names = callee.split('.');
  return names.length === 1 ? LOG_FUNCTION.test(callee) : names.slice(0, -1).some((name) => LOGGER.test(name));
}

export function isErrorName(name: string): boolean {
  return /^(e|ex|exc|_?err(or)?\d?|[a-z]\w*Err(or)?)$/.test(name);
}
