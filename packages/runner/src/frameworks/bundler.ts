import { type ProcessResult, TewipError } from '@tewip/core';

const MISSING =
  /Could not find (?:gems? |compatible |'[\w-]+' \(|\S+-\d)[^\n]*?(?= \(Bundler|$)|command not found: rspec|is not yet checked out|Your Ruby version is [^\n]*?(?= \(Bundler|$)/m;

/** A gem that is not installed is the state of this machine, and no fault of the code. */
export function refuseIfGemIsMissing({ stderr }: ProcessResult): void {
  const missing = MISSING.exec(stderr)?.[0].trim().replace(/\.$/, '');
  if (!missing) return;
  const remedy = missing.startsWith('Your Ruby') ? 'Use that Ruby' : 'Run `bundle install`';
  throw new TewipError('RUNNER_MISSING', `Bundler says: ${missing}.`, `${remedy}, then try again.`);
}
