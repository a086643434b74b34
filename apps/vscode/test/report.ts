export function findingAt(file, line, more = {}) {
  const decidedBy = { layer: 'rule', name: 'a-rule' };
  const at = { file, ...(line && { line }) };
  return {
    id: `at-${line}`,
    rule: 'a-rule',
    level: 'blocking',
    message: 'It is wrong.',
    at,
    evidence: [],
    decidedBy,
    ...more,
  };
}

export function shownWith(findings, more = {}, view = {}) {
  const notChecked = [{ what: 'The rest', why: 'nobody asked' }];
  return {
    report: { version: 1, verb: 'vouch', status: 'fail', summary: 'Bad.', findings, notChecked, data: {}, ...more },
    view,
  };
}
