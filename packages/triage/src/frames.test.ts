import { expect, test } from 'vitest';
import { framesIn } from './frames.ts';

test.for([
  ['    at Page (/shop/app/(store)/page.tsx:4:9)', '/shop/app/(store)/page.tsx'],
  ['    at /shop/app/(store)/page.tsx:4:9', '/shop/app/(store)/page.tsx'],
  ['    at async file:///shop/cart.js:4:9', 'file:///shop/cart.js'],
  ['    at add (file:///C:/my%20shop/cart.js:4:9)\r', 'file:///C:/my%20shop/cart.js'],
  ['    at add (C:\\Work (old)\\shop\\cart.js:4:9)', 'C:\\Work (old)\\shop\\cart.js'],
])('reads the frame %s', ([line, path]) => {
  expect(framesIn(`Error\n${line}\n`)).toEqual([{ path, line: 4 }]);
});
