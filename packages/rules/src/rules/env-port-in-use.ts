import { PORT_IN_USE } from '../error/signs.ts';
import { bySign, type Rule } from '../rule.ts';

export const envPortInUse: Rule = {
  name: 'env-port-in-use',
  category: 'ENV',
  looks: ['error', 'port in use'],
  judge: bySign(PORT_IN_USE, {
    confidence: 0.8,
    cause: 'a port that it needs was already in use',
    next: 'Stop what holds the port, or listen on port 0 so that the system picks a free one.',
  }),
};
