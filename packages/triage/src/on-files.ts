import { CONFIG_FILE, plural, type Report } from '@tewip/core';

/**
 * What a report on a whole project says of a change that is known only by the names of its files, or not at all.
 * `why` says why the change itself is not known. It is `tripped` unless that shows that the change brings nothing in.
 */
export function reportOnFiles(
  whole: Report,
  files: readonly string[] | undefined,
  why: string,
): { report: Report; tripped: boolean } {
  const touched = files && new Set(files);
  const findings = whole.findings.filter(({ at }) => !touched || !at || touched.has(at.file));
  const blocking = findings.filter(({ level }) => level === 'blocking').length;
  const mayExcuseItself =
    files?.some((file) => file === CONFIG_FILE || file.startsWith(`.tewip/${whole.verb}/`)) ||
    (touched !== undefined && findings.some(({ decidedBy }) => decidedBy.layer === 'person'));
  const notChecked = [{ what: 'Which findings the change brought in', why }, ...whole.notChecked];
  if (!touched || (whole.status === 'nothing-to-check' && !mayExcuseItself))
    return { report: { ...whole, notChecked }, tripped: blocking > 0 };
  const found = `${plural(findings.length, 'finding')} in the ${plural(touched.size, 'file')} that the change touches, read whole.`;
  const doubt = mayExcuseItself ? ' It may have set some aside itself.' : '';
  const status = blocking > 0 ? 'fail' : doubt || whole.status === 'cannot-tell' ? 'cannot-tell' : 'pass';
  return {
    report: { ...whole, status, summary: found + doubt, findings, notChecked },
    tripped: blocking > 0 || doubt !== '',
  };
}
