import { askGit } from '@tewip/core';
import type { Origin } from '@tewip/history';
import type { PastResult } from '@tewip/rules';
import type { Scene } from './scene.ts';

/** Tells what the code of an earlier run is to the code of this one. What cannot be shown is `unknown`. */
export function relationTo({ origin: now, tree }: Scene): (then: Origin) => PastResult['code'] {
  const touched = new Set(now.touched);
  const holdsThisCommit = ({ commit }: Origin): boolean =>
    now.clean &&
    commit !== undefined &&
    now.commit !== undefined &&
    (commit === now.commit ||
      (/^\w+$/.test(commit + now.commit) &&
        askGit(tree.root, 'merge-base', '--is-ancestor', now.commit, commit) !== undefined));

  function relate(then: Origin): PastResult['code'] {
    if (now.code !== undefined && then.code === now.code) return then.setting === now.setting ? 'same' : 'with-change';
    const isDefault = then.clean && (then.onDefaultBranch === true || then.touched?.length === 0);
    if (isDefault) {
      if (now.code === undefined && then.commit === now.commit) return 'unknown';
      // Only an old commit, checked out again, can be held by a run that came before.
      const isOld = now.onDefaultBranch !== false || touched.size === 0;
      return (then.commit === now.commit && now.clean) || (isOld && holdsThisCommit(then)) ? 'with-change' : 'base';
    }
    if (then.branch !== undefined && then.branch === now.branch) return 'with-change';
    // A branch that is stacked on this one, or under it, shares a changed file with it.
    const isApart = touched.size > 0 && then.code !== undefined && then.touched?.every((file) => !touched.has(file));
    return isApart ? 'unrelated' : 'unknown';
  }

  const known = new Map<Origin, PastResult['code']>();
  return (then) => {
    const relation = known.get(then) ?? relate(then);
    known.set(then, relation);
    return relation;
  };
}
