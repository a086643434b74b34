import type { Finding } from './report.ts';
import { splitLines } from './text.ts';
import type { Tree } from './tree.ts';

const COMMENT_LINE = /^\s*(--|#|\/\/|\/?\*|<!--|\{\{(--|!)|\{(#|\/\*)|<%#|@\*|<\?php\s*(\/[/*]|#))/;
const COMMENT_END = /(\*\/|-->|-*\}\}|[#%]\}|[%?]>|\*@).*$/;

/** What follows the first `tewip-ignore:` in a line or a comment, in any language's comment marks. It must hold a word. */
export function reasonToIgnore(text: string): string | undefined {
  const reason = /\btewip-ignore:(.*)/.exec(text)?.[1]?.replace(COMMENT_END, '').trim();
  return reason && /[\p{L}\p{N}]/u.test(reason) ? reason : undefined;
}

/** The reason in a `tewip-ignore` comment on a line, or in the comments directly above it. */
function reasonAt(text: string, line: number): string | undefined {
  if (!text.includes('tewip-ignore')) return undefined;
  const lines = splitLines(text).slice(0, line);
  const start = lines.findLastIndex((each, index) => index < line - 1 && !COMMENT_LINE.test(each));
  return reasonToIgnore(lines.slice(start + 1).join('\n'));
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
