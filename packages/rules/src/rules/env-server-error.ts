import { shorten } from '@tewip/core';
import { hasPassed, whereOf } from '../facts.ts';
import { isAbout, type Rule } from '../rule.ts';

const PROVOKES = /\b(?:5\d\d|5 ?xx|errors?|fail\w*|outage|unavailable|down|crash\w*|retr(?:y|ies))\b/i;

export const envServerError: Rule = {
  name: 'env-server-error',
  category: 'ENV',
  looks: ['page', '5xx response'],
  judge: (facts) => {
    const request = facts.failedRequests?.find(({ status = 0 }) => status >= 500);
    if (!request) return undefined;
    // A query may hold a token.
    const answer = shorten(
      `${request.method} ${request.url.replace(/[?#].*|(?<=\/\/)[^/]*@/g, '')} answered ${request.status}`,
    );
    if (isAbout(facts, PROVOKES)) return `${answer}, but the test's name says that it provokes errors`;
    if (!facts.past.some(hasPassed)) return `${answer}, but the test is not known to have ever passed`;
    const elsewhere = facts.withoutChange.find(({ shape }) => shape === facts.shape);
    if (!elsewhere) return `${answer}, but the test has failed in this way only with this change`;
    return {
      confidence: 0.6,
      cause: `the backend answered ${request.status} during the test`,
      evidence: [answer, `It failed in the same way on ${whereOf(elsewhere)}.`],
      next: "Read the backend's log for that request.",
    };
  },
};
