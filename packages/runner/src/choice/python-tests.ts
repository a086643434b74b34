import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Run } from '../frameworks/framework.ts';
import { type Addresser, filesAt } from './address.ts';

/** A JUnit report has the module and the classes in one dotted name. */
export const pythonAddress: Addresser = ({ suite: outer, name, file, outsideTest }, suite) => {
  const dotted = outsideTest && !file && outer.length < 2 ? name : (outer.at(-1) ?? '');
  const parts = dotted.split('.');
  const own = filesAt(file, suite);
  for (let length = parts.length; length > 0; length--) {
    const files = filesAt(`${parts.slice(0, length).join('/')}.py`, suite);
    const isModule = files.length > 0 && (own.length === 0 || files.some((each) => own.includes(each)));
    if (isModule) return { files: own.length > 0 ? own : files, groups: parts.slice(length), name };
  }
  return { files: own, groups: outer, name };
};

/** Tells Tewip's plug-in which tests to keep: each as its classes and its name. */
export function pythonChoice({ scratch, tests, files, testName }: Run): NodeJS.ProcessEnv {
  const file = join(scratch, 'choice.json');
  const names = tests?.map(({ groups, name }) => [...groups, name].join('::'));
  writeFileSync(file, JSON.stringify({ names, files, text: testName }));
  return { TEWIP_CHOICE: file };
}
