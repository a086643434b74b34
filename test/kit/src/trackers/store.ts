import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const TOKEN = 'the-token-of-this-test';
/** A service may give fewer than were asked for. */
export const PAGE_SIZE = 7;

/** What every tracker keeps. A ticket's `body` and `notes` are in the service's own markup. */
export function ticketStore(keyOf) {
  const store = {
    tickets: [],
    /** While it is set, new tickets are missing from searches, where the service has an index. */
    isIndexBehind: false,
    add(given) {
      const number = given.number ?? Math.max(0, ...store.tickets.map((each) => each.number)) + 1;
      const blank = {
        title: 'A ticket',
        type: 'Bug',
        labels: [],
        notes: [],
        isClosed: false,
        isIndexed: !store.isIndexBehind,
      };
      const ticket = { ...blank, number, ...given };
      store.tickets.push(Object.assign(ticket, { key: keyOf(ticket) }));
      return ticket;
    },
    numbered: (number) => store.tickets.find((each) => each.number === Number(number)),
  };
  return store;
}

/** For `serveApi`, from `{ id: [method, path, parameters] }`. Any other request fails the test. */
export function routed(routes, hold = (_id, _status, body) => body) {
  return {
    requestOf(method, url) {
      for (const [id, [ownMethod, path, allowed = '']] of Object.entries(routes)) {
        const match = ownMethod === method && new RegExp(`^${path}$`).exec(decodeURIComponent(url.pathname));
        if (!match) continue;
        const unknown = [...url.searchParams.keys()].find((name) => !allowed.split(' ').includes(name));
        if (unknown) throw new Error(`${id} takes no parameter ${unknown}.`);
        const parameters = { ...match.groups, ...Object.fromEntries(url.searchParams) };
        return { id, parameters, replyOf: (status, body) => hold(id, status, body) };
      }
      throw new Error(`No operation is ${method} ${url.pathname}.`);
    },
  };
}

export const require = createRequire(import.meta.url);

export const fileOfPackage = (name, path) =>
  join(dirname(require.resolve(`../../node_modules/${name}/package.json`)), path);
