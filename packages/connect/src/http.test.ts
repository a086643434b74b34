import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { serviceAt } from './http.ts';

test('a service that never answers is given up on, though garbage is collected meanwhile', async () => {
  setFlagsFromString('--expose-gc');
  const server = createServer(() => runInNewContext('gc')()).listen(0, '127.0.0.1');
  // A spy would keep the signal from being collected.
  const { timeout } = AbortSignal;
  AbortSignal.timeout = () => timeout(500);
  onTestFinished(() => {
    AbortSignal.timeout = timeout;
    server.close().closeAllConnections();
  });
  await once(server, 'listening');

  const api = serviceAt({ name: 'Jira', url: `http://127.0.0.1:${server.address().port}`, secrets: [] });
  await expect(api.send('POST', '/issue', {})).rejects.toThrow('Jira could not be reached (TimeoutError).');
});
