import { plainTree } from '../../syntax/plain-tree.ts';
import { loadGrammar } from '../../syntax/tree-sitter.ts';
import { lastName } from '../code.ts';
import type { Adapter } from '../model.ts';
import { assertionsOf } from './assertions.ts';
import { findTests } from './find.ts';
import { locate } from './locate.ts';
import { lowerPython } from './lower.ts';

const HARMLESS_METHOD =
  /^(subTest|add(Class|Async)?Cleanup|enter\w*Context|settings|modify_settings|captureOnCommitCallbacks|id|set[Uu]p\w*|tear[Dd]own\w*)$/;
const HARMLESS_FIXTURE = /^(benchmark|tmp_?\w+|monkeypatch|cap\w+|request|mocker|\w*factory|(make|create|build)_\w+)$/;

export const python: Adapter = {
  hasGetters: true,
  overloadsEquality: true,
  async loadParser() {
    const parse = await loadGrammar('python');
    return (_, text) => lowerPython(parse(text, plainTree), text);
  },
  locate,
  findTests,
  assertionsOf,
  callbacksOf: () => undefined,
  // What `pytest.fail` raises is no Exception.
  catches: (type, raised) =>
    type === raised || type === 'BaseException' || (type === 'Exception' && raised !== 'Failed'),
  mayCheck({ origin, from, path }, { callee }) {
    const isInherited =
      callee.kind === 'member' &&
      /^(self|cls)$/.test(lastName(callee.of)) &&
      path.at(-1) === callee.name &&
      !path.includes('()');
    if (isInherited) return !HARMLESS_METHOD.test(callee.name);
    // A fixture that no file here defines comes from a plug-in.
    return (
      origin === 'fixture' &&
      (path.length === 0 ? !HARMLESS_FIXTURE.test(from) : /regression|snapshot|golden|^check$/.test(from))
    );
  },
};
