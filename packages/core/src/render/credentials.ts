// Shapes that their issuers publish, so that a quoted line or a test's output does not carry one into a log or a comment.
const CREDENTIALS = new RegExp(
  [
    '\\b(ghs_[\\w.-]{36,}|gh[pour]_[A-Za-z0-9]{36,}|github_pat_\\w{60,}|glpat-[\\w-]{20,}|npm_[A-Za-z0-9]{36})',
    '\\b(AKIA|ASIA)[A-Z0-9]{16}\\b',
    '\\b(xox[abprs]-[\\w-]{20,}|[sr]k_live_\\w{20,}|sk-[\\w-]{32,}|AIza[\\w-]{35})',
    '\\b(hf_[A-Za-z]{34}\\b|pypi-AgE[\\w-]{50,1000}|lin_(api|oauth)_\\w{20,}|ATATT3[\\w=-]{20,})',
    '(?<=AccountKey=)[A-Za-z0-9+/]{86}==',
    // A chat webhook's address is all that it takes to post.
    '\\bhooks\\.slack\\.com/(services|workflows|triggers)/[\\w/]{20,}|\\bwebhook\\.office\\.com/webhookb2/[\\w@/-]{20,}',
    '-----BEGIN [A-Z ]*PRIVATE KEY-----[\\s\\w+/=\\\\]*',
  ].join('|'),
  'g',
);

export function withoutCredentials(text: string): string {
  return text.replace(CREDENTIALS, '[credential]');
}
