import { UNFIT_MACHINE } from '../error/signs.ts';
import { bySign, type Rule } from '../rule.ts';

export const envToolchain: Rule = {
  name: 'env-toolchain',
  category: 'ENV',
  looks: ['error', 'missing or unfit tool'],
  judge: bySign(UNFIT_MACHINE, {
    confidence: 0.6,
    cause: 'this machine lacks a tool that the test needs, or has the wrong version',
    next: 'Run it with the tools and versions that the project names.',
  }),
};
