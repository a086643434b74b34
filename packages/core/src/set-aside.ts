import type { Finding } from './report.ts';
import { splitLines } from './text.ts';
import type { Tree } from './tree.ts';

const COMMENT_LINE =
  /^\s*(--|#|\/\/|\/?\*|<!--|\{\{(--|!)|\{(#|\/\*)|<%#|@\*|<\?php\s*(\/[/*]|#)|[^\w\s"]+\s*tewip-ignore:)/;
/** A string that holds the word sets nothing aside. */
const IN_COMMENT = /(--|#|\/\/|\*|\{\{!|\s[;%]|^\s*[;%'!])[^'"`]{0,200}\btewip-ignore:/;
const COMMENT_END = /(\*\/|-->|-*\}\}|[#%]\}|[%?]>|\*@).*$/;

/** What follows the first `tewip-ignore:` in a line or a comment, in any language's comment marks. It must hold a word. */
export function reasonToIgnore(text: string): string | undefined {
  const reason = /\btewip-ignore:(.*)/.exec(text)?.[1]?.replace(COMMENT_END, '').trim();
  return reason && /[\p{L}\p{N}]/u.test(reason) ? reason : undefined;
}

/** The `tewip-ignore` comment on a line, or among the `reach` lines of comments directly above it. */
export function ignoreCommentAt(
  lines: readonly string[],
  line: number,
  reach = 1,
): { line: number; reason: string } | undefined {
  for (let at = line; at >= Math.max(1, line - reach); at--) {
    const text = lines[at - 1] ?? '';
    if (at < line && !COMMENT_LINE.test(text)) break;
    const reason = IN_COMMENT.test(text) && reasonToIgnore(text);
    if (reason) return { line: at, reason };
  }
  return undefined;
}

function reasonAt(text: string, line: number): string | undefined {
  if (!text.includes('tewip-ignore')) return undefined;
  return ignoreCommentAt(splitLines(text), line, Number.POSITIVE_INFINITY)?.reason;
}

/** A finding whose line has a `tewip-ignore: reason` comment becomes advice, as a person's decision. */
export function setAsideByComments<Found extends Finding>(tree: Tree, findings: readonly Found[]): Found[] {
  return findings.map((finding) => {
    const reason = finding.at && reasonAt(tree.read(finding.at.file) ?? '', finding.at.line ?? 1);
    if (!reason) return finding;
    const decided: Found = {
      ...finding,
      level: 'advice',
      evidence: [...finding.evidence, `set aside: ${reason}`],
      decidedBy: { layer: 'person', name: 'tewip-ignore comment' },
    };
    delete decided.next;
    return decided;
  });
}
