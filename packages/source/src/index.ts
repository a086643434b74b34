export { isTestFile, type Role, roleOf, saysItIsGenerated } from './file-kinds.ts';
export { type Language, languageOf } from './language.ts';
export { outlineOf, runnableUnits } from './runnable/runnable.ts';
export type { Minor, Outline, RunnableUnit } from './runnable/unit.ts';
export { readSettings, settingAt, stringsIn } from './settings/settings.ts';
export { UnreadableSource } from './syntax/unreadable.ts';
